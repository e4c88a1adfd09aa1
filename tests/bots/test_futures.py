from itertools import combinations_with_replacement

import pytest

from conquian_game.bots.futures import arriving, going_out, shares
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import PACK
from conquian_game.rules.shapes import near, short_melds
from tests.bots.samples import TABLES, choices
from tests.rules import oracle


def prospects(holding, coming, chance=1.0):
    def comes(card, copies):
        return arriving(card, [chance] * 3) if coming.count(card) >= copies else 0

    return shares(going_out(holding, len(holding.hand + holding.laid) + 1, comes))[0]


@pytest.mark.parametrize("identical", [False, True])
def test_the_short_melds_are_all_there(identical):
    groups = [[card for card in PACK if card[-1] == suit] for suit in "oceb"] + [PACK[at::10] for at in range(10)]
    bags = {bag for group in groups for size in (3, 4, 5) for bag in combinations_with_replacement(group, size)}
    assert sorted(short_melds(identical)) == sorted(bag for bag in bags if oracle.is_meld(bag, identical))


@pytest.mark.parametrize("rules", TABLES[:5:2] + TABLES[3:4], ids=lambda rules: rules.game)
def test_one_card_goes_out_exactly_when_the_rules_say(rules):
    holdings = {Holding.of(deal.view(deal.to_move)) for deal in choices(rules, 12)}
    found = []
    for holding in (holding for holding in holdings if len(holding.hand) <= 4):
        own = holding.hand + holding.laid
        for card in near(own, rules.identical_sets):
            if own.count(card) < rules.packs:
                found.append(bool(oracle.splits((*own, card), rules.identical_sets)))
                assert prospects(holding, [card]) == found[-1], (holding, card)
    assert 10 < sum(found) < len(found)


def test_chances_multiply_and_order_matters():
    holding = Holding(("4o", "5o", "12e"), ("1c", "2c", "3c", "4c", "5c"), False)
    assert prospects(holding, ["3o", "6o"], 0.5) == pytest.approx(1 / 4, abs=0.03)
    assert prospects(holding, ["6o", "7o"], 0.5) == pytest.approx(1 / 8, abs=0.03)  # the 7 is no use before the 6


def test_one_card_cannot_serve_two_melds():
    holding = Holding(("4o", "5o", "6c", "6e", "12e"), ("1b", "2b", "3b"), False)
    assert (prospects(holding, ["6o"]), prospects(holding, ["6o", "6b"])) == (0, 1)


def test_laid_cards_must_stay():
    """The sixes could go into two runs, but for the 6 of espadas, which can be discarded only from the hand."""
    hand, three, coming = ("5o", "7o", "4c", "7c", "10c"), ("6o", "6c", "6e"), ["4o", "5c"]
    assert prospects(Holding(hand + three, (), False), coming) == 1
    assert prospects(Holding(hand, three, False), coming) == 0
