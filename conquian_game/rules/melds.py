"""Meld finding.

A bag of cards is one integer with a five-bit counter per card. Adding bags is `+`, and the top bit of each counter
guards against borrowing, so that one subtraction tells whether a bag holds another.

Throughout, `identical` means that a set is made of identical cards, as in Paco, and not of different suits.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import or_
from typing import TypeAlias

from conquian_game.rules.cards import INDEX, PACK, RANKS, SUITS, Card, Meld, Table, cards_of, without

Bag: TypeAlias = int

_WIDTH = 5
_ONE = {card: 1 << _WIDTH * index for index, card in enumerate(PACK)}
_ONES = sum(_ONE.values())
_GUARDS = _ONES << _WIDTH - 1
_SUIT = _WIDTH * len(RANKS)
MOST_LAID = 11


def bag_of(cards: Iterable[Card]) -> Bag:
    return sum(map(_ONE.__getitem__, cards))


def holds(bag: Bag, part: Bag) -> bool:
    return (bag | _GUARDS) - part & _GUARDS == _GUARDS


def _counters(bag: Bag) -> int:
    """Returns a mask of the counters that are not zero."""
    held = (bag | _GUARDS) - _ONES & _GUARDS
    return held - (held >> _WIDTH - 1)


# These look-up tables are built on first use: the title screen needs none, and most games need only one kind of set.
@cache
def _all_melds(identical: bool) -> dict[Bag, Meld]:
    size = len(RANKS)
    suits = [PACK[start : start + size] for start in range(0, len(PACK), size)]
    melds = [cards[low:high] for cards in suits for low in range(size) for high in range(low + 3, size + 1)]
    if identical:
        melds += [(card,) * count for card in PACK for count in range(3, MOST_LAID + 1)]
    else:
        melds += [
            meld for at in range(size) for count in (3, len(SUITS)) for meld in combinations(PACK[at::size], count)
        ]
    return {bag_of(meld): meld for meld in sorted(melds, key=len)}


@cache
def _threes(identical: bool) -> dict[Card, list[Bag]]:
    """Returns each card's melds of three. Any meld with the card contains one, so they rule most cards out quickly."""
    threes = {bag: meld for bag, meld in _all_melds(identical).items() if len(meld) == 3}
    return {card: [bag for bag, meld in threes.items() if card in meld] for card in PACK}


@cache
def _near(identical: bool) -> dict[Card, Bag]:
    """Returns, for each card, a mask of the counters of the cards in its melds of three."""
    return {card: _counters(reduce(or_, bags)) for card, bags in _threes(identical).items()}


@cache
def _families(identical: bool) -> dict[Card, dict[Bag, list[Bag]]]:
    """Returns the melds grouped by lowest card, then by first three cards, so one miss rules out all longer ones."""
    families: dict[Card, dict[Bag, list[Bag]]] = {card: {} for card in PACK}
    for bag, meld in _all_melds(identical).items():
        families[meld[0]].setdefault(bag_of(meld[:3]), []).append(bag)
    return families


def is_meld(cards: Meld, identical: bool) -> bool:
    return len(cards) <= MOST_LAID and bag_of(cards) in _all_melds(identical)


def in_order(cards: Iterable[Card]) -> Meld:
    return tuple(sorted(cards, key=INDEX.__getitem__))


def could_meld(pool: Bag, card: Card, identical: bool) -> bool:
    """Returns whether `card` makes any meld with cards of `pool`, ignoring whether the other cards still meld."""
    return _makes_three(pool & _near(identical)[card], card, identical)


@lru_cache(maxsize=4096)  # large enough for every case with one pack
def _makes_three(near: Bag, card: Card, identical: bool) -> bool:
    return any(holds(near + _ONE[card], three) for three in _threes(identical)[card])


def _lowest(bag: Bag) -> Card:
    return PACK[((bag & -bag).bit_length() - 1) // _WIDTH]


def _starters(pool: Bag) -> Bag:
    """Returns `pool` without most of the cards that cannot be the lowest of a meld. It tests all forty at once."""
    held = (pool | _GUARDS) - _ONES & _GUARDS
    thrice = (pool | _GUARDS) - 3 * _ONES & _GUARDS
    second = held >> _SUIT
    third = held >> 2 * _SUIT
    fourth = held >> 3 * _SUIT
    runs, sets = held >> _WIDTH & held >> 2 * _WIDTH, second & (third | fourth) | third & fourth
    guards = held & (runs | sets) | thrice
    return pool & guards - (guards >> _WIDTH - 1)


def _starting(card: Card, pool: Bag, identical: bool) -> list[Bag]:
    """Returns the melds within `pool` whose lowest card is `card`."""
    guarded, found = pool | _GUARDS, []
    for family in _families(identical)[card].values():
        for meld in family:
            if guarded - meld & _GUARDS != _GUARDS:
                break
            found.append(meld)
    return found


def splits(bag: Bag, identical: bool) -> Iterator[Table]:
    """Yields every way to split the bag into melds."""
    if not bag:
        yield ()
        return
    for meld in _starting(_lowest(bag), bag, identical):
        for rest in splits(bag - meld, identical):
            yield (_all_melds(identical)[meld], *rest)


def fits(table: Bag, card: Card, identical: bool) -> bool:
    """Returns whether the table plus this card alone splits into melds."""
    near = table & _near(identical)[card]
    return near != 0 and _makes_three(near, card, identical) and _splits_up(table + _ONE[card], identical)


@lru_cache(maxsize=4096)
def _splits_up(bag: Bag, identical: bool) -> bool:
    return any(splits(bag, identical))


def lays(table: Bag, hand: Bag, card: Card, identical: bool) -> tuple[Table, ...]:
    """Returns the tables that taking `card` can leave, smallest first. Each choice of cards is listed only once."""
    if not _makes_three(table + hand & _near(identical)[card], card, identical):
        return ()
    return _lays(table + _ONE[card], hand, identical)


@lru_cache(maxsize=1024)
def _lays(needed: Bag, hand: Bag, identical: bool) -> tuple[Table, ...]:
    pool = needed + hand
    left = _starters(pool)
    reached: dict[Bag, Table] = {0: ()}
    while left:
        card = _lowest(left)
        left -= _ONE[card]  # a card held twice is visited twice, so that its melds can be used twice
        for meld in _starting(card, pool, identical):
            room = (pool | _GUARDS) - meld  # `holds` is inlined here and below, as this is the hottest loop
            for bag in [bag for bag in reached if room - bag & _GUARDS == _GUARDS and bag + meld not in reached]:
                reached[bag + meld] = (*reached[bag], _all_melds(identical)[meld])
    short = _GUARDS - needed
    found = [table for bag, table in reached.items() if bag + short & _GUARDS == _GUARDS]
    return tuple(sorted(found, key=lambda table: len(cards_of(table))) if len(found) > 1 else found)


def broken(before: Table, after: Table) -> int:
    """Returns how many melds of `before` are split up in `after`. A take that splits any is a corte."""
    return len(before) - _kept(before, tuple(map(bag_of, after)))


def borrowed_cards(before: Table, after: Table) -> tuple[Card, ...]:
    """Returns the cards of `before` that `after` separates from the greater part of their meld."""
    return tuple(card for old in before for card in min((without(old, new) for new in after), key=len))


def _kept(melds: Table, room: tuple[Bag, ...]) -> int:
    if not melds:
        return 0
    bag = bag_of(melds[0])
    homes = [(*room[:at], space - bag, *room[at + 1 :]) for at, space in enumerate(room) if holds(space, bag)]
    return max([_kept(melds[1:], room), *(1 + _kept(melds[1:], rest) for rest in homes)])


def arrange(before: Table, after: Table, identical: bool) -> Table:
    """Returns the cards of `after`, split into the melds that least disturb those of `before` and keep their order."""

    def placed(split: Table) -> tuple[tuple[int, int, int], Table]:
        rest = list(split)
        ordered = []
        moved = 0
        for old in before:
            heir = min(rest, key=lambda new: len(without(old, new)), default=())
            lost = len(without(old, heir))
            moved += lost
            if lost < len(old):
                rest.remove(heir)
                ordered.append(heir)
        return (broken(before, split), moved, len(split)), (*ordered, *rest)

    return min(map(placed, splits(bag_of(cards_of(after)), identical)))[1]
