import pytest

from conquian_game import Rules
from conquian_game.rules.cards import PACK
from conquian_game.rules.stakes import Ledger, cut_for_deal, next_dealer, pay_value, settle
from tests.rules.stacking import position, table


def after(*winners, players=3, **options):
    """The ledger after deals with these winners, whose table is worth 6 in Paco."""
    end = position(*[""] * players, centre="1o", **options).position
    ledger = Ledger((0,) * players)
    for winner in winners:
        tables = tuple(table("3e-4e-5e" if seat == winner else "10b-11b-12b") for seat in range(players))
        ledger = settle(ledger, end._replace(winner=winner, tables=tables))
    return ledger


def test_without_stakes_nothing_is_paid():
    assert after(0, None, 1) == Ledger((0, 0, 0))


def test_every_draw_doubles_the_stake_until_a_win():
    assert after(None, None, stakes="double") == Ledger((0, 0, 0), stake=4)
    assert after(None, None, 1, stakes="double") == Ledger((-4, 8, -4), stake=1)


def test_draws_feed_the_pool_and_the_winner_takes_it():
    assert after(None, None, stakes="pool") == Ledger((-2, -2, -2), pool=6)
    assert after(None, None, 0, stakes="pool") == Ledger((6, -3, -3), pool=0)


def test_paco_pays_for_the_winners_table_and_nothing_for_a_draw():
    assert after(None, 2, game="paco") == Ledger((-6, -6, 12))


def test_a_team_shares_what_the_other_pays():
    assert after(3, players=6, game="paco", teams=True).chips == (-6, 6, -6, 6, -6, 6)


def test_pay_cards():
    assert [pay_value(card) for card in PACK[:10]] == [1, 0, 1, 0, 1, 0, 1, 1, 0, 1]
    assert [pay_value(card) for card in ("12o", "12c", "12e", "12b")] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("winner_leads", "dealer", "winner", "following"),
    [(False, 0, 0, 1), (False, 2, None, 0), (True, 0, 0, 2), (True, 1, 2, 1), (True, 1, None, 2)],
)
def test_the_next_dealer(winner_leads, dealer, winner, following):
    assert next_dealer(Rules.preset("mexican", 3, winner_leads=winner_leads), dealer, winner) == following


def test_a_tied_cut_is_cut_again_and_the_ace_is_low():
    cuts = (("7o", "7b"), ("12c", "1e"))
    assert cut_for_deal(iter(cuts).__next__) == (1, cuts)
