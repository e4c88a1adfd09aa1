"""Working out how well deals were played, one at a time in the thinker, for as long as a screen keeps asking."""

from collections import deque
from collections.abc import Iterable

from conquian_game.bots.mistakes import Study, study
from conquian_game.match.job import Job
from conquian_game.match.thinker import Thinker
from conquian_game.store.store import Store


class Studying:
    """A Studying queues one deal at a time. No table runs one, so play waits at most for the deal under way."""

    def __init__(self, store: Store, thinker: Thinker, deals: Iterable[tuple[str, int]]) -> None:
        """Takes `deals` as record ids, each with the person's seat. The last is studied first."""
        self._store = store
        self._thinker = thinker
        self._deals = list(deals)
        self._to_do = deque(deal for deal in reversed(self._deals) if store.studies.get(*deal) is None)
        self._job: Job[Study] | None = None

    @property
    def left(self) -> int:
        return len(self._to_do)

    @property
    def found(self) -> list[Study]:
        return [found for deal in self._deals if (found := self._store.studies.get(*deal))]

    @property
    def accuracy(self) -> float | None:
        """Returns the accuracy over every choice in the deals studied so far, or None if there was no choice."""
        found = self.found
        choices = sum(study.choices for study in found)
        return sum((study.accuracy or 0) * study.choices for study in found) / choices if choices else None

    def update(self) -> bool:
        """Stores a finished study, or starts the next. Returns whether one more deal was finished or skipped."""
        if self._job is None and self._to_do:
            self._job = self._begin(*self._to_do[0])
            if self._job is None:
                self._to_do.popleft()
                return True
        elif self._job and self._job.done():
            self._store.studies.add(*self._to_do.popleft(), self._job.result())
            self._job = None
            return True
        return False

    def _begin(self, id: str, seat: int) -> Job[Study] | None:
        record = self._store.load_record(id, asked=False)
        if record is None or seat not in record.setup.people:
            return None
        return self._thinker.submit(study, record.history(), record.moves, seat)
