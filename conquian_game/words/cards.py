"""The names of cards, which follow the faces on the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from conquian_game.rules.cards import Card, place, rank, suit
from conquian_game.rules.melds import in_order
from conquian_game.words.i18n import N_, _, pgettext

_SUITS = {
    "spanish": {"o": N_("oros"), "c": N_("copas"), "e": N_("espadas"), "b": N_("bastos")},
    "french": {"o": N_("diamonds"), "c": N_("hearts"), "e": N_("spades"), "b": N_("clubs")},
}
_INDICES = {1: "A", 10: "J", 11: "Q", 12: "K"}


@dataclass(frozen=True)
class Names:
    """What a sentence calls the players and the cards."""

    seats: Sequence[str]
    faces: str
    you: int | None = None  # the seat of a lone person, who is spoken to rather than of

    def suit(self, card: Card) -> str:
        return _(_SUITS[self.faces][suit(card)])

    def rank(self, card: Card) -> str:
        """As printed in the card's corner. It has no gender, so that it fits any sentence in any language."""
        return _INDICES.get(rank(card), card[:-1]) if self.faces == "french" else card[:-1]

    def card(self, card: Card) -> str:
        return _("{rank} of {suit}", rank=self.rank(card), suit=self.suit(card))

    def cards(self, cards: Sequence[Card]) -> str:
        """Such as "3-4 of bastos", or "3 of oros and 4 of copas"."""
        cards = in_order(cards)
        if len(cards) > 1 and len(set(map(suit, cards))) == 1:
            ranks = list(map(self.rank, cards))
            in_a_row = place(cards[-1]) - place(cards[0]) + 1 == len(set(cards)) == len(cards)
            return _("{rank} of {suit}", rank="-".join(ranks) if in_a_row else listed(ranks), suit=self.suit(cards[0]))
        return listed([self.card(card) for card in cards])


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return pgettext("list", "{first} and {last}", first=", ".join(items[:-1]), last=items[-1])
