"""Finished deals: a file each, and an index that saves opening them all.

The files are the truth. The index is only appended to, and whatever it lacks is read from the files again, so neither a
kill nor a second instance of the game can miscount a deal.
"""

import os
from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from conquian_game.match.match import Seat
from conquian_game.match.records import Record, origin_of
from conquian_game.progress.statistics import DealSummary
from conquian_game.rules.ruleset import GAMES
from conquian_game.store import cache, disk
from conquian_game.store.codec import decode, known_seats
from conquian_game.store.folder import Folder
from conquian_game.store.problems import require
from conquian_game.store.records import dump_record, read_record, read_setup

INDEX_VERSION = 2
LINE_BYTES = 1000  # enough for twelve long names
SPARE_LINES = 1000  # the index may have this many lines, plus two for each deal
_SEAT_FIELDS = {1: ("name", "level"), 2: Seat._fields}  # by the index line's version


class History:
    def __init__(self, folder: Folder) -> None:
        self._unwritten: dict[str, Record] = {}  # records that the disk has refused so far; they still count
        self._folder = folder
        self._index = folder.home / "deals-index.jsonl"
        self._summaries: dict[str, DealSummary] = {}
        self._ids: set[str] = set()
        self._in_order: list[DealSummary] = []

    def has(self, id: str) -> bool:
        return os.path.lexists(self._path(id))

    def keep(self, id: str, record: Record) -> bool:
        """Writes the record unless it is there already, and returns whether it is now on disk."""
        record = self._unwritten.pop(id, record)
        if self.has(id):
            return True
        if self._folder.write(self._path(id), dump_record(record), partial(self.keep, id, record)):
            self._note(DealSummary.of(id, record))
            return True
        self._unwritten[id] = record
        self._summaries[id] = DealSummary.of(id, record)
        return False

    def put(self, summary: DealSummary, contents: bytes) -> None:
        """Writes a record from another computer. It raises OSError, rather than queue thousands of them for a retry."""
        disk.replace(self._path(summary.id), contents)
        self._note(summary)

    def ids(self) -> set[str]:
        return self._folder.ids("deals") | self._unwritten.keys()

    def is_personal(self, id: str) -> bool:
        """Returns whether the deal was of the tour or a daily deal. This is much quicker than loading the record."""
        setup = self._folder.read(self._path(id), read_setup)
        return bool(setup and setup.is_personal)

    def of_match(self, match: str) -> dict[int, Record]:
        """Returns the match's records, by their order in it, from 1. If a deal was played twice, the later counts."""
        own = [id for id in self.ids() if id.startswith(match) and origin_of(id)[0] == match]
        loaded = [(record, origin_of(id)[1]) for id in own if (record := self.load(id))]
        return {number: record for record, number in sorted(loaded, key=lambda pair: pair[0].finished_at)}

    def load(self, id: str, asked: bool = False) -> Record | None:
        return self._unwritten.get(id) or self._read(id, asked)

    def counting(self) -> Iterator[float]:
        """Reads the records that the index lacks, yielding the share done after each."""
        ids = self.ids()
        if ids == self._ids:
            return
        if ids - self._summaries.keys():
            lines = cache.read(self._index, SPARE_LINES + 2 * len(ids), LINE_BYTES)
            self._summaries = {summary.id: summary for summary in _parse(lines)} | self._summaries
        unread = ids - self._summaries.keys()
        for done, id in enumerate(unread, 1):
            self._read(id)
            yield done / len(unread)
        self._ids = ids & self._summaries.keys()
        self._in_order = sorted(summary for id, summary in self._summaries.items() if id in ids)

    def summaries(self) -> list[DealSummary]:
        """Returns the summary of every deal, oldest first."""
        for _ in self.counting():
            pass
        return self._in_order

    def _read(self, id: str, asked: bool = False) -> Record | None:
        """Reads a record and updates the index. A record whose moves do not lead to its result is never indexed."""
        record = self._folder.read(self._path(id), read_record, asked)
        if record and DealSummary.of(id, record) != self._summaries.get(id):
            self._note(DealSummary.of(id, record))
            self._ids = set()
        return record

    def _path(self, id: str) -> Path:
        return self._folder.home / "deals" / f"{id}.json"

    def _note(self, summary: DealSummary) -> None:
        finished_at, id, game, teams, seats, *result = self._summaries[summary.id] = summary
        flat = (part for seat in seats for part in seat)
        cache.append(self._index, [INDEX_VERSION, id, finished_at.isoformat(), *result, game, teams, *flat])


def _parse(lines: Iterable[Any]) -> Iterator[DealSummary]:
    """Yields a summary for each valid line. It does its own checks, as the codec is too slow for 10,000 lines."""
    for line in lines:
        try:
            version, id, time, winner, helped, practice, game, teams, *flat = line
            seats, finished_at = _seats(version, *flat), datetime.fromisoformat(time)
            if (
                type(id) is str
                and type(helped) is type(practice) is type(teams) is bool
                and (winner is None or (type(winner) is int and 0 <= winner < len(seats)))
                and game in GAMES
                and finished_at.tzinfo
                and 1970 < finished_at.year < 3000
            ):
                yield DealSummary(finished_at, id, game, teams, seats, winner, helped, practice)
        except (ValueError, TypeError, KeyError):
            continue


@lru_cache(maxsize=256)
def _seats(version: int, *flat: object) -> tuple[Seat, ...]:
    fields = _SEAT_FIELDS[version]
    each = (flat[at : at + len(fields)] for at in range(0, len(flat), len(fields)))
    seats = tuple(decode(Seat, dict(zip(fields, parts, strict=True))) for parts in each)
    require(len(seats) > 1 and known_seats(seats), "seats")
    return seats
