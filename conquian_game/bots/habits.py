"""The characters' habits. Each narrows the moves to those that a player with that habit would think of.

Easy and Normal fall back on the pass, so a habit used with them must keep the pass, unless it leaves just one move.
"""

from collections.abc import Callable
from typing import TypeAlias

from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import Card, cards_of, rank, suit
from conquian_game.rules.melds import bag_of, could_meld
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View

Habit: TypeAlias = Callable[[View, list[Move]], list[Move]]

SITS_FOR = 3  # "early in a deal" lasts until more than this many cards have been turned
LOWEST_COURT = 10


def forces_always(view: View, moves: list[Move]) -> list[Move]:
    """Keeps only the force on the player with the fewest cards, unless that would put the player out."""
    counts = {move: view.position.hand_count(move.seat) for move in moves if move.seat is not None}
    return sorted((move for move in counts if counts[move]), key=counts.__getitem__)[:1]


def never_forces(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.kind != "force"]


def takes_everything(view: View, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.kind == "take"]


def sits_on_cards(view: View, moves: list[Move]) -> list[Move]:
    """Drops the takes early in a deal, if none would leave more than a meld of three on the table."""
    early = sum(event.kind == "turned" for event in view.position.events) <= SITS_FOR
    if early and all(len(cards_of(move.melds)) <= 3 for move in moves):
        return [move for move in moves if move.kind != "take"]
    return moves


def keeps_courts(view: View, moves: list[Move]) -> list[Move]:
    return _parting(view, moves, lambda card: rank(card) >= LOWEST_COURT)


def keeps_pairs(view: View, moves: list[Move]) -> list[Move]:
    return _parting(view, moves, lambda card: sum(rank(card) == rank(other) for other in view.hand) > 1)


def keeps_long_suits(view: View, moves: list[Move]) -> list[Move]:
    return _parting(view, moves, lambda card: sum(suit(card) == suit(other) for other in view.hand))


def sheds_highest(view: View, moves: list[Move]) -> list[Move]:
    return _parting(view, moves, lambda card: -rank(card))


def _parting(view: View, moves: list[Move], fondness: Callable[[Card], int]) -> list[Move]:
    """Returns the moves that give up no card, or one of the least liked. No habit breaks up a complete meld."""

    def hold(move: Move, card: Card) -> tuple[bool, int]:
        rest = Holding.of(view, move)
        return could_meld(bag_of(rest.hand), card, rest.identical), fondness(card)

    held = {move: hold(move, move.card) for move in moves if move.card}
    least = min(held.values(), default=None)
    return [move for move in moves if held.get(move, least) == least]
