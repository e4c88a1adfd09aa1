"""Working out the medals of the days played, and drawing them."""

from collections import Counter
from collections.abc import Iterable
from datetime import date

from conquian_game.match.job import Job
from conquian_game.match.thinker import Thinker
from conquian_game.progress import daily
from conquian_game.progress.daily import Medal
from conquian_game.progress.profile import Profile
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Node, Picture, Row, Spoken, Text
from conquian_game.words.daily import medals_text

_experts_wins: dict[date, int] = {}  # they depend on the date alone, so each is worked out once in a run of the game


class Medals:
    """No medal is stored. Each follows from the person's wins and Expert's, which the thinker plays out on demand."""

    def __init__(self, thinker: Thinker, profile: Profile) -> None:
        self._thinker = thinker
        self._won = {
            day: daily.wins(result.winner for result in profile.days[day.isoformat()])
            for day in daily.days_played(profile)
        }
        self._asked: tuple[date, Job[int]] | None = None

    def of_month(self, month: date) -> dict[date, Medal]:
        """Returns the medals that are known so far."""
        return {day: medal for day in self._played_in(month) if (medal := self._medal(day))}

    def learn(self, day: date, expert: int) -> None:
        _experts_wins[day] = expert

    def update(self, month: date) -> bool:
        """Returns whether one more medal is known. It queues one day at a time, so play waits at most for that one."""
        if self._asked is None:
            if day := next((day for day in self._played_in(month) if not self._medal(day)), None):
                self._asked = day, self._thinker.submit(daily.experts_wins, day)
            return False
        day, job = self._asked
        if not job.done():
            return False
        self.learn(day, job.result())
        self._asked = None
        return True

    def _played_in(self, month: date) -> list[date]:
        return [day for day in daily.days_of_month(month) if day in self._won]

    def _medal(self, day: date) -> Medal | None:
        won = self._won[day]
        return daily.medal_for(won, _experts_wins[day]) if day in _experts_wins else daily.certain_medal(won)


def draw_medal(ui: Canvas, box: Box, medal: Medal) -> None:
    draw_picture(ui, f"daily/{medal}", box)


def medal_picture(medal: Medal, side: float) -> Picture:
    """Returns a medal with its stars, where the calendar has the day's number."""
    return Picture(lambda ui, box: draw_picture(ui, f"daily/{medal}-stars", box), 1, width=side, height=side, stretch=0)


def medal_counts(medals: Iterable[Medal]) -> Node | None:
    counts = Counter(medals)
    pairs = [
        Row([medal_picture(medal, 34), Text(str(counts[medal]), 18, face="bold", stretch=0)], 1, stretch=0)
        for medal in Medal
        if counts[medal]
    ]
    return Spoken(Row(pairs, 6), medals_text(counts), stretch=0) if pairs else None
