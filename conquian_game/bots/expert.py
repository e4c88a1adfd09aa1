"""The Expert bot. It rates the position after each candidate move with a trained network, and picks the best."""

from collections.abc import Collection
from random import Random

from conquian_game.bots import stakes
from conquian_game.bots.company import company_of
from conquian_game.bots.features import FeatureGroup
from conquian_game.bots.outlook import Outlook, candidates
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View


def choose(view: View, moves: list[Move], chance: Random, blind: Collection[FeatureGroup] = ()) -> Move:
    moves = candidates(moves, view.position)
    return ranked(Outlook(view, company_of(view), blind=blind), moves)[0] if moves[1:] else moves[0]


def ranked(outlook: Outlook, moves: list[Move]) -> list[Move]:
    """Returns the moves, best first. A pass wins ties, so in a lost position the opponent must still spot the win."""
    return sorted(moves, key=lambda move: (-stakes.gain(outlook, move), move.kind != "pass"))
