"""Looks at the position after each move worth a thought, and picks the one with the best learned chances."""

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
    """The best first. In a lost position it passes, and leaves the opponent to see the win."""
    return sorted(moves, key=lambda move: (-stakes.gain(outlook, move), move.kind != "pass"))
