"""The matches that can be resumed. A copy of the game claims those it has in hand, and leaves others' alone.

A match that the disk has refused is kept in memory, and that is the truth until it is written.
"""

from contextlib import ExitStack
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from conquian_game.match.folder import Folder
from conquian_game.match.history import History
from conquian_game.match.locks import claim, claimed
from conquian_game.match.match import Match, Setup
from conquian_game.match.problems import Cause, Problem
from conquian_game.match.profiles import Profiles
from conquian_game.match.records import Record
from conquian_game.match.saves import dump_match, read_heading, read_match, record_id

Stamp: TypeAlias = tuple[int, int] | None  # changes when the file does; None if there is no file


class Saved(NamedTuple):
    id: str
    setup: Setup
    saved_at: datetime
    deals: int  # finished
    wins: list[int]


class Unfinished:
    def __init__(self, folder: Folder, history: History, profiles: Profiles) -> None:
        self._unwritten: dict[str, tuple[Match, datetime]] = {}
        self._folder = folder
        self._history = history
        self._profiles = profiles
        self._open: str | None = None
        self._claims: dict[str, ExitStack] = {}  # on the open match and the unwritten ones
        self._left: dict[str, Stamp] = {}  # each match as this copy left it
        self._unremoved: set[str] = set()
        self._listed: dict[str, tuple[Stamp, Saved]] = {}

    def save(self, match: Match, now: datetime) -> None:
        left_here = match.id in self._left and match.id not in self._claims
        played_elsewhere = left_here and self._stamp(match.id) not in (None, self._left[match.id])
        if played_elsewhere or not self._take_up(match.id):
            self._folder.report(Problem(Cause.IN_USE, self._path(match.id)))
        else:
            self._write(match, now)

    def load(self, id: str) -> Match | None:
        if not self._take_up(id):
            self._folder.report(Problem(Cause.IN_USE, self._path(id)), asked=True)
            return None
        if saved := self._read(id, asked=True):
            return saved[0].snapshot()
        self._open = None
        self._release()
        return None

    def listed(self) -> list[Saved]:
        ids = (self._folder.ids("matches") | self._unwritten.keys()) - self._unremoved
        free = [id for id in ids if id in self._claims or not claimed(self._path(id))]
        saves = filter(None, map(self._glance, free))
        return sorted(saves, key=lambda saved: (saved.saved_at, saved.id), reverse=True)

    def delete(self, id: str) -> None:
        if held := self._borrow(id):
            with held:
                self._remove(id)
            self._release()
        else:
            self._folder.report(Problem(Cause.IN_USE, self._path(id)), asked=True)

    def close(self) -> None:
        self._open = None
        self._unwritten.clear()
        self._release()

    def _write(self, match: Match, now: datetime) -> None:
        self._unwritten[match.id] = match, now
        self._unremoved.discard(match.id)
        self._listed.pop(match.id, None)
        # The match goes first: a record that a kill keeps from the disk can be made from it again.
        if self._folder.write(self._path(match.id), dump_match(match, now), partial(self._write, match, now)):
            del self._unwritten[match.id]
        self._conclude(match, now)
        self._release()

    def _conclude(self, match: Match, now: datetime) -> None:
        """Count a finished deal in its people's profiles, then record it, and only then remove a finished match."""
        if match.deal.to_move is None:
            id = record_id(match.id, len(match.results), match.deck, match.moves)
            nothing_due = self._history.has(id) and not match.setup.is_personal
            counted = nothing_due or self._profiles.count(match, id)
            if not (self._history.keep(id, Record.of(match, now)) and counted):
                return
        if match.over:
            self._remove(match.id)

    def _remove(self, id: str) -> None:
        self._unwritten.pop(id, None)
        if not self._folder.remove(self._path(id)):
            self._unremoved.add(id)

    def _glance(self, id: str) -> Saved | None:
        """A line for the list. The deal is replayed only if a kill may have cut its last save short."""
        stamp = self._stamp(id)
        if id not in self._unwritten:
            if id in self._listed and self._listed[id][0] == stamp:
                return self._listed[id][1]
            found = self._folder.read(self._path(id), read_heading)
            if not found:
                return None
            heading, record = found
            if not heading.seems_over and (record is None or self._history.has(record)):
                saved = Saved(id, heading.setup, heading.saved_at, len(heading.results), heading.wins)
                self._listed[id] = stamp, saved
                return saved
        if whole := self._read(id):
            match, saved_at = whole
            return Saved(id, match.setup, saved_at, len(match.results), match.wins(len(match.results)))
        return None

    def _read(self, id: str, asked: bool = False) -> tuple[Match, datetime] | None:
        """The match, unless it is bad, deleted or over. Finishes a save that a kill cut short."""
        if id in self._unremoved:
            return None
        saved = self._unwritten.get(id) or self._folder.read(self._path(id), read_match, asked)
        if not saved:
            return None
        if held := self._borrow(id):
            with held:
                self._conclude(*saved)
        return None if saved[0].over else saved

    def _take_up(self, id: str) -> bool:
        if id not in self._claims:
            held = claim(self._path(id), patience=0.05)
            if not held:
                return False
            self._claims[id] = held
        self._open = id
        self._release()
        return True

    def _release(self) -> None:
        for id in self._claims.keys() - self._unwritten.keys() - {self._open}:
            self._left[id] = self._stamp(id)
            self._claims.pop(id).close()

    def _borrow(self, id: str) -> ExitStack | None:
        """A claim for a moment, which leaves the open match open."""
        return ExitStack() if id in self._claims else claim(self._path(id))

    def _path(self, id: str) -> Path:
        return self._folder.home / "matches" / f"{id}.json"

    def _stamp(self, id: str) -> Stamp:
        try:
            status = self._path(id).stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size
