"""A beginner: sees plain melds, overlooks cortes, seldom forces, forgets dead cards, but never misses going out."""

from random import Random

from conquian_game.bots.greedy import largest_lay, loneliest
from conquian_game.rules.melds import broken
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.view import View

FORCES = 0.15  # how often he thinks of forcing a refused card
OVERLOOKS = 0.3  # how often a card escapes him when he looks for one to part with


def choose(view: View, moves: list[Move], chance: Random) -> Move:
    position = view.position
    if position.phase is Phase.ASK:
        return moves[0] if position.hand_count(position.on_turn) and chance.random() < FORCES else moves[-1]
    if position.phase is not Phase.CAMBIO:
        takes = [move for move in moves if move.kind == "take"]
        if takes and takes[-1].card is None:
            return takes[-1]
        cortes = {melds for melds in view.lays() if broken(view.table, view.arranged(melds))}
        plain = [take for take in takes if take.melds not in cortes]
        if not plain and position.phase is not Phase.FORCED:
            return moves[-1]
        moves = largest_lay(plain or takes, chance)
    return loneliest(view, [move for move in moves if chance.random() > OVERLOOKS] or moves, chance)
