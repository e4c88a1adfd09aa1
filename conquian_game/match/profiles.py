"""profiles/: a file for each person. A change is made to the file as it then is, so that two copies can share one."""

import os
import re
import zlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeAlias

from conquian_game.match import achievements, documents, tour
from conquian_game.match.codec import decode, encode, is_day
from conquian_game.match.folder import Folder
from conquian_game.match.locks import take_turn
from conquian_game.match.match import DAILY_DEALS, Match, Seat
from conquian_game.match.migrations import Fields
from conquian_game.match.problems import require
from conquian_game.match.profile import DailyResult, Profile
from conquian_game.match.seating import person_key

Change: TypeAlias = Callable[[Profile], Profile]


class Profiles:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._unwritten: dict[Path, tuple[Seat, list[Change]]] = {}

    def load(self, person: Seat) -> Profile:
        path = self._path(person.name)
        stored = self._folder.read(path, read_profile)
        return self._changed(path, stored[0] if stored else Profile(person.name, person.portrait))

    def everyone(self) -> list[Profile]:
        paths = (self._folder.home / "profiles" / f"{id}.json" for id in self._folder.ids("profiles"))
        stored = filter(None, (self._folder.read(path, read_profile) for path in paths))
        people = [Seat(profile.name) for profile, _fields in stored]
        people += [person for person, _changes in self._unwritten.values()]
        by_key = {person_key(person.name): person for person in people}
        return [self.load(by_key[key]) for key in sorted(by_key)]

    def change(self, person: Seat, change: Change) -> bool:
        """Whether it is on the disk. If not, it holds in memory and is tried again."""
        path = self._path(person.name)
        changes = self._unwritten.setdefault(path, (person, []))[1]
        changes.append(lambda profile: replace(change(profile), portrait=person.portrait or profile.portrait))
        return self._write(path)

    def count(self, match: Match, record: str) -> bool:
        """Give a finished deal's people what it has earned them. Returns whether all that is on the disk."""
        setup = match.setup
        people = [] if match.practice else setup.people
        written = [self.change(setup.seats[seat], partial(_after_the_deal, match, seat, record)) for seat in people]
        return all(written)

    def _write(self, path: Path) -> bool:
        if path not in self._unwritten:
            return True
        person = self._unwritten[path][0]
        with take_turn(path):
            stored = self._folder.read(path, read_profile)
            if stored is None and os.path.lexists(path):  # it must not be written over
                if path not in self._folder.passed_over:
                    self._folder.owed[path] = partial(self._write, path)
                return False
            before, fields = stored or (Profile(person.name), {})
            after = self._changed(path, before)
            if stored is None or after != before:
                contents = documents.dump("profile", fields | encode(after))  # fields of a later version are kept
                if not self._folder.write(path, contents, partial(self._write, path)):
                    return False
        del self._unwritten[path]
        return True

    def _changed(self, path: Path, profile: Profile) -> Profile:
        if path in self._unwritten:
            for change in self._unwritten[path][1]:
                profile = change(profile)
        return profile

    def _path(self, name: str) -> Path:
        """A name may hold anything, so only its plain letters are in the file's, with a checksum of the whole."""
        key = person_key(name)
        letters = re.sub("[^a-z0-9]", "", key)[:16] or "person"
        return self._folder.home / "profiles" / f"{letters}-{zlib.crc32(key.encode(errors='replace')):08x}.json"


def read_profile(path: Path) -> tuple[Profile, Fields]:
    """With the fields that it was made of. Raises BadFile."""
    return documents.read(path, "profile", _build)


def _build(fields: Fields) -> tuple[Profile, Fields]:
    profile: Profile = decode(Profile, fields)
    require(0 <= profile.purse < 10**9, "purse")
    for day, results in profile.days.items():
        require(is_day(day) and len(results) <= DAILY_DEALS, f"days.{day}")
        require(all(result.winner in (None, 0, 1) for result in results), f"days.{day}")
    return profile, fields


def _after_the_deal(match: Match, seat: int, record: str, profile: Profile) -> Profile:
    if not match.setup.open_hands:
        profile = profile.with_achievements(achievements.earned(match.history(), match.moves, seat), record)
    if match.setup.day:
        profile = profile.with_daily_result(match.setup.day, match.ordinal, DailyResult(record, match.deal.winner))
    if match.setup.challenge and match.over:
        profile = profile.with_tour_result(tour.result_of(match))
    return profile
