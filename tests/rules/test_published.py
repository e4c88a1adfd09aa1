"""Positions from John McLeod's pagat.com and Foster's Complete Hoyle (1914)."""

from conquian_game import Move
from conquian_game.rules.cards import cards_of
from conquian_game.rules.stakes import Ledger, settle
from tests.rules.stacking import kinds, play, position, table


def test_pagat_a_corte_borrows_the_end_of_a_run():
    deal = position("3b-4b-5b-6b | 6c 12e", "", centre="6o")
    take = "take 3b-4b-5b 6b-6c-6o discard 12e"
    assert Move.parse(take) in deal.legal_moves()
    assert play(deal, take).position.tables[0] == table("3b-4b-5b 6o-6c-6b")


def test_pagat_a_corte_may_not_break_the_run():
    assert kinds(position("3b-4b-5b-6b | 4c", "", centre="4o")) == {"pass"}


def test_pagat_a_forced_card_costs_an_ace():
    forced = play(position("", "3b-3e-3c 7c-10c-11c | 1o 1e", centre="12c"), "force 1")
    assert forced.legal_moves() == [Move.parse(f"take 3b-3e-3c 7c-10c-11c-12c discard {ace}") for ace in ("1o", "1e")]


def test_foster_three_ways_to_use_a_five():
    deal = position("| 12o 7o 5o 10c 7c 6c 4c 5e 3e 2e", "", centre="5c", game="anglo")
    threes = {move.melds for move in deal.legal_moves() if len(cards_of(move.melds)) == 3}
    assert threes == {table("4c-5c-6c"), table("5c-6c-7c"), table("5o-5c-5e")}


def test_foster_a_card_that_needs_a_hand_card_cannot_be_forced():
    deal = position("", "5c-6c-7c | 10c 1o", centre="11c", game="anglo")
    assert "force 1" not in kinds(deal)
    offered = play(deal, "pass")
    assert Move.parse("take 5c-6c-7c-10c-11c discard 1o") in offered.legal_moves()
    assert play(offered, "pass").position.dead == ("11c",)


def test_foster_a_passed_card_is_forced_back_and_costs_a_king():
    deal = position("1b-2b-3b-4b 2o-3o-4o-5o | 12e 12c", "", centre="5b", game="anglo")
    forced = play(deal, "pass", "force 0")
    assert forced.to_move == 0
    assert [move.card for move in forced.legal_moves()] == ["12c", "12e"]


def test_pagat_a_paco_table_worth_23():
    deal = position("3e-3e-3e 4b-5b-6b-7b 6o-7o-10o", "", "", centre="10b", game="paco")
    end = play(deal, "take 3e-3e-3e 4b-5b-6b-7b-10b 6o-7o-10o")
    assert settle(Ledger((0, 0, 0)), end.position).chips == (46, -23, -23)
