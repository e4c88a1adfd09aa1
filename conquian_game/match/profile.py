"""What one person has done: the tour, the daily deals, puzzles, lessons and achievements.

Every change may be made twice with no harm, so neither a kill nor a second copy of the game can pay a match twice.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

FIRST_PURSE = 20  # coins


class TourResult(NamedTuple):
    match: str  # its id
    challenge: str
    won: bool
    coins: int  # that went into the purse, or came out of it


class DailyResult(NamedTuple):
    record: str  # its id
    winner: int | None


@dataclass(frozen=True)
class Profile:
    name: str
    portrait: str = ""
    purse: int = FIRST_PURSE
    tour: tuple[TourResult, ...] = ()
    prizes: tuple[str, ...] = ()  # the places whose prizes have been handed over
    days: dict[str, tuple[DailyResult, ...]] = field(default_factory=dict)  # the first try at each deal, by ISO date
    puzzles: tuple[str, ...] = ()
    lessons: tuple[str, ...] = ()
    achievements: dict[str, str] = field(default_factory=dict)  # each with the record of the deal that earned it

    def with_tour_result(self, result: TourResult) -> "Profile":
        """Nobody pays more than is in the purse."""
        if any(earlier.match == result.match for earlier in self.tour):
            return self
        paid = result._replace(coins=max(result.coins, -self.purse))
        return replace(self, purse=self.purse + paid.coins, tour=(*self.tour, paid))

    def with_daily_result(self, day: str, ordinal: int, result: DailyResult) -> "Profile":
        results = self.days.get(day, ())
        return replace(self, days=self.days | {day: (*results, result)}) if ordinal == len(results) else self

    def with_prize(self, place: str) -> "Profile":
        return replace(self, prizes=_adding(self.prizes, [place]))

    def with_puzzle(self, id: str) -> "Profile":
        return replace(self, puzzles=_adding(self.puzzles, [id]))

    def with_lessons(self, ids: Iterable[str]) -> "Profile":
        return replace(self, lessons=_adding(self.lessons, ids))

    def with_achievements(self, ids: Iterable[str], record: str) -> "Profile":
        return replace(self, achievements=dict.fromkeys(ids, record) | self.achievements)


def _adding(held: tuple[str, ...], more: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*held, *more)))
