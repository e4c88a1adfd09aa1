import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_game.rules.cards import PACK, cards_of, without
from conquian_game.rules.melds import arrange, bag_of, broken, fits, is_meld, lays, splits
from tests.rules import oracle
from tests.rules.stacking import table
from tests.rules.strategies import chances, seeded


@pytest.mark.parametrize(
    ("text", "usually", "in_paco"),
    [
        ("6o-7o-10o", True, True),
        ("-".join(PACK[:10]), True, True),
        ("11o-12o-1o", False, False),
        ("11o-12o-1c", False, False),
        ("3o-4o-5c", False, False),
        ("3o-4o", False, False),
        ("3o-4o-4o-5o", False, False),
        ("5o-5c-5e-5b", True, False),
        ("5o-5c-5c", False, False),
        ("5o-5o-5o-5o-5o", False, True),
    ],
)
def test_what_is_a_meld(text, usually, in_paco):
    cards = tuple(text.split("-"))
    assert (is_meld(cards, False), is_meld(cards, True)) == (usually, in_paco)


def crowded(chance, packs, identical):
    """A table, a hand and a card from one corner of the deck, where melds overlap far more than in play."""
    suits, width = chance.choice([("o", 10), ("oc", 6), ("ceb", 4), ("oceb", 3), ("oceb", 5)])
    low = chance.randint(0, 10 - width)
    corner = [rank + suit for rank in oracle.LADDER[low : low + width] for suit in suits] * packs
    centre, *own = chance.sample(corner, min(11, len(corner)))
    sound = sorted(cards for cards in oracle.subsets(own) if oracle.splits(cards, identical))
    laid = chance.choice(sound)
    return laid, without(own, laid), centre


@pytest.mark.parametrize(("packs", "identical"), [(1, False), (2, False), (5, True), (8, True)])
@seeded(50)
@given(chances)
def test_meld_finding_agrees_with_brute_force(packs, identical, chance):
    laid, hand, centre = crowded(chance, packs, identical)
    found = lays(bag_of(laid), bag_of(hand), centre, identical)
    bags = [tuple(sorted(cards_of(melds))) for melds in found]
    assert sorted(bags) == sorted(oracle.lays(laid, hand, centre, identical))
    assert bags == sorted(bags, key=len)
    assert fits(bag_of(laid), centre, identical) == bool(oracle.splits((*laid, centre), identical))
    for bag, melds in zip(bags, found, strict=True):
        assert oracle.normal(melds) in oracle.splits(bag, identical)
        assert set(map(oracle.normal, splits(bag_of(bag), identical))) == oracle.splits(bag, identical)


@pytest.mark.parametrize(
    ("before", "after", "arranged", "cortes"),
    [
        ("3b-4b-5b 1o-1c-1e", "1o-1c-1e 3b-4b-5b-6b", "3b-4b-5b-6b 1o-1c-1e", 0),
        ("3b-4b-5b-6b", "6o-6c-6b 3b-4b-5b", "3b-4b-5b 6o-6c-6b", 1),
        ("1o-2o-3o-4o-5o", "1o-2o-3o 4o-5o-6o", "1o-2o-3o-4o-5o-6o", 0),
        ("4o-5o-6o 1o-2o-3o", "1o-2o-3o-4o-5o-6o-7o", "4o-5o-6o-7o 1o-2o-3o", 0),
        ("1o-1c-1e 2o-2c-2e", "1o-2o-3o 1c-2c-3c 1e-2e-3e", "1o-1c-1e 2o-2c-2e 3o-3c-3e", 0),
        ("1o-2o-3o 1c-2c-3c", "1o-1c-1e 2o-2c-2e 3o-3c-3e", "1o-2o-3o 1c-2c-3c 1e-2e-3e", 0),
    ],
)
def test_arranging_keeps_melds_whole_and_in_their_places(before, after, arranged, cortes):
    assert arrange(table(before), table(after), False) == table(arranged)
    assert broken(table(before), table(arranged)) == cortes


def most_kept(melds, homes):
    """How many of the melds can lie whole in the homes, no card serving twice."""
    if not melds:
        return 0
    best = most_kept(melds[1:], homes)
    for at, home in enumerate(homes):
        if not without(melds[0], home):
            best = max(best, 1 + most_kept(melds[1:], (*homes[:at], without(home, melds[0]), *homes[at + 1 :])))
    return best


@seeded(60)
@given(st.sampled_from([(1, False), (2, False), (5, True)]), chances)
def test_no_other_split_would_disturb_less(deck, chance):
    identical = deck[1]
    laid, hand, centre = crowded(chance, *deck)
    before = chance.choice(sorted(oracle.splits(laid, identical)))
    for after in lays(bag_of(laid), bag_of(hand), centre, identical):
        arranged, options = arrange(before, after, identical), oracle.splits(cards_of(after), identical)
        assert oracle.normal(arranged) in options
        assert most_kept(before, arranged) == max(most_kept(before, split) for split in options)
