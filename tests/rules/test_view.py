import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_game import Deal, Rules
from conquian_game.rules.cards import PACK, cards_of
from conquian_game.rules.ruleset import GAMES
from tests.rules.stacking import play
from tests.rules.strategies import chances, random_deal, rule_sets, seeded


def cards_in(value):
    """Every card that can be reached from a value, by any road that pickle knows."""
    data = pickle.dumps(value, protocol=0).decode()
    return {card for card in PACK if f"V{card}\n" in data}


@pytest.mark.parametrize("game", ["mexican", "anglo"])
@seeded(8)
@given(st.data(), chances)
def test_a_view_holds_exactly_the_cards_that_its_seat_has_seen(game, data, chance):
    rules, public = data.draw(rule_sets(game)), set()
    held = [set() for _ in range(rules.players)]
    for deal in random_deal(rules, chance):
        public |= {*deal.position.centre.split(), *cards_of(sum(deal.position.tables, ()))}
        for seat, hand in enumerate(deal.hands):
            held[seat] |= set(hand)
            assert cards_in(deal.view(seat)) == public | held[seat]


@pytest.mark.parametrize("game", GAMES)
def test_shuffling_the_unseen_cards_changes_no_view(game):
    rules = Rules.preset(game, max(GAMES[game].players), cambio=False)
    deck, dealt = list(rules.deck), rules.players * rules.hand
    unseen = [at for at in range(len(deck)) if at > dealt or (at < dealt and at % rules.players)]
    first = Deal.start(rules, deck, dealer=rules.players - 1)
    for at, source in zip(unseen, random.Random(0).sample(unseen, len(unseen)), strict=True):
        deck[at] = rules.deck[source]
    second = Deal.start(rules, deck, dealer=rules.players - 1)
    assert first.view(0) == second.view(0)
    assert first.view(1) != second.view(1)


def test_a_cambio_card_is_known_only_to_its_giver_and_at_last_its_receiver():
    start = Deal.start(Rules.preset("mexican", 3), PACK, dealer=2)
    one, other = (play(start, f"cambio {card}", "cambio 2o") for card in ("1o", "4o"))
    assert [one.view(seat) == other.view(seat) for seat in range(3)] == [False, True, True]
    one, other = play(one, "cambio 3o"), play(other, "cambio 3o")
    assert [one.view(seat) == other.view(seat) for seat in range(3)] == [False, False, True]


def test_only_the_seat_that_decides_has_moves():
    deal = Deal.start(Rules.preset("mexican"), PACK, dealer=1)
    assert deal.view(0).legal_moves() == deal.legal_moves() != []
    assert deal.view(1).legal_moves() == []
