"""Moving what versions before 1.2 kept of people in settings.json and cleared.json to where it now belongs.

Running this twice does no harm, and the old data is removed only once the new is on disk.
"""

import os
import zlib
from dataclasses import dataclass
from pathlib import Path

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import UNNAMED
from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.household import Household, one_of_each_kind
from conquian_game.progress.person import first_facts, id_at
from conquian_game.settings import Settings
from conquian_game.store import documents
from conquian_game.store.codec import decode, field_types
from conquian_game.store.fields_file import FieldsFile, sound_fields
from conquian_game.store.folder import Folder
from conquian_game.store.problems import Cause, Problem
from conquian_game.store.profiles import Profiles


@dataclass(frozen=True)
class Earlier:
    """An Earlier holds the fields of an old settings.json that were not settings."""

    player: Seat | None = None
    setup: Setup | None = None  # the last table
    tables: tuple[Setup, ...] = ()
    family: tuple[Seat, ...] = ()
    lessons_done: tuple[str, ...] = ()  # from before there were profiles
    lessons_carried: bool = False


_MOVED = (*field_types(Earlier), "evening")  # "evening" is dropped, as it is now worked out from the records


def is_due(folder: Folder, settings: FieldsFile[Settings]) -> bool:
    return any(name in settings.stored for name in _MOVED) or os.path.lexists(folder.home / "cleared.json")


def upgrade(
    folder: Folder, settings: FieldsFile[Settings], household: FieldsFile[Household], profiles: Profiles
) -> None:
    fields, bad = sound_fields(Earlier, settings.stored)
    if bad:
        folder.set_aside(Problem(Cause.BAD_SETTING, settings.path, ", ".join(bad)), copy=True)
    earlier = Earlier(**fields)
    cleared = folder.read(folder.home / "cleared.json", _read_cleared)
    lessons = () if earlier.lessons_carried else earlier.lessons_done
    seats = _people_in(earlier) or ([Seat(UNNAMED)] if lessons else [])
    written = []
    for seat in {id_at(seat): seat for seat in reversed(seats)}.values():
        facts = [*first_facts(seat, at=1), *(Fact(Topic.LESSON, id, at=1) for id in lessons)]
        written.append(profiles.note(profiles.people.at(seat), facts))
    for name, ids in (cleared or {}).items():
        key = f"{zlib.crc32(' '.join(ids).encode()):08x}"
        written.append(profiles.credit(Seat(name), [Fact(Topic.CLEARED, key, ids)]))
    if seats and household.value == Household():
        tables = one_of_each_kind(filter(None, (earlier.setup, *earlier.tables)))
        household.value = Household(id_at(seats[0]), tables)
        written.append(household.save(household.value))
    if all(written):
        if any(name in settings.stored for name in _MOVED):
            settings.save(settings.value, without=_MOVED)
        if cleared is not None:
            folder.remove(folder.home / "cleared.json")


def _people_in(earlier: Earlier) -> list[Seat]:
    """Returns the people's seats in the old settings, starting with the person who was playing."""
    seats = [earlier.player._replace(level=None)] if earlier.player else []
    if table := earlier.setup:
        seats += [table.seats[at]._replace(portrait=portraits_of(table.seats)[at]) for at in table.people]
    return [*seats, *(seat for seat in earlier.family if seat.level is None)]


def _read_cleared(path: Path) -> dict[str, tuple[str, ...]]:
    kind = dict[str, tuple[str, ...]]
    return documents.read(path, "cleared", lambda fields: dict(decode(kind, fields.get("people"), "people")))
