"""The fixed baseline that the opponents are measured against. Do not improve it."""

from collections.abc import Sequence
from random import Random

from conquian_game.rules.cards import Card, cards_of, place, suit, without
from conquian_game.rules.melds import bag_of
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.view import View


def choose(view: View, moves: list[Move], chance: Random) -> Move:
    if view.position.phase is Phase.CAMBIO:
        return loneliest(view, moves, chance)
    takes = [move for move in moves if move.kind == "take"]
    return loneliest(view, largest_lay(takes, chance), chance) if takes else moves[-1]  # pass, or allow


def largest_lay(takes: list[Move], chance: Random) -> list[Move]:
    """Picks at random one of the lays with the most cards, and returns its takes, one for each discard."""
    lays: dict[int, list[Move]] = {}
    most = max(len(cards_of(take.melds)) for take in takes)
    for take in takes:
        if len(cards := cards_of(take.melds)) == most:
            lays.setdefault(bag_of(cards), []).append(take)
    return chance.choice(list(lays.values()))


def loneliest(view: View, moves: list[Move], chance: Random) -> Move:
    """Returns the move that parts with the card that has the fewest neighbours."""
    own = (*view.hand, *cards_of(view.table), *filter(None, [view.position.centre]))
    counts = [neighbours(move.card, without(own, [move.card])) if move.card else 0 for move in moves]
    fewest = min(counts)
    return chance.choice([move for move, count in zip(moves, counts, strict=True) if count == fewest])


def neighbours(card: Card, others: Sequence[Card]) -> int:
    return sum(abs(place(other) - place(card)) <= (2 if suit(other) == suit(card) else 0) for other in others)
