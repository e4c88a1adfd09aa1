"""Lists of the short melds, for code that plans ahead. Any longer meld splits into two or more of them."""

from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, permutations

from conquian_game.rules.cards import PACK, RANKS, Card, Meld
from conquian_game.rules.melds import bag_of, fits, is_meld


@cache
def short_melds(identical: bool) -> tuple[Meld, ...]:
    """Returns every meld of three, four or five cards."""
    size = len(RANKS)
    found: list[Meld] = []
    for count in (3, 4, 5):
        found += [PACK[low : low + count] for low in range(len(PACK) - count + 1)]
        for at in range(size):
            found += combinations_with_replacement(PACK[at::size], count)
    return tuple(meld for meld in found if is_meld(meld, identical))


@cache
def partners(identical: bool) -> dict[Card, list[tuple[Card, Card]]]:
    """Returns, for each card, the pairs that make a meld with it."""
    pairs: dict[Card, list[tuple[Card, Card]]] = {card: [] for card in PACK}
    for (first, second), thirds in completions(identical).items():
        for third in thirds:
            if (second, first) not in pairs[third]:
                pairs[third].append((first, second))
    return pairs


@cache
def completions(identical: bool) -> dict[tuple[Card, Card], list[Card]]:
    """Returns the cards that complete each pair that is two thirds of a meld. A pair is listed in both orders."""
    thirds: dict[tuple[Card, Card], list[Card]] = {}
    for meld in short_melds(identical):
        if len(meld) == 3:
            for first, second, third in dict.fromkeys(permutations(meld)):
                thirds.setdefault((first, second), []).append(third)
    return thirds


def near(cards: tuple[Card, ...], identical: bool) -> list[Card]:
    """Returns the cards that make a meld with any two of `cards`."""
    thirds = completions(identical)
    return list(dict.fromkeys(third for pair in combinations(cards, 2) for third in thirds.get(pair, ())))


@lru_cache(maxsize=512)
def fitting(cards: tuple[Card, ...], identical: bool) -> tuple[Card, ...]:
    """Returns each card that can be added to `cards` so that all of them split into melds."""
    bag = bag_of(cards)
    return tuple(card for card in near(cards, identical) if fits(bag, card, identical))
