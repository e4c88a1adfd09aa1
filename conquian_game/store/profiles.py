"""profiles/: the facts of each person, in a file and its spare.

A person's facts are the union of both files and what is in memory. A file that lacks any of them is written again.
"""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from itertools import count
from pathlib import Path

from conquian_game.match.match import Seat, parse_person_id
from conquian_game.progress.facts import NOW, Fact, Facts, union
from conquian_game.progress.people import People
from conquian_game.progress.person import Person
from conquian_game.store import documents
from conquian_game.store.disk import Stamp, stamp
from conquian_game.store.folder import SPARE, Folder
from conquian_game.store.locks import take_turn
from conquian_game.store.profile_file import build_profile, dump_profile


class Profiles:
    def __init__(self, folder: Folder) -> None:
        self.people = People({})  # as of the last `refresh` or change
        self.lost: set[str] = set()  # the ids of the profiles for which neither file could be used
        self._folder = folder
        self._known: dict[str, Facts] = {}
        self._files: dict[Path, tuple[Stamp, Facts]] = {}  # each file's stamp and facts, as last read or written
        self._paths = cache(self._file_and_spare)  # cached, as every screen asks and paths are slow to make

    def refresh(self) -> People:
        """Reads what other instances have written, repairs missing or damaged files, and returns everyone."""
        for id in sorted(self._stored_ids() | self._known.keys()):
            self._read(id)
            if id not in self._known:
                self.lost.add(id)
            elif any(path not in self._folder.owed for path in self._behind(id)):
                self._write(id)
        return self.people

    def note(self, person: Person, facts: Iterable[Fact]) -> bool:
        """Adds facts to a person, and returns whether they are on disk. If not, they stay in memory and are retried.

        A person who is not stored yet is stored along with the facts.
        """
        stored = self.people.get(person.id)
        id = stored.id if stored else person.id
        # A new fact comes after all the others, even if the clock has been set back.
        times = (fact.at for known in (person.facts, *self._known.values()) for fact in known.values())
        clock = count(max(time.time_ns() // 10**6, max(times, default=0) + 1))
        dated = [fact._replace(at=next(clock)) if fact.at == NOW else fact for fact in facts]
        self._learn(id, [*dated, *(() if stored else person.facts.values())])
        return self._write(id)

    def credit(self, seat: Seat, earned: Iterable[Fact]) -> bool:
        """Adds only the earned facts that are new, so a first try stays and a discarded fact does not come back."""
        person = self.refresh().at(seat)
        return self.note(person, [fact for fact in earned if fact.id not in person.facts])

    def is_newer(self, id: str) -> bool:
        """Returns whether a newer version of the game wrote this profile, so that nothing can be added to it."""
        return not self._folder.newer.isdisjoint(self._paths(id))

    def _stored_ids(self) -> set[str]:
        ids = set()
        for name in self._folder.ids("profiles") | self._folder.ids(f"{SPARE}/profiles"):
            with suppress(ValueError):  # skips a name that is no id, such as "ana - Copy"
                ids.add(parse_person_id(name))
        return ids

    def _learn(self, id: str, facts: Iterable[Fact]) -> None:
        before = self._known.get(id, {})
        after = union(before.values(), facts)
        if after != before:
            self._known[id] = after
            self.people = People(self._known)

    def _read(self, id: str) -> None:
        parsed: dict[bytes, Facts] = {}

        def read_profile(path: Path) -> Facts:
            """Reads a profile, parsing equal contents once: a spare is nearly always the same, and parsing is slow."""
            contents = documents.contents_of(path, documents.MAX_PROFILE_MEGABYTES)
            if contents not in parsed:
                parsed[contents] = documents.parse(contents, path, "profile", build_profile)
            return parsed[contents]

        for path in self._paths(id):
            now = stamp(path)
            if path not in self._folder.passed_over and (path not in self._files or self._files[path][0] != now):
                self._files.pop(path, None)
                if (facts := self._folder.read(path, read_profile)) is not None:
                    self._files[path] = now, facts
                    self._learn(id, facts.values())
        if id not in self.lost and any(path in self._files for path in self._paths(id)):
            self._folder.mended.update(self._paths(id))

    def _behind(self, id: str) -> list[Path]:
        """Returns the profile's files that lack some facts, and that this version may write."""
        if self.is_newer(id):
            return []
        paths = (path for path in self._paths(id) if path not in self._folder.passed_over)
        return [path for path in paths if path not in self._files or not _holds(self._files[path][1], self._known[id])]

    def _write(self, id: str) -> bool:
        """Writes the profile's outdated files, and returns whether at least one now has all the facts."""
        if self._behind(id):
            with take_turn(self._paths(id)[0]):
                self._read(id)
                contents, retry = dump_profile(self._known[id]), partial(self._write, id)
                for path in self._behind(id):
                    if path not in self._files and os.path.lexists(path):  # unreadable for now, so keep it
                        self._folder.owed[path] = retry
                    elif self._folder.write(path, contents, retry):
                        self._files[path] = stamp(path), self._known[id]
        return any(path in self._files and _holds(self._files[path][1], self._known[id]) for path in self._paths(id))

    def _file_and_spare(self, id: str) -> tuple[Path, Path]:
        path = self._folder.home / "profiles" / f"{id}.json"
        return path, self._folder.spare_of(path)


def _holds(file: Facts, known: Facts) -> bool:
    return file is known or file == known
