"""The forty cards. A card is its code, such as "7o"; with several packs, two cards may be identical."""

from bisect import bisect
from collections.abc import Iterable, Sequence
from typing import Annotated, TypeAlias


def parse_card(text: object) -> str:
    if isinstance(text, str) and (card := text.lower()) in INDEX:
        return card
    raise ValueError(f"{text!r} is not a card; write a rank (1-7, 10-12) and a suit (o, c, e, b), like 7o")


Card: TypeAlias = Annotated[str, parse_card]
Meld: TypeAlias = tuple[Card, ...]
Table: TypeAlias = tuple[Meld, ...]

RANKS = (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
SUITS = "oceb"
PACK: tuple[Card, ...] = tuple(f"{rank}{suit}" for suit in SUITS for rank in RANKS)
INDEX = {card: index for index, card in enumerate(PACK)}


def rank(card: Card) -> int:
    return int(card[:-1])


def suit(card: Card) -> str:
    return card[-1]


def place(card: Card) -> int:
    """Returns the card's position in its suit, from 0 to 9, so that 7 and 10 are neighbours."""
    return INDEX[card] % len(RANKS)


def by_suit(card: Card) -> int:
    return INDEX[card]


def by_rank(card: Card) -> int:
    return place(card) * len(PACK) + INDEX[card]


def cards_of(table: Table) -> tuple[Card, ...]:
    return sum(table, ())


def without(cards: Iterable[Card], removed: Iterable[Card]) -> tuple[Card, ...]:
    """Returns `cards` in the same order, less one copy of each card in `removed` that is among them."""
    left = list(cards)
    for card in removed:
        if card in left:
            left.remove(card)
    return tuple(left)


def place_among(hand: Sequence[Card], card: Card) -> int:
    """Returns the index for a new card in a hand that is sorted by suit or by rank. In any other, it goes last."""
    for order in (by_suit, by_rank):
        if list(hand) == sorted(hand, key=order):
            return bisect(hand, order(card), key=order)
    return len(hand)
