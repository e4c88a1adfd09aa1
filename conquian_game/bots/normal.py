"""Rules of thumb: count live cards, refuse a take that spoils a wait, force, and feed nobody who is waiting."""

from random import Random

from conquian_game.bots.outs import Holding
from conquian_game.rules.cards import Card, cards_of
from conquian_game.rules.melds import fits
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.unseen import live_cards
from conquian_game.rules.view import View

LAST_CARDS = 4  # with so few left in the stock, if the fewest cards win, Normal lays all that it can


def choose(view: View, moves: list[Move], chance: Random) -> Move:
    position = view.position
    if position.phase is Phase.ASK:
        return moves[0] if position.hand_count(position.on_turn) else moves[-1]
    takes = [move for move in moves if move.kind == "take"]
    if takes and takes[-1].card is None:
        return takes[-1]
    live = live_cards(view)

    def worth(move: Move) -> tuple[bool, int, float]:
        # A live card counts double for each card more that it would leave on the table.
        promise = sum(live[card] << laid for card, laid in Holding.of(view, move).outs(live).items())
        return not feeds(view, move.card), promise, chance.random()

    def wait(move: Move | None) -> int:
        return sum(live[card] for card in Holding.of(view, move).winners(live))

    if position.phase is Phase.CAMBIO:
        return max(moves, key=worth)
    last_chance = position.rules.fewest_wins and position.stock_count <= LAST_CARDS
    if last_chance and (safe := [take for take in takes if not feeds(view, take.card)]):
        return max(safe, key=lambda take: (len(cards_of(take.melds)), worth(take)))
    if takes:
        take = max(takes, key=worth)
        if position.phase is Phase.FORCED or (wait(take) >= wait(None) and not feeds(view, take.card)):
            return take
    # Two cards kept in hand are most often a pair that waits for the last meld.
    return next((move for move in moves if move.seat is not None and position.hand_count(move.seat) == 2), moves[-1])


def feeds(view: View, discard: Card | None) -> bool:
    """Returns whether this discard would put the next seat out, as anyone can see."""
    position = view.position
    seat = position.rules.next_seat(view.seat)
    if discard is None or position.hand_count(seat):
        return False
    return fits(position.table_bags[seat], discard, position.rules.identical_sets)
