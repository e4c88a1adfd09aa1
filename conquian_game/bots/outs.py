"""Outs: the live cards that a player could take."""

from typing import NamedTuple

from conquian_game.rules.cards import Card, cards_of, without
from conquian_game.rules.melds import bag_of, lays
from conquian_game.rules.moves import Move
from conquian_game.rules.shapes import completions, fitting, near
from conquian_game.rules.view import View


class Holding(NamedTuple):
    """A Holding is one player's cards, in hand and laid."""

    hand: tuple[Card, ...]
    laid: tuple[Card, ...]
    identical: bool

    @classmethod
    def of(cls, view: View, move: Move | None = None) -> "Holding":
        """Returns the seat's cards now, or after `move` if one is given."""
        hand, laid = view.hand, cards_of(view.table)
        if move and move.melds:
            hand, laid = without((*hand, *laid, view.position.centre), cards_of(move.melds)), cards_of(move.melds)
        return cls(without(hand, [move.card]) if move and move.card else hand, laid, view.position.rules.identical_sets)

    def outs(self, live: dict[Card, int]) -> dict[Card, int]:
        """Returns each live card that could be taken, with the most cards that the table would then hold."""
        table, hand = bag_of(self.laid), bag_of(self.hand)
        return {
            card: sum(map(len, tables[-1]))
            for card in near(self.hand + self.laid, self.identical)
            if live[card] and (tables := lays(table, hand, card, self.identical))
        }

    def winners(self, live: dict[Card, int]) -> list[Card]:
        """Returns the live cards that would put the player out."""
        return [card for card in fitting(self.hand + self.laid, self.identical) if live[card]]

    def fitting(self, live: dict[Card, int]) -> list[Card]:
        """Returns the live cards that fit the table."""
        return [card for card in fitting(self.laid, self.identical) if live[card]]

    def useless(self, card: Card, live: dict[Card, int]) -> bool:
        """Returns whether `card` makes no meld of three with one of the player's cards and a third, held or live."""
        own, thirds = self.hand + self.laid, completions(self.identical)
        return not any(
            live[third] or third in without(own, [other]) for other in own for third in thirds.get((card, other), ())
        )
