"""What holds in every deal of every game, under any house options."""

from collections import Counter
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_game import IllegalMove, Move
from conquian_game.rules.cards import PACK, cards_of
from conquian_game.rules.ruleset import GAMES
from conquian_game.rules.stakes import Ledger, settle
from tests.rules import oracle
from tests.rules.strategies import chances, random_deal, rule_sets, seeded

pytestmark = pytest.mark.parametrize("game", GAMES)


def some_positions(rules, chance, count):
    """Favouring those with a choice, since most offer only a pass."""
    deals = list(random_deal(rules, chance))
    lively = [deal for deal in deals if len(deal.legal_moves()) > 1]
    return [*chance.sample(lively, min(count, len(lively))), chance.choice(deals), deals[-1]]


@seeded(25)
@given(st.data(), chances)
def test_no_card_is_made_or_lost_and_every_deal_ends(game, data, chance):
    rules = data.draw(rule_sets(game))
    deck = sorted(rules.deck)
    for deal in islice(random_deal(rules, chance), 20_000):
        position = deal.position
        stock = deal.stock[len(deal.stock) - position.stock_count :]
        centre = position.centre.split()
        assert (
            sorted([*cards_of(deal.hands), *cards_of(sum(position.tables, ())), *stock, *position.dead, *centre])
            == deck
        )
    assert deal.to_move is None
    for seat, (hand, melds) in enumerate(zip(deal.hands, position.tables, strict=True)):
        assert all(oracle.is_meld(meld, rules.identical_sets) for meld in melds)
        assert len(hand) == position.hand_count(seat)
        assert len(hand) + len(cards_of(melds)) == rules.hand + (position.events[-1][:2] == ("won", seat))
    assert deal.winner is not None or position.stock_count == 0
    paid_in = 3 if rules.stakes == "pool" else 0
    ledger = settle(Ledger((-paid_in,) * rules.players, pool=paid_in * rules.players), position)
    assert sum(ledger.chips) + ledger.pool == 0


def near_misses(deal, chance):
    """Every simple move, and takes that are legal for some seat or one slip away from it."""
    seats = range(deal.position.rules.players)
    yield from map(Move.parse, ("pass", "allow", f"force {len(seats)}", *(f"force {seat}" for seat in seats)))
    yield from (Move("cambio", card) for card in PACK)
    for seat in {deal.to_move or 0, chance.choice(seats)}:
        view = deal.view(seat)
        for melds in (*view.lays()[:4], view.table):
            yield from (Move("take", card, melds) for card in (None, *PACK))
            for at, meld in enumerate(melds):
                extra = chance.choice((*view.hand, chance.choice(PACK)))
                for slip in ((meld[1:],), ((*meld, extra),), ((*meld[1:], extra),), (), (meld, meld)):
                    discard = chance.choice((None, *view.hand))
                    yield Move("take", discard, (*melds[:at], *slip, *melds[at + 1 :]))


@seeded(20)
@given(st.data(), chances)
def test_a_listed_move_is_accepted_and_any_other_refused(game, data, chance):
    rules = data.draw(rule_sets(game))
    for deal in some_positions(rules, chance, 6):
        listed = deal.legal_moves()
        assert listed == deal.legal_moves() and len(set(listed)) == len(listed)
        for move in (*listed, *near_misses(deal, chance)):
            if move in listed and all(oracle.is_meld(meld, rules.identical_sets) for meld in move.melds):
                assert deal.play(move) != deal
            else:
                with pytest.raises(IllegalMove):
                    deal.play(move)


@seeded(15)
@given(st.data(), chances)
def test_move_text_round_trips_and_any_split_in_any_order_is_the_same_move(game, data, chance):
    rules = data.draw(rule_sets(game))
    for deal in some_positions(rules, chance, 10):
        for move in deal.legal_moves():
            again = Move.parse(str(move))
            assert (again, again.melds, str(again)) == (move, move.melds, str(move))
            if move.kind == "take":
                split = chance.choice(sorted(oracle.splits(cards_of(move.melds), rules.identical_sets)))
                other = Move("take", move.card, tuple(meld[::-1] for meld in split[::-1]))
                assert (other, hash(other), deal.play(other).hands) == (move, hash(move), deal.play(move).hands)


@seeded(12)
@given(st.data(), chances)
def test_takes_and_forces_agree_with_brute_force(game, data, chance):
    rules = data.draw(rule_sets(game))
    for deal in some_positions(rules, chance, 4):
        position, seat, moves = deal.position, deal.to_move, deal.legal_moves()
        if position.phase.value not in ("offer", "forced", "claim"):
            continue
        laid, hand = cards_of(position.tables[seat]), deal.hands[seat]
        takes = {
            (bag, discard)
            for bag in oracle.lays(laid, hand, position.centre, rules.identical_sets)
            for discard in Counter((*laid, *hand, position.centre)) - Counter(bag) or [None]
        }
        assert {(tuple(sorted(cards_of(move.melds))), move.card) for move in moves if move.melds} == takes
        targets = {
            other
            for other in set(range(rules.players)) - {seat}
            if rules.forcing and position.phase.value == "offer" and not (rules.teams and (other - seat) % 2 == 0)
            if oracle.splits((*cards_of(position.tables[other]), position.centre), rules.identical_sets)
        }
        assert {move.seat for move in moves if move.kind == "force"} == targets
