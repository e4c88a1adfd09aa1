"""The matches that can be resumed. Each instance of the game claims the matches it is using, and leaves the rest.

A match that the disk has refused is kept in memory, and that version is the true one until it is written.

Beside each match lies an empty `.open` file, its mark. If the match's own file is destroyed, the mark shows that the
match was not over, and it is rebuilt from its finished deals.
"""

import os
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

from conquian_game.match.match import Match
from conquian_game.match.records import Record, match_after
from conquian_game.match.saved import Saved
from conquian_game.progress import daily, vuelta
from conquian_game.progress.earnings import earnings
from conquian_game.rules.stakes import settle
from conquian_game.store.disk import Stamp, stamp
from conquian_game.store.folder import Folder
from conquian_game.store.history import History
from conquian_game.store.locks import claim, claimed
from conquian_game.store.problems import Cause, Problem
from conquian_game.store.profiles import Profiles
from conquian_game.store.saves import SaveHeader, dump_match, read_heading, read_match

_MARK = ".open"


class Unfinished:
    def __init__(self, folder: Folder, history: History, profiles: Profiles) -> None:
        self._unwritten: dict[str, tuple[Match, datetime]] = {}
        self._folder = folder
        self._history = history
        self._profiles = profiles
        self._open: str | None = None
        self._claims: dict[str, ExitStack] = {}  # held on the open match and the unwritten ones
        self._left: dict[str, Stamp] = {}  # each match's file stamp when this instance released it
        self._unremoved: set[str] = set()
        self._listed: dict[str, tuple[Stamp, Saved]] = {}

    def save(self, match: Match, now: datetime) -> None:
        left_here = match.id in self._left and match.id not in self._claims
        played_elsewhere = left_here and stamp(self._path(match.id)) not in (None, self._left[match.id])
        if played_elsewhere or not self._take_up(match.id):
            self._folder.report(Problem(Cause.IN_USE, self._path(match.id)))
        else:
            self._write(match, now)

    def load(self, id: str) -> Match | None:
        if not self._take_up(id):
            self._folder.report(Problem(Cause.IN_USE, self._path(id)), asked=True)
            return None
        self._mark(id)
        if saved := self._read(id, asked=True):
            return saved[0].snapshot()
        self._open = None
        self._release()
        return None

    def listed(self) -> list[Saved]:
        """Returns the unfinished matches, newest first, without those open in another instance of the game."""
        files, marks = self._folder.ids("matches"), self._folder.ids("matches", _MARK)
        for id in files - marks:
            if held := self._borrow(id):
                with held:
                    self._mark(id)
        ids = (files | marks | self._unwritten.keys()) - self._unremoved
        free = [id for id in ids if id in self._claims or not claimed(self._path(id))]
        saves = filter(None, map(self._glance, free))
        return sorted(saves, key=lambda saved: (saved.saved_at, saved.id), reverse=True)

    def open_elsewhere(self) -> Iterator[Saved]:
        for id in self._folder.ids("matches") - self._claims.keys():
            if claimed(self._path(id)) and (found := self._folder.read(self._path(id), read_heading)):
                yield _line(id, found[0])

    def peek(self, id: str) -> tuple[Match, datetime] | None:
        """Returns the match and when it was saved, without claiming it."""
        return self._unwritten.get(id) or self._folder.read(self._path(id), read_match)

    def put(self, match: Match, saved_at: datetime) -> None:
        """Stores a match from another computer, unless it is open in another instance of the game."""
        if held := self._borrow(match.id):
            with held:
                self._write(match, saved_at)
                self._left.pop(match.id, None)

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
        # The match is written first: if a kill keeps the record from the disk, it can be rebuilt from the match.
        if self._folder.write(self._path(match.id), dump_match(match, now), partial(self._write, match, now)):
            del self._unwritten[match.id]
            self._mark(match.id)
        self._conclude(match, now)
        self._release()

    def _conclude(self, match: Match, now: datetime) -> None:
        """Counts a finished deal in its people's profiles, then records it, and only then removes a finished match."""
        if match.deal.to_move is None:
            id = match.record_id
            nothing_due = self._history.has(id) and not match.setup.is_personal
            counted = nothing_due or self._credit(match)
            if not (self._history.keep(id, Record.of(match, now)) and counted):
                return
        if match.over:
            self._remove(match.id)

    def _credit(self, match: Match) -> bool:
        """Adds what the deal earned to each person's profile, and returns whether all of it is on disk."""
        earned = earnings(match, match.record_id)
        written = [self._profiles.credit(match.setup.seats[at], earned) for at in match.setup.people]
        return all(written)

    def _mark(self, id: str) -> None:
        """Creates the match's `.open` file if it is missing. The caller must have claimed the match."""
        if os.path.lexists(self._path(id)) and not os.path.lexists(self._path(id, _MARK)):
            with suppress(OSError):
                self._path(id, _MARK).touch()

    def _remove(self, id: str) -> None:
        self._unwritten.pop(id, None)
        # The mark is removed first: if a kill left only the mark, the match would be rebuilt.
        removed = [self._folder.remove(self._path(id, _MARK)), self._folder.remove(self._path(id))]
        if not all(removed):
            self._unremoved.add(id)

    def _glance(self, id: str) -> Saved | None:
        """Returns the match's list entry. It replays the deal only if a kill may have cut the last save short."""
        now = stamp(self._path(id))
        if id not in self._unwritten:
            if id in self._listed and self._listed[id][0] == now:
                return self._listed[id][1]
            if found := self._folder.read(self._path(id), read_heading):
                heading, record = found
                if not heading.seems_over and (record is None or self._history.has(record)):
                    self._listed[id] = now, _line(id, heading)
                    return self._listed[id][1]
        if whole := self._read(id):
            match, saved_at = whole
            return _line(id, SaveHeader(saved_at, match.setup, match.results, practice=match.practice))
        return None

    def _read(self, id: str, asked: bool = False) -> tuple[Match, datetime] | None:
        """Returns the match and its save time, or None if lost, deleted or over. Finishes an interrupted save."""
        if id in self._unremoved:
            return None
        asked = asked and not self._is_lost(id)
        saved = self._unwritten.get(id) or self._folder.read(self._path(id), read_match, asked)
        if held := self._borrow(id):
            with held:
                if saved:
                    self._conclude(*saved)
                elif self._is_lost(id):
                    saved = self._make_again(id)
        return None if saved is None or saved[0].over else saved

    def _is_lost(self, id: str) -> bool:
        return os.path.lexists(self._path(id, _MARK)) and not os.path.lexists(self._path(id))

    def _make_again(self, id: str) -> tuple[Match, datetime] | None:
        records = self._history.of_match(id)
        if not records:
            self._remove(id)
            return None
        match = match_after(id, records)
        # If the deal before the last is lost, so are its chips; a file whose score did not add up would be refused.
        ledger = settle(match.ledger_after(match.ordinal), match.deal.position)
        match.results[-1] = match.results[-1]._replace(ledger=ledger)
        with_its_seeds = daily.with_its_seeds if match.setup.day else vuelta.with_its_seeds
        saved = with_its_seeds(match), records[max(records)].finished_at
        self._folder.mended.add(self._path(id))
        if self._path(id) not in self._folder.damaged:
            self._folder.report(Problem(Cause.MISSING, self._path(id)))
        self._write(*saved)
        return saved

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
            self._left[id] = stamp(self._path(id))
            self._claims.pop(id).close()

    def _borrow(self, id: str) -> ExitStack | None:
        """Claims a match briefly, without changing which match is open. Returns None if another instance has it."""
        return ExitStack() if id in self._claims else claim(self._path(id))

    def _path(self, id: str, suffix: str = ".json") -> Path:
        return self._folder.home / "matches" / f"{id}{suffix}"


def _line(id: str, heading: SaveHeader) -> Saved:
    return Saved(
        id, heading.setup, heading.saved_at, len(heading.results), heading.wins, heading.practice, sum(heading.points)
    )
