"""Perfect play for two, with both hands and the stock face up. Only for puzzles: nobody in a real deal sees so much."""

from collections.abc import Hashable

from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move

WIN = 1000  # less one for each move that it takes, so that a winner hurries and a loser holds out


class Endgame:
    """Every way that one deal can go on, judged for one seat. A position is worked out once."""

    def __init__(self, seat: int) -> None:
        self._seat = seat
        self._worths: dict[Hashable, int] = {}

    @property
    def size(self) -> int:
        """How many positions have been looked at."""
        return len(self._worths)

    def is_won(self, deal: Deal) -> bool:
        """Against any defence."""
        return self._worth(deal) > 0

    def winning_moves(self, deal: Deal) -> list[Move]:
        return [move for move in deal.legal_moves() if self.is_won(deal.play(move))]

    def best_move(self, deal: Deal) -> Move:
        """For whoever decides."""
        assert deal.to_move is not None
        best = max if deal.to_move == self._seat else min
        return deal.view(deal.to_move).tidied(best(deal.legal_moves(), key=lambda move: self._worth(deal.play(move))))

    def line(self, deal: Deal) -> list[tuple[Deal, Move]]:
        """The best play of both to the end: each move, with the deal before it."""
        steps = []
        while deal.to_move is not None:
            steps.append((deal, self.best_move(deal)))
            deal = deal.play(steps[-1][1])
        return steps

    def _worth(self, deal: Deal) -> int:
        """Above zero for a win, zero for tablas, below zero for a loss."""
        if deal.to_move is None:
            return 0 if deal.winner is None else WIN if deal.winner == self._seat else -WIN
        key = deal.position._replace(tables=(), dead=(), events=()), deal.hands
        if key not in self._worths:
            best = max if deal.to_move == self._seat else min
            worth = best(self._worth(deal.play(move)) for move in deal.legal_moves())
            self._worths[key] = worth - 1 if worth > 0 else worth + 1 if worth < 0 else 0
        return self._worths[key]
