from dataclasses import replace
from random import Random

import pytest

from conquian_game import IllegalMove, Move, Rules, make_bot
from conquian_game.bots import review
from conquian_game.bots.review import chances, judge
from tests.bots.samples import TABLES, choices, played
from tests.rules.stacking import play, position

FEEDING = position("| 1b 2b 5o 12e 12b 7e 10e 4e", "1o-2o-3o-4o 5c-6c-7c-10c |", centre="3b").view(0)


@pytest.mark.parametrize("rules", TABLES, ids=lambda rules: f"{rules.game}{rules.players}")
def test_any_seat_has_chances_at_any_point(rules):
    *deals, end = played(rules, 3)
    for at, deal in enumerate(deals[:4] + Random(0).sample(deals, 12) + deals[-2:]):
        found = chances(deal.view(at % rules.players), 1)
        assert min(found) >= 0 and sum(found) == pytest.approx(1)
    for seat in range(rules.players):
        won = end.winner is not None and rules.same_side(seat, end.winner)
        assert chances(end.view(seat), 1) == (won, end.winner is None, end.winner is not None and not won)


def test_a_partners_win_is_a_win():
    deal = position("", "", "1o-2o-3o-4o-5o 5c-6c-7c-10c-11c |", "", centre="6o", game="paco", teams=True, claims=True)
    assert deal.position.rules == Rules.preset("paco", 4, teams=True, claims=True)
    assert chances(deal.view(0), 1).win > 0.9 and chances(deal.view(3), 1).loss > 0.9


def test_the_weights_tell_winners_from_losers():
    """Fails if the features change and the weights are not trained again."""
    said = {True: [], False: []}
    for number in range(60):
        *deals, end = played(TABLES[0], number, ["normal"])
        for seat in 0, 1:
            said[end.winner == seat].append(chances(deals[len(deals) * 2 // 3].view(seat), 1).win)
    assert sum(said[True]) / len(said[True]) > sum(said[False]) / len(said[False]) + 0.15


def test_experts_own_move_costs_nothing():
    for deal in choices(TABLES[0], 12)[:15]:
        view = deal.view(deal.to_move)
        verdict = judge(view, make_bot("expert", 1).choose(view), 1)
        assert (verdict.best, verdict.cost, verdict.better) == (verdict.played, 0, None)
        assert verdict.played == pytest.approx(chances(view, 1), abs=0.1)


def test_a_blunder_is_marked():
    verdict = judge(FEEDING, Move.parse("take 1b-2b-3b discard 5o"), 1)
    assert verdict.played == (0, 0, 1) and verdict.best.loss < 1
    assert verdict.better.move.card != "5o"
    assert verdict.cost == pytest.approx((verdict.best.win + 1 - verdict.best.loss) / 2)


def test_a_missed_win_is_marked():
    view = position("3b-4b-5b-6b 1o-1c-1e | 6c", "", centre="6o").view(0)
    verdict = judge(view, Move.parse("pass"), 1)
    assert verdict.best == (1, 0, 0) and verdict.cost > 0.1
    assert verdict.better.move == Move.parse("take 3b-4b-5b 1o-1c-1e 6o-6c-6b")


def test_a_difference_that_is_only_noise_is_no_mistake(monkeypatch):
    """Copas and espadas mirror each other here, so neither discard can be better."""
    monkeypatch.setattr(review, "SLIGHT", 0)
    monkeypatch.setattr(review, "WORK", 0)
    view = position("1o-2o-3o-4o | 1b 2b 12c 12e", "", centre="3b").view(0)
    verdicts = [judge(view, Move.parse(f"take 1o-2o-3o-4o 1b-2b-3b discard {card}"), 1) for card in ("12c", "12e")]
    assert [verdict.better for verdict in verdicts] == [None, None]


def test_a_force_that_is_missed_twice_costs_only_once():
    deal = position("| 10o 11o 3c 6c 1b 2b 5b 10b", "7o-7c-7b 12o-12c-12b | 4e 5e", centre="12e")
    deal = replace(deal, position=deal.position._replace(stock_count=15, dead=deal.stock[-8:]))
    assert make_bot("expert", 1).choose(deal.view(0)) == Move.parse("force 1")
    assert review.weigh(deal.view(0), Move.parse("pass")).cost == 0
    assert review.weigh(play(deal, "pass", "pass").view(0), Move.parse("allow")).cost > 0.02


def test_an_illegal_move_is_not_judged():
    with pytest.raises(IllegalMove):
        judge(FEEDING, Move.parse("cambio 5o"), 1)
