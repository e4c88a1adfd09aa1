"""The matches that can be resumed. A copy of the game claims the one it has open, and leaves others' alone."""

import zlib
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from conquian_game.match.folder import Folder
from conquian_game.match.history import History
from conquian_game.match.locks import claim, claimed
from conquian_game.match.match import Match, Setup
from conquian_game.match.problems import Cause, Problem
from conquian_game.match.records import Record
from conquian_game.match.saves import dump_match, read_match


class Saved(NamedTuple):
    id: str
    setup: Setup
    saved_at: datetime
    deals: int  # finished
    wins: list[int]


class Unfinished:
    def __init__(self, folder: Folder, history: History) -> None:
        self._folder = folder
        self._history = history
        self._open: str | None = None
        self._claim = ExitStack()
        self._left: dict[str, int | None] = {}  # when each match that this copy had open was last written
        self._owed: dict[str, Record] = {}  # records that the disk has refused so far

    def save(self, match: Match, now: datetime) -> None:
        path = self._path(match.id)
        if match.id != self._open:
            played_elsewhere = match.id in self._left and self._written(match.id) not in (None, self._left[match.id])
            if played_elsewhere or not self._take_up(match.id):
                self._folder.report(Problem(Cause.IN_USE, path))
                return
        # The match goes first: a record that a kill keeps from the disk can be made from it again.
        self._folder.write(path, dump_match(match, now))
        self._conclude(match, now)

    def load(self, id: str) -> Match | None:
        if not self._take_up(id):
            self._folder.report(Problem(Cause.IN_USE, self._path(id)))
            return None
        saved = self._read(id)
        if not saved:
            self.put_down()
        return saved[0] if saved else None

    def listed(self) -> list[Saved]:
        free = (id for id in self._folder.ids("matches") if id == self._open or not claimed(self._path(id)))
        saves = [
            Saved(match.id, match.setup, saved_at, len(match.results), match.wins(len(match.results)))
            for match, saved_at in filter(None, map(self._read, free))
        ]
        return sorted(saves, key=lambda saved: (saved.saved_at, saved.id), reverse=True)

    def delete(self, id: str) -> None:
        if held := self._borrow(id):
            with held:
                self._folder.remove(self._path(id))
        else:
            self._folder.report(Problem(Cause.IN_USE, self._path(id)))

    def put_down(self) -> None:
        if self._open is not None:
            self._left[self._open] = self._written(self._open)
        self._claim.close()
        self._open = None

    def _take_up(self, id: str) -> bool:
        if id != self._open and (held := claim(self._path(id), patience=0.05)):
            self.put_down()
            self._open = id
            self._claim = held
        return id == self._open

    def _borrow(self, id: str) -> ExitStack | None:
        """A claim for a moment, which leaves the open match open."""
        return ExitStack() if id == self._open else claim(self._path(id))

    def _read(self, id: str) -> tuple[Match, datetime] | None:
        """The match, unless it is bad or over. Finishes a save that a kill cut short."""
        saved = self._folder.read(self._path(id), read_match)
        if not saved:
            return None
        match, saved_at = saved
        unrecorded = match.deal.to_move is None and not self._history.has(_record_id(match))
        if (unrecorded or match.over) and (held := self._borrow(id)):
            with held:
                self._conclude(match, saved_at)
        return None if match.over else saved

    def _conclude(self, match: Match, now: datetime) -> None:
        if match.deal.to_move is None:
            self._owed.setdefault(_record_id(match), Record.of(match, now))
        self._owed = {id: record for id, record in self._owed.items() if not self._history.keep(id, record)}
        if match.over and _record_id(match) not in self._owed:
            self._folder.remove(self._path(match.id))

    def _path(self, id: str) -> Path:
        return self._folder.home / "matches" / f"{id}.json"

    def _written(self, id: str) -> int | None:
        try:
            return self._path(id).stat().st_mtime_ns
        except OSError:
            return None


def _record_id(match: Match) -> str:
    """The same however often the deal is saved, which is what keeps it from counting twice."""
    played = " ".join((*match.deck, *map(str, match.moves)))  # a match restored from a backup may go another way
    return f"{match.id}-{match.ordinal + 1:04}-{zlib.crc32(played.encode()):08x}"
