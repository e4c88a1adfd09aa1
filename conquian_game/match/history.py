"""Finished deals: a file each, and an index that spares opening them all.

The files are the truth. The index is only appended to, and whatever it lacks is read from them again,
so neither a kill nor a second copy of the game can miscount a deal.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from conquian_game.match.codec import decode, known_seats
from conquian_game.match.folder import Folder
from conquian_game.match.match import Seat
from conquian_game.match.problems import require
from conquian_game.match.records import Record, dump_record, read_record
from conquian_game.match.statistics import Summary
from conquian_game.rules.ruleset import GAMES

INDEX_VERSION = 1
_MAX_INDEX_BYTES = 2**28


class History:
    def __init__(self, folder: Folder) -> None:
        self._unwritten: dict[str, Record] = {}  # refused by the disk so far, and counted all the same
        self._folder = folder
        self._index = folder.home / "deals-index.jsonl"
        self._summaries: dict[str, Summary] = {}
        self._ids: set[str] = set()
        self._in_order: list[Summary] = []

    def has(self, id: str) -> bool:
        return os.path.lexists(self._path(id))

    def keep(self, id: str, record: Record) -> bool:
        """Whether the record is now on disk. One that is there already is left as it is."""
        record = self._unwritten.pop(id, record)
        if self.has(id):
            return True
        if self._folder.write(self._path(id), dump_record(record), partial(self.keep, id, record)):
            self._note(_summary(id, record))
            return True
        self._unwritten[id] = record
        self._summaries[id] = _summary(id, record)
        return False

    def load(self, id: str, asked: bool) -> Record | None:
        return self._unwritten.get(id) or self._read(id, asked)

    def counting(self) -> Iterator[float]:
        """Read the records that the index lacks, and after each give the share that is done."""
        ids = self._folder.ids("deals") | self._unwritten.keys()
        if ids == self._ids:
            return
        if ids - self._summaries.keys():
            self._summaries = {summary.id: summary for summary in _parse(self._index_lines())} | self._summaries
        unread = ids - self._summaries.keys()
        for done, id in enumerate(unread, 1):
            self._read(id)
            yield done / len(unread)
        self._ids = ids & self._summaries.keys()
        self._in_order = sorted(summary for id, summary in self._summaries.items() if id in ids)

    def summaries(self) -> list[Summary]:
        """Every deal, oldest first."""
        for _ in self.counting():
            pass
        return self._in_order

    def _read(self, id: str, asked: bool = False) -> Record | None:
        """Only a record whose moves bear out its result gets into the index."""
        record = self._folder.read(self._path(id), read_record, asked)
        if record and _summary(id, record) != self._summaries.get(id):
            self._note(_summary(id, record))
            self._ids = set()
        return record

    def _path(self, id: str) -> Path:
        return self._folder.home / "deals" / f"{id}.json"

    def _note(self, summary: Summary) -> None:
        finished_at, id, game, teams, seats, *result = self._summaries[summary.id] = summary
        flat = (part for seat in seats for part in (seat.name, seat.level))
        line = [INDEX_VERSION, id, finished_at.isoformat(), *result, game, teams, *flat]
        with suppress(OSError), self._index.open("ab") as index:
            index.write(f"\n{json.dumps(line)}".encode())  # the break comes first, to close a line cut short

    def _index_lines(self) -> list[str]:
        with suppress(OSError):
            if self._index.stat().st_size > _MAX_INDEX_BYTES:
                self._index.unlink()
            return self._index.read_text("utf-8", "replace").split("\n")
        return []


def _summary(id: str, record: Record) -> Summary:
    rules = record.setup.rules
    result = record.winner, record.helped, record.practice
    seats = tuple(Seat(seat.name, seat.level) for seat in record.setup.seats)  # the index keeps no portraits
    return Summary(record.finished_at, id, rules.game, rules.teams, seats, *result)


def _parse(lines: Iterable[str]) -> Iterator[Summary]:
    """The sound lines. Checked by hand, since the codec would take a visible time over 10,000."""
    parse = json.JSONDecoder().raw_decode
    for line in lines:
        try:
            version, id, time, winner, helped, practice, game, teams, *flat = parse(line)[0]
            seats, finished_at = _seats(*flat), datetime.fromisoformat(time)
            if (
                version == INDEX_VERSION
                and type(id) is str
                and type(helped) is type(practice) is type(teams) is bool
                and (winner is None or (type(winner) is int and 0 <= winner < len(seats)))
                and game in GAMES
                and finished_at.tzinfo
                and 1970 < finished_at.year < 3000
            ):
                yield Summary(finished_at, id, game, teams, seats, winner, helped, practice)
        except (ValueError, TypeError, RecursionError):
            continue


@lru_cache(maxsize=256)
def _seats(*flat: object) -> tuple[Seat, ...]:
    pairs = zip(flat[::2], flat[1::2], strict=True)
    seats = tuple(decode(Seat, {"name": name, "level": level}) for name, level in pairs)
    require(len(seats) > 1 and known_seats(seats), "seats")
    return seats
