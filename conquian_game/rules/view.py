"""One seat's knowledge, and the moves open to it."""

from typing import NamedTuple

from conquian_game.rules.cards import Card, Table, cards_of, without
from conquian_game.rules.melds import arrange, bag_of, in_order, lays
from conquian_game.rules.moves import ALLOW, PASS, Move
from conquian_game.rules.position import Phase, Position
from conquian_game.rules.refusals import Reason, Refusal, move_refusal


class View(NamedTuple):
    """All that a seat has seen. Other hands and the stock are absent, and nothing here leads back to them."""

    position: Position
    seat: int
    hand: tuple[Card, ...]
    gave: Card | None = None  # stays in `hand` until all have chosen
    got: Card | None = None

    @property
    def table(self) -> Table:
        return self.position.tables[self.seat]

    def legal_moves(self) -> list[Move]:
        """This seat's moves; none unless it decides now."""
        return legal_moves(self.position, self.hand) if self.position.to_move == self.seat else []

    def lays(self) -> tuple[Table, ...]:
        """Each table that taking the centre card could leave, smallest first, whoever decides now."""
        return _lays(self.position, self.seat, self.hand) if self.position.centre else ()

    def refusal(self, move: Move) -> Refusal | None:
        if self.position.to_move not in (None, self.seat):
            return Refusal(Reason.NOT_YOUR_TURN, seat=self.position.to_move)
        return move_refusal(self.position, self.hand, move)

    def arranged(self, melds: Table) -> Table:
        """The same cards, split so as to disturb this seat's melds least."""
        return arrange(self.table, melds, self.position.rules.identical_sets)

    def tidied(self, move: Move) -> Move:
        return Move("take", move.card, self.arranged(move.melds)) if move.kind == "take" else move


def _lays(position: Position, seat: int, hand: tuple[Card, ...]) -> tuple[Table, ...]:
    return lays(position.table_bags[seat], bag_of(hand), position.centre, position.rules.identical_sets)


def legal_moves(position: Position, hand: tuple[Card, ...]) -> list[Move]:
    """The moves of the seat that decides now, which holds `hand`."""
    phase, seat = position.phase, position.to_move
    if seat is None:
        return []
    if phase is Phase.CAMBIO:
        return [Move("cambio", card) for card in in_order(set(hand))]
    moves = [Move("force", seat=target) for target in position.force_targets()]
    if phase is Phase.ASK:
        return [*moves, ALLOW]
    for melds in _lays(position, seat, hand):
        left = without((*hand, position.centre, *cards_of(position.tables[seat])), cards_of(melds))
        moves += [Move("take", card, melds) for card in in_order(set(left))] or [Move("take", None, melds)]
    if phase is not Phase.FORCED:
        moves.append(PASS)
    return moves
