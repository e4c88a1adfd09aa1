"""How a match stands between two deals."""

from typing import NamedTuple

from conquian_game.rules.position import Position
from conquian_game.rules.stakes import Ledger, settle


class Score(NamedTuple):
    deals: int  # how many deals are finished
    wins: tuple[int, ...]  # by seat; partners share theirs
    tablas: int
    ledger: Ledger
    points: tuple[int, ...] = ()  # by deal, what the person scored in a visit; all 0 in any other match

    def after(self, end: Position, points: int = 0) -> "Score":
        """Returns the score after one more deal, which finished in the position `end`."""
        wins = list(self.wins)
        for seat in range(len(wins)):
            if end.winner is not None and end.rules.same_side(seat, end.winner):
                wins[seat] += 1
        tablas = self.tablas + 1 if end.winner is None else self.tablas
        return Score(self.deals + 1, tuple(wins), tablas, settle(self.ledger, end), (*self.points, points))

    def reaches(self, target: int | None) -> bool:
        return target is not None and max(self.wins) >= target
