"""Shuffle the cards that a seat cannot see, keep the seed, and nothing that it does or is told changes."""

import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from conquian_game import make_bot
from conquian_game.bots import BOTS, CHARACTERS, review
from conquian_game.bots.hints import hint
from conquian_game.bots.review import chances, judge
from conquian_game.rules.position import Phase
from tests.bots.samples import TABLES, choices, reshuffled, stock_of

ROOT = Path(__file__).parents[2]
DECISIONS = set(Phase) - {Phase.OVER}


def twins(each, tables=TABLES):
    """Pairs of views that differ only in what is hidden: so many for each game and kind of decision."""
    chance, seen = Random(0), set()
    for rules in tables:
        for phase in sorted(DECISIONS, key=str):
            for deal in [deal for deal in choices(rules, 12) if deal.position.phase is phase][:each]:
                other = reshuffled(deal, deal.to_move, chance)
                assert (other.hands, stock_of(other)) != (deal.hands, stock_of(deal))
                seen.add(phase)
                yield deal.view(deal.to_move), other.view(deal.to_move)
    assert seen == DECISIONS


@pytest.mark.parametrize("name", BOTS + CHARACTERS)
def test_a_bot_makes_the_same_move(name):
    for view, twin in twins(2 if name in BOTS else 1):
        assert str(make_bot(name, 5).choose(view)) == str(make_bot(name, 5).choose(twin))


def test_the_hint_and_the_chances_are_the_same():
    for view, twin in twins(1):
        assert hint(view, 5) == hint(twin, 5)
        assert chances(view, 5) == chances(twin, 5)


@pytest.mark.long
def test_the_verdict_is_the_same(monkeypatch):
    monkeypatch.setattr(review, "WORK", 0)  # the fewest worlds
    verdicts = [[judge(view, view.legal_moves()[-1], 5) for view in pair] for pair in twins(1, TABLES[1:2])]
    assert all(first == second for first, second in verdicts)
    assert any(first.better for first, _ in verdicts)


def test_another_process_makes_the_same_moves():
    script = (
        "from conquian_game.bots import BOTS, review; from tests.bots.samples import TABLES, played\n"
        "for rules in TABLES[0], TABLES[4]:\n"
        "    deals = list(played(rules, 1, BOTS))\n"
        "    print(deals[-1].position.events, review.chances(deals[0].view(0), 1))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": salt}, cwd=ROOT)
        for salt in "12"
    )
    assert first == second
