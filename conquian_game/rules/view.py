"""One seat's knowledge, and the moves open to it."""

from functools import cache, lru_cache
from typing import NamedTuple

from conquian_game.rules.cards import PACK, Card, Table, cards_of
from conquian_game.rules.melds import arrange, bag_of, in_order, lays
from conquian_game.rules.moves import ALLOW, PASS, Move
from conquian_game.rules.position import ASK, CAMBIO, FORCED, Position
from conquian_game.rules.refusals import Reason, Refusal, move_refusal

_GIFTS = {card: Move("cambio", card) for card in PACK}


class View(NamedTuple):
    """A View is all that one seat has seen. It holds no other hand, no stock, and no reference to them."""

    position: Position
    seat: int
    hand: tuple[Card, ...]
    gave: Card | None = None  # the card given in the cambio; it stays in `hand` until all have chosen
    got: Card | None = None

    @property
    def table(self) -> Table:
        return self.position.tables[self.seat]

    def legal_moves(self) -> list[Move]:
        """Returns this seat's legal moves, or an empty list if it is not the one to decide."""
        return legal_moves(self.position, self.hand) if self.position.to_move == self.seat else []

    def lays(self) -> tuple[Table, ...]:
        """Returns each table that taking the centre card could leave, smallest first, even out of turn."""
        return _lays(self.position, self.seat, self.hand) if self.position.centre else ()

    def way_out(self) -> Table | None:
        """Returns the table that lays the centre card and the whole hand, or None if there is none."""
        return next((table for table in self.lays() if len(cards_of(table)) == self.position.rules.to_go_out), None)

    def refusal(self, move: Move) -> Refusal | None:
        if self.position.to_move not in (None, self.seat):
            return Refusal(Reason.NOT_YOUR_TURN, seat=self.position.to_move)
        return move_refusal(self.position, self.hand, move)

    def arranged(self, melds: Table) -> Table:
        """Returns the cards of `melds`, split so as to disturb this seat's present melds least."""
        return arrange(self.table, melds, self.position.rules.identical_sets)

    def tidied(self, move: Move) -> Move:
        return Move("take", move.card, self.arranged(move.melds)) if move.kind == "take" else move


_hand_bag = lru_cache(maxsize=64)(bag_of)  # cached, as a hand is offered many cards before it changes


def _lays(position: Position, seat: int, hand: tuple[Card, ...]) -> tuple[Table, ...]:
    return lays(position.table_bags[seat], _hand_bag(hand), position.centre, position.rules.identical_sets)


@cache
def _force(seat: int) -> Move:
    return Move("force", seat=seat)


def legal_moves(position: Position, hand: tuple[Card, ...]) -> list[Move]:
    """Returns the legal moves of the deciding seat, which holds `hand`."""
    phase, seat = position.phase, position.to_move
    if seat is None:
        return []
    if phase is CAMBIO:
        return [_GIFTS[card] for card in in_order(set(hand))]
    moves = list(map(_force, position.force_targets())) if any(position.tables) else []
    if phase is ASK:
        return [*moves, ALLOW]
    for melds in _lays(position, seat, hand):
        left = position.hand_after(seat, hand, melds)
        moves += [Move("take", card, melds) for card in in_order(set(left))] or [Move("take", None, melds)]
    if phase is not FORCED:
        moves.append(PASS)
    return moves
