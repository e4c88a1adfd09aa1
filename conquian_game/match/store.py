"""Everything the game keeps on disk. No method raises for a fault of the disk or a file; see `Store.problems`."""

import os
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import platformdirs

from conquian_game.match import disk
from conquian_game.match.bring_back import bring_back
from conquian_game.match.cleared import Cleared
from conquian_game.match.folder import Folder
from conquian_game.match.history import History
from conquian_game.match.match import Match, Seat
from conquian_game.match.overview import Overview, overview
from conquian_game.match.problems import Cause, Problem
from conquian_game.match.profile import Profile
from conquian_game.match.profiles import Change, Profiles
from conquian_game.match.records import Record, dump_record
from conquian_game.match.seating import person_key
from conquian_game.match.settings import Settings
from conquian_game.match.settings_file import SettingsFile
from conquian_game.match.statistics import Row, Summary, tally
from conquian_game.match.studies import Studies
from conquian_game.match.unfinished import Saved, Unfinished

__all__ = ["Entry", "Problem", "Row", "Saved", "Store"]


class Entry(NamedTuple):
    id: str
    finished_at: datetime
    game: str
    names: tuple[str, ...]
    winner: int | None
    practice: bool = False


class Store:
    """Saves return at once and are written in order by one thread. Every read waits for them first.

    What the disk refuses is read from memory, and tried again with every save, on `retry` and on `close`.
    """

    def __init__(self, home: Path | None = None) -> None:
        chosen = home or os.environ.get("CONQUIAN_HOME")
        default = platformdirs.user_data_dir("conquian", appauthor=False)
        self.home = Path(os.path.expanduser(chosen or default)).absolute()  # noqa: PTH111 - Path's own can raise
        self.problems: list[Problem] = []  # for the window to take and show
        self._self_contained = bool(chosen)
        self._folder = Folder(self.home, self.problems.append)
        self._settings = SettingsFile(self._folder)
        self._history = History(self._folder)
        self._cleared = Cleared(self._folder)
        self._profiles = Profiles(self._folder)
        self._matches = Unfinished(self._folder, self._history, self._profiles)
        self.studies = Studies(self.home)
        self._writer = ThreadPoolExecutor(1, "store")
        self._writes: deque[Future[None]] = deque()
        self._recovered = False
        bring_back(self._folder)

    def load_settings(self) -> Settings:
        self.flush()
        return self._settings.load()

    def save_settings(self, settings: Settings) -> None:
        self._later(lambda: self._settings.save(settings))

    def save_match(self, match: Match) -> None:
        """Save the match and, if the deal on the table is over, its record. Computers alone leave no trace."""
        if match.setup.people:
            self._later(partial(self._matches.save, match.snapshot(), datetime.now().astimezone()))

    def saved_matches(self) -> list[Saved]:
        """Newest first, without those open in another copy of the game."""
        self.flush()
        self._recovered = True
        return self._matches.listed()

    def load_match(self, id: str) -> Match | None:
        self.flush()
        return self._matches.load(id)

    def delete_match(self, id: str) -> None:
        """Its finished deals stay in the history."""
        self._recover()
        self._matches.delete(id)

    def profile(self, person: Seat) -> Profile:
        self._recover()
        return self._profiles.load(person)

    def profiles(self) -> list[Profile]:
        self._recover()
        return self._profiles.everyone()

    def change_profile(self, person: Seat, change: Change) -> None:
        self._later(partial(self._profiles.change, person, change))

    def counting(self) -> Iterator[float]:
        """Prepare the statistics a record at a time, giving the share done. Without the index it can take seconds."""
        self._recover()
        return self._history.counting()

    def statistics(self) -> list[Row]:
        return tally(self._deals(), self._cleared.deals)

    def overview(self, name: str) -> Overview:
        deals = self._deals()
        cleared = (ids for other, ids in self._cleared.deals.items() if person_key(other) == person_key(name))
        return overview(deals, name, set().union(*cleared))

    def people(self) -> Counter[str]:
        """How many deals each person has in the history."""
        return Counter(name for deal in self._deals() for name in deal.counts_for(self._cleared.deals))

    def clear_record(self, name: str) -> None:
        """However the name was written."""
        deals = self._deals()
        spellings = [other for other in self.people() if person_key(other) == person_key(name)]
        ids = {one: [deal.id for deal in deals if one in deal.counts_for(self._cleared.deals)] for one in spellings}
        for spelling in spellings:
            self._later(partial(self._cleared.add, spelling, ids[spelling]))

    def history_count(self) -> int:
        return len(self._deals())

    def history(self, start: int, count: int) -> list[Entry]:
        """Finished deals, newest first."""
        entries = []
        for deal in self._deals()[::-1][start : start + count]:
            names = tuple(seat.name for seat in deal.seats)
            entries.append(Entry(deal.id, deal.finished_at.astimezone(), deal.game, names, deal.winner, deal.practice))
        return entries

    def load_record(self, id: str, asked: bool = True) -> Record | None:
        """A player who has not `asked` for it is not told that it is gone."""
        self.flush()
        return self._history.load(id, asked)

    def export(self, record: Record) -> Path | None:
        folders = [] if self._self_contained else [platformdirs.user_documents_path()]
        folders.append(self.home / "exports")
        stem = f"conquian-{record.setup.rules.game}-{record.finished_at:%Y-%m-%d-%H%M}"
        path = _create_in_first(folders, stem, ".json", dump_record(record))
        if not path:
            self.problems.append(Problem(Cause.NOT_EXPORTED, folders[0]))
        return path

    def write_error_log(self, text: str) -> Path | None:
        import tempfile  # launch is quicker without it

        folders = [self.home / "logs"]
        with suppress(OSError):
            folders.append(Path(tempfile.gettempdir()))
        stem = f"conquian-error-{datetime.now():%Y-%m-%d-%H%M%S}"
        return _create_in_first(folders, stem, ".log", text.encode(errors="backslashreplace"))

    def take_problems(self) -> list[Problem]:
        return [self.problems.pop(0) for _ in range(len(self.problems))]  # the writer may be adding one

    def retry(self) -> None:
        """Try again, in the background, whatever the disk has refused."""
        if self._folder.owed:
            self._writes.append(self._writer.submit(self._folder.catch_up))

    def play_is_saved(self) -> bool:
        """After one more try: whether all that matters is on the disk. Settings are not worth a question."""
        self.flush()
        self._folder.catch_up()
        return self._folder.owed.keys() <= {self._settings.path}

    def flush(self) -> None:
        """Wait until every save so far has been tried."""
        while self._writes:
            self._writes.popleft().result()

    def close(self) -> None:
        """Finish writing, and let other copies of the game have the open match."""
        try:
            self.flush()
            self._folder.catch_up()
        finally:
            self._folder.owed.clear()
            self._matches.close()

    def _later(self, write: Callable[[], object]) -> None:
        def write_all() -> None:
            write()
            self._folder.catch_up()

        self._writes.append(self._writer.submit(write_all))

    def _recover(self) -> None:
        """Listing the matches records a deal that a kill left unrecorded."""
        self.flush()
        if not self._recovered:
            self.saved_matches()

    def _deals(self) -> list[Summary]:
        self._recover()
        deals = self._history.summaries()
        cleared = self._cleared.deals
        return [deal for deal in deals if deal.counts_for(cleared)] if cleared else deals


def _create_in_first(folders: Iterable[Path], stem: str, suffix: str, contents: bytes) -> Path | None:
    for folder in folders:
        with suppress(OSError):
            return disk.create(folder, stem, suffix, contents)
    return None
