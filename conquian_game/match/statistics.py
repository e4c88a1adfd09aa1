"""Deals won, lost and drawn, counted from the summaries of finished deals."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

from conquian_game.bots import BOTS
from conquian_game.match.match import Seat


class Summary(NamedTuple):
    """As much of a record as the statistics and the list of deals need."""

    finished_at: datetime
    id: str
    game: str
    teams: bool
    seats: tuple[Seat, ...]
    winner: int | None
    helped: bool
    practice: bool

    def counts_for(self, cleared: Mapping[str, Container[str]]) -> set[str]:
        """Its people, but for those who have cleared it from their record."""
        return {seat.name for seat in self.seats if seat.level is None and self.id not in cleared.get(seat.name, ())}


class Row(NamedTuple):
    player: str
    game: str
    level: str | None  # of the strongest computer opponent; None if all are people
    helped: bool
    won: int
    lost: int
    drawn: int
    streak: int  # wins since the last loss
    best_streak: int


def tally(deals: Iterable[Summary], cleared: Mapping[str, Container[str]]) -> list[Row]:
    """A row per person, game, level and help. `deals` are oldest first."""
    outcomes: dict[tuple[str, str, str | None, bool], list[str]] = defaultdict(list)
    for deal in deals:
        if not deal.practice:
            for name, level, side in _people(deal.seats, deal.teams):
                if deal.id not in cleared.get(name, ()):
                    outcomes[name, deal.game, level, deal.helped].append(outcome(deal.winner, side))
    rows = []
    for key, letters in outcomes.items():
        runs = streaks(letters)
        rows.append(Row(*key, sum(runs), letters.count("l"), letters.count("d"), runs[-1], max(runs)))
    return sorted(rows, key=lambda row: (row.player.casefold(), row.player, row.game, _strength(row.level), row.helped))


def side_of(seat: int, players: int, teams: bool) -> range:
    return range(seat % 2, players, 2) if teams else range(seat, seat + 1)


def outcome(winner: int | None, side: range) -> str:
    """The first letter of won, lost or drawn."""
    return "d" if winner is None else "w" if winner in side else "l"


def streaks(outcomes: Iterable[str]) -> list[int]:
    """The wins between one loss and the next."""
    return [run.count("w") for run in "".join(outcomes).split("l")]


def _strength(level: str | None) -> int:
    return -1 if level is None else BOTS.index(level)


@lru_cache(maxsize=256)
def _people(seats: tuple[Seat, ...], teams: bool) -> list[tuple[str, str | None, range]]:
    """Each person's name, the level he plays against, and the seats of his side."""
    people = []
    for at, seat in enumerate(seats):
        if seat.level is None:
            side = side_of(at, len(seats), teams)
            levels = [other.level for place, other in enumerate(seats) if place not in side]
            people.append((seat.name, max(levels, key=_strength), side))
    return people
