"""The house rule by which the fewest cards in hand win when the stock runs out."""

import pytest

from conquian_game import Rules
from conquian_game.rules.ruleset import GAMES
from conquian_game.rules.stakes import Ledger, next_dealer, settle
from tests.rules.stacking import passes, position

THREE = "1o-2o-3o"
FOUR = "1c-2c-3c-4c"
OTHER_FOUR = "1e-2e-3e-4e"


def stock_runs_out(*seats, **options):
    return passes(position(*seats, centre="12b", stock=0, **options))[1]


@pytest.mark.parametrize(
    ("seats", "winner"), [((THREE, FOUR, ""), 1), ((THREE, ""), 0), ((THREE, FOUR, OTHER_FOUR), None), (("", ""), None)]
)
def test_the_fewest_cards_win_and_a_tie_is_tablas(seats, winner):
    end = stock_runs_out(*seats, fewest_wins=True)
    assert (end.to_move, end.winner) == (None, winner)
    assert end.position.events[-1].kind == ("tablas" if winner is None else "fewest")


def test_it_is_off_in_every_preset():
    assert not any(Rules.preset(game).fewest_wins for game in GAMES)
    assert stock_runs_out(THREE, FOUR).winner is None


@pytest.mark.parametrize(
    ("seats", "winner"),
    [((THREE, FOUR, "", OTHER_FOUR), 1), ((FOUR, "", OTHER_FOUR, THREE), 0), (("", "", FOUR, OTHER_FOUR), None)],
)
def test_of_partners_who_tie_the_first_after_the_dealer_wins(seats, winner):
    assert stock_runs_out(*seats, game="paco", teams=True, fewest_wins=True).winner == winner


def test_it_is_paid_and_followed_like_any_win():
    end = stock_runs_out(THREE, FOUR, "", fewest_wins=True, stakes="pool", winner_leads=True)
    assert settle(Ledger((-1, -1, -1), pool=3), end.position) == Ledger((-2, 4, -2))
    assert next_dealer(end.position.rules, 1, end.winner) == 0
    paco = stock_runs_out(THREE, FOUR, game="paco", fewest_wins=True)
    assert settle(Ledger((0, 0)), paco.position).chips == (-4, 4)
