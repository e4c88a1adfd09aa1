"""A beginner: sees plain melds, overlooks cortes, seldom forces, forgets dead cards, but never misses going out."""

from random import Random

from conquian_game.bots.greedy import largest_lay
from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import Card, rank, suit
from conquian_game.rules.melds import bag_of, broken, could_meld
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.view import View

FORCES = 0.1  # how often Easy thinks of forcing a refused card
WHIM = 3.5  # the most random liking that Easy may have for a card, counted in companion cards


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

    def attachment(move: Move) -> tuple[bool, float]:
        card = move.card or ""
        rest = Holding.of(view, move).hand
        melded = could_meld(bag_of(rest), card, position.rules.identical_sets)
        return melded, sum(_companions(card, other) for other in rest) + WHIM * chance.random()

    return min(moves, key=attachment)


def _companions(card: Card, other: Card) -> bool:
    """Returns whether two cards are an obvious pair. Cards with a gap between them are not, nor are a 7 and a 10."""
    return abs(rank(card) - rank(other)) <= (suit(card) == suit(other))
