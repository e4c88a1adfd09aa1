"""Perfect play for two, with both hands and the stock face up. Only for puzzles: nobody in a real deal sees so much."""

from collections.abc import Hashable

from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move

WIN = 1000  # reduced by one for each move needed, so that a winner hurries and a loser holds out


class Endgame:
    """An Endgame searches every continuation of one deal for one seat. It works out each position only once."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._worths: dict[Hashable, int] = {}

    @property
    def size(self) -> int:
        """Returns how many positions have been searched."""
        return len(self._worths)

    def is_won(self, deal: Deal) -> bool:
        """Returns whether the seat wins this deal against any defence."""
        return self._worth(deal) > 0

    def winning_moves(self, deal: Deal) -> list[Move]:
        return [move for move in deal.legal_moves() if self.is_won(deal.play(move))]

    def best_move(self, deal: Deal) -> Move:
        """Returns the best move for whichever seat decides now."""
        assert deal.to_move is not None
        best = max if deal.to_move == self._seat else min
        return deal.view(deal.to_move).tidied(best(deal.legal_moves(), key=lambda move: self._worth(deal.play(move))))

    def line(self, deal: Deal) -> list[tuple[Deal, Move]]:
        """Returns both seats' best play to the end of the deal: each move, with the deal before it."""
        steps = []
        while deal.to_move is not None:
            steps.append((deal, self.best_move(deal)))
            deal = deal.play(steps[-1][1])
        return steps

    def _worth(self, deal: Deal) -> int:
        """Returns the deal's value to the seat: above zero for a win, zero for tablas, below zero for a loss."""
        if deal.to_move is None:
            return 0 if deal.winner is None else WIN if deal.winner == self._seat else -WIN
        key = deal.position._replace(tables=(), dead=(), events=()), deal.hands
        if key not in self._worths:
            best = max if deal.to_move == self._seat else min
            worth = best(self._worth(deal.play(move)) for move in deal.legal_moves())
            self._worths[key] = worth - 1 if worth > 0 else worth + 1 if worth < 0 else 0
        return self._worths[key]
