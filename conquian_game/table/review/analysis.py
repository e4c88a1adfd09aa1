"""One seat's chances through a deal, and a verdict on each of its choices, worked out a job at a time."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from conquian_game.bots import report, review
from conquian_game.bots.review import Chances, Verdict
from conquian_game.match.job import Job
from conquian_game.match.thinker import Thinker
from conquian_game.rules.deal import Deal
from conquian_game.rules.melds import broken
from conquian_game.rules.moves import Move
from conquian_game.table.review.runner_up import RunnerUp, assess

POINTS = 15  # on the graph, besides the choices


class Analysis:
    """The study of one seat's play. Step n is the deal after n moves. A choice is judged from the seat's view."""

    def __init__(self, deals: Sequence[Deal], moves: Sequence[Move], seat: int, thinker: Thinker) -> None:
        self._deals = deals
        self._moves = moves
        self._thinker = thinker
        self.seat = seat
        self.last = len(moves)
        self.choices = report.choices(deals, seat)
        self.verdicts: dict[int, Verdict] = {}
        self.runners_up: dict[int, RunnerUp] = {}  # of the choices that were no mistake
        self.points: dict[int, Chances] = {}  # in the order of the deal
        self.luck: float | None = None
        evenly = ((self.last - 1) * at // (POINTS - 1) for at in range(POINTS))
        self._to_do = deque(sorted({*self.choices, *evenly, self.last}))
        self._jobs = len(self._to_do)
        self._job: Job[Any] | None = None

    @property
    def done(self) -> bool:
        return not self._to_do

    @property
    def progress(self) -> float:
        return 1 - len(self._to_do) / self._jobs

    @property
    def mistakes(self) -> list[int]:
        return report.mistakes(self.verdicts)

    @property
    def weightiest(self) -> int | None:
        """Returns the choice that mattered most: the costliest mistake, or else the one with most at stake."""
        return next(iter(self.mistakes), max(self.verdicts, key=self._at_stake, default=None))

    @property
    def accuracy(self) -> float | None:
        return report.accuracy([verdict.cost for verdict in self.verdicts.values()])

    def chances_at(self, step: int) -> Chances | None:
        """Returns the chances as the graph has them: on a straight line between the nearest points."""
        if step in self.points:
            return self.points[step]
        after = next((at for at in self.points if at > step), None)
        if after is None:
            return None
        before = max(at for at in self.points if at < step)
        share = (step - before) / (after - before)
        ends = zip(self.points[before], self.points[after], strict=True)
        return Chances(*(start + (end - start) * share for start, end in ends))

    def update(self) -> bool:
        """Take in a finished job and start the next. Returns whether there was a result."""
        arrived = False
        if self._job and self._job.done():
            self._note(self._to_do.popleft(), self._job.result())
            self._job = None
            arrived = True
        if self._to_do and not self._job:
            step = self._to_do[0]
            view = self._deals[step].view(self.seat)
            if step in self.choices:
                self._job = self._thinker.submit(assess, view, self._moves[step])
            elif step == self.last:
                self._job = self._thinker.submit(report.luck, self._deals[0], self._moves, self.seat)
            else:
                self._job = self._thinker.submit(review.chances, view)
        return arrived

    def pause(self) -> None:
        """Free the thinker. The next `update` takes up the same job again."""
        if self._job:
            self._job.cancel()
        self._job = None

    def _at_stake(self, step: int) -> float:
        if self.verdicts[step].cost:
            return -self.verdicts[step].cost
        move, table = self._moves[step], self._deals[step].view(self.seat).table
        # Nothing is worth as much as going out, but unless it takes a corte, it is hardly a choice.
        plain_win = move.melds and not move.card and not broken(table, self._deals[step + 1].view(self.seat).table)
        return 0 if plain_win else self.runners_up[step].behind

    def _note(self, step: int, result: tuple[Verdict, RunnerUp | None] | Chances | float) -> None:
        if isinstance(result, Chances):
            self.points[step] = result
        elif isinstance(result, tuple):
            verdict, runner_up = result
            self.verdicts[step] = verdict
            self.points[step] = verdict.played
            if runner_up:
                self.runners_up[step] = runner_up
            if verdict.better:  # the graph falls by what the mistake cost
                self.points[step] = verdict.best
                self.points[step + 1] = verdict.played
        else:
            self.luck = result
            end = self._deals[-1].position
            won = end.winner is not None and end.rules.same_side(self.seat, end.winner)
            self.points[self.last] = Chances(won, end.winner is None, end.winner is not None and not won)
