"""Saving a copy. Every file is read and checked first, so a copy never holds one that would make it fail to load."""

import io
import os
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from conquian_game.match.match import Setup, new_id
from conquian_game.progress.facts import Fact, Facts, Topic, union
from conquian_game.progress.household import Household
from conquian_game.progress.people import People
from conquian_game.progress.person import Person, comes_from_a_name
from conquian_game.settings import PERSONAL, Settings
from conquian_game.store import disk, documents
from conquian_game.store.codec import encode
from conquian_game.store.copies.layout import LABEL, MAX_MEGABYTES, SUFFIX, Manifest, Work, finished, id_in_a_copy
from conquian_game.store.copies.loading import brings_anything
from conquian_game.store.copies.unpacking import unpack
from conquian_game.store.problems import BadFile, Cause
from conquian_game.store.profile_file import dump_profile
from conquian_game.store.records import dump_record
from conquian_game.store.saves import dump_match
from conquian_game.store.store import Store


def save_copy(store: Store) -> Work[Path]:
    """Saves a copy among the player's documents, and returns its path. Raises BadFile."""
    folders = store.export_folders()
    contents = yield from _packed(store, folders[0])
    path = disk.create_in_first(folders, f"Conquian-{datetime.now():%Y-%m-%d}", SUFFIX, contents)
    if path is None:
        raise BadFile(Cause.COPY_NOT_SAVED, folders[0])
    return path


def save_copy_as(store: Store, path: Path) -> Path | None:
    """Saves a copy at `path`, or raises BadFile. Returns the new path of any earlier one kept for holding more."""
    contents = finished(_packed(store, path))
    try:
        if os.path.lexists(path) and not path.is_file():
            raise BadFile(Cause.NOT_A_FILE, path)
        return disk.replace_among_others(path, contents, keep_earlier=_is_worth_keeping(store, path))
    except OSError:
        raise BadFile(Cause.COPY_NOT_SAVED, path) from None


def _is_worth_keeping(store: Store, path: Path) -> bool:
    try:
        return brings_anything(store, finished(unpack(path)))
    except BadFile as bad:
        if bad.problem.cause is Cause.NOT_A_COPY:
            raise BadFile(Cause.NAME_TAKEN, path) from None
        return bad.problem.cause not in (Cause.MISSING, Cause.EMPTY)


def _packed(store: Store, destination: Path) -> Work[bytes]:
    parts = store.parts
    for share in store.counting():
        yield share / 2
    deals = parts.deals()
    saves = [*parts.matches.listed(), *parts.matches.open_elsewhere()]
    people = _with_ids_that_travel(store)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as copy:
        for person in people.ever_known:
            copy.writestr(f"profiles/{_id_of(person)}.json", dump_profile(_facts_of(person, store.settings)))
        for done, deal in enumerate(deals):
            parts.flush()
            if not people.all_removed(deal.seats) and (record := parts.history.load(deal.id)):
                record = replace(record, setup=_travelling(record.setup, people))
                copy.writestr(f"deals/{id_in_a_copy(deal.id)}.json", dump_record(record))
            yield done / len(deals)
        parts.flush()
        for saved in saves:
            if not people.all_removed(saved.setup.seats) and (found := parts.matches.peek(saved.id)):
                match = replace(found[0], setup=_travelling(found[0].setup, people))
                copy.writestr(f"matches/{id_in_a_copy(saved.id)}.json", dump_match(match, found[1]))
        player = people.get(store.people.player().id)
        tables = tuple(_travelling(table, people) for table in store.people.tables())
        household = Household(_id_of(player) if player else "", tables)
        copy.writestr("household.json", documents.dump("household", encode(household)))
        copy.writestr("settings.json", documents.dump("settings", encode(store.settings)))
        copy.writestr(LABEL, documents.dump("copy", encode(Manifest(datetime.now().astimezone(), len(copy.filelist)))))
        if sum(file.file_size for file in copy.filelist) > MAX_MEGABYTES * 2**20:
            raise BadFile(Cause.TOO_BIG_UNPACKED, destination, str(MAX_MEGABYTES))
    return packed.getvalue()


def _with_ids_that_travel(store: Store) -> People:
    """Gives a random id to everyone whose ids all come from a name, as another computer's "Player" is someone else."""
    for person in store.people.everyone().ever_known:
        if all(map(comes_from_a_name, person.ids)):
            store.people.note(person, [Fact(Topic.ALIAS, new_id())])
    return store.people.everyone()


def _id_of(person: Person) -> str:
    return min((id for id in person.ids if not comes_from_a_name(id)), key=lambda id: (id != person.id, id))


def _facts_of(person: Person, computers: Settings) -> Facts:
    """Returns a person's facts, with the computer's settings they rely on. If removed, only enough to name a seat."""
    others = [id for id in sorted(person.ids) if not comes_from_a_name(id) and id != _id_of(person)]
    aliases = [Fact(Topic.ALIAS, id, at=0) for id in others]
    if person.removed:
        return union((fact for fact in person.facts.values() if fact.topic in (Topic.CHOICE, Topic.REMOVED)), aliases)
    changed = [name for name in PERSONAL if getattr(computers, name) != getattr(Settings(), name)]
    defaults = [Fact(Topic.CHOICE, name, getattr(computers, name), 0) for name in changed]
    return union((fact for fact in person.facts.values() if fact.topic is not Topic.ALIAS), aliases, defaults)


def _travelling(setup: Setup, people: People) -> Setup:
    seats = []
    for seat in people.seats_today(setup.seats):
        person = people.get(seat.person)
        seats.append(seat._replace(person=_id_of(person)) if person else seat)
    return replace(setup, seats=tuple(seats))
