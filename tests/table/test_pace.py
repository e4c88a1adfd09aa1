"""Which passes are made for a lone player, and the question before he passes a winning card."""

import pytest

from conquian_game.table import pacing
from conquian_game.table.intents import AtCentre, Command, Put
from conquian_game.table.offer import Id, for_key
from tests.table.sitting import sit

WINNING = "1b 2b 3b 4b 5b 6b 7b 10b"


@pytest.mark.parametrize(("pace", "moves", "centre"), [("every", 0, "11b"), ("stock", 3, "1b"), ("choices", 4, "5b")])
def test_each_pace_stops_where_it_says(pace, moves, centre):
    """Ana turns a card that is no use, Lupe turns another, and then Ana turns one that she can take."""
    table = sit(stock="11b 1b 5b", pace=pace)
    assert (len(table.moves), table.state.position.centre) == (moves, centre)


def test_a_card_moves_on_only_once_it_could_be_read():
    table = sit(stock="11b", pace="stock", settled=False)
    table.send(Command.SKIP)
    table.tick(pacing.AUTO_PASS - 0.05)
    assert table.moves == [] and table.status == "You cannot use the caballo of bastos, so you pass."
    table.tick(0.1)
    assert table.moves == ["pass"]


@pytest.mark.parametrize("pace", ["stock", "choices"])
def test_no_pace_passes_a_card_that_could_be_forced(pace):
    table = sit(stock="7o 10o", moves=["pass", "take 5o-6o-7o discard 12e", "pass"], pace=pace)
    assert table.offer((Id.FORCE, 1)) and len(table.moves) == 3


def test_passing_a_winning_card_asks_once():
    table = sit(WINNING, "11b", other="")
    asked = table.seen.moment
    table.send(Command.PASS)
    assert table.moves == [] and "puts you out" in table.seen.prompt.text and table.seen.moment != asked
    table.send(for_key(table.seen.offers, "space").intent)  # a habit must not answer it
    assert table.moves == []
    table.press(Id.PASS_ANYWAY)
    assert table.moves == ["pass"]


def test_the_question_can_be_answered_by_going_out():
    table = sit(WINNING, "11b", other="")
    table.send(Command.PASS)
    table.press(Id.TAKE)
    assert table.match.deal.winner == 0


def test_with_marks_off_a_winning_card_is_not_pointed_out_until_it_is_passed():
    table = sit(WINNING, "11b", other="", mark_usable=False)
    assert "puts you out" not in table.status
    table.send(Command.PASS)
    assert table.moves == [] and "puts you out" in table.seen.prompt.text


def test_a_double_click_discards_only_when_a_discard_is_due():
    table = sit(stock="5b")
    (card,) = table.tokens("1o")
    assert table.offer((Id.CARD, card)).twice is None
    table.press(Id.TAKE)
    assert table.offer((Id.CARD, card)).twice == Put((card,), AtCentre())
