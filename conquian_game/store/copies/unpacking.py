"""Reading a copy, and checking all of it before any is used. No path in it is ever written to."""

import io
import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from conquian_game.match.match import Match, PersonId
from conquian_game.progress.facts import Facts
from conquian_game.progress.household import Household
from conquian_game.progress.people import People
from conquian_game.progress.statistics import DealSummary
from conquian_game.settings import Settings
from conquian_game.store import documents
from conquian_game.store.codec import decode
from conquian_game.store.copies.layout import LABEL, MAX_MEGABYTES, MOST_FILES, PLAIN_ID, Manifest, Work
from conquian_game.store.fields_file import sound_fields
from conquian_game.store.migrations import Fields
from conquian_game.store.problems import BadFile, Cause, require
from conquian_game.store.profile_file import build_profile
from conquian_game.store.records import build_record
from conquian_game.store.saves import build_match

T = TypeVar("T")

_OURS = re.compile(rf"(?:(profiles|deals|matches)/({PLAIN_ID})|(settings|household))\.json")
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, ValueError, OverflowError, RuntimeError, OSError)


@dataclass
class Copy:
    path: Path
    archive: ZipFile  # held in memory, so that a memory stick may be pulled out
    saved_at: datetime
    people: People = field(default_factory=lambda: People({}))
    deals: list[DealSummary] = field(default_factory=list)
    matches: list[tuple[Match, datetime]] = field(default_factory=list)
    settings: Settings = field(default_factory=Settings)
    household: Household = field(default_factory=Household)

    def record_file(self, id: str) -> bytes:
        return self.archive.read(f"deals/{id}.json")


def unpack(path: Path) -> Work[Copy]:
    """Reads and checks the copy at `path`, yielding the share done. Raises BadFile at the first fault."""
    archive = _opened(path)
    label: Manifest = _read(archive, path, archive.getinfo(LABEL), "copy", partial(decode, Manifest))
    files = [(info, name) for info in archive.infolist() if (name := _OURS.fullmatch(info.filename))]
    if not label.files == len(files) == len({info.filename.lower() for info, _name in files}):
        raise BadFile(Cause.DAMAGED_COPY, path)
    copy = Copy(path, archive, label.saved_at)
    profiles = {}
    for done, (info, name) in enumerate(files):
        id = name[2]
        match name[1] or name[3]:
            case "profiles":
                profiles[id] = _read(archive, path, info, "profile", partial(_profile, id))
            case "deals":
                copy.deals.append(DealSummary.of(id, _read(archive, path, info, "deal", build_record)))
            case "matches":
                copy.matches.append(_read(archive, path, info, "match", partial(build_match, id=id)))
            case "settings":
                copy.settings = _read(archive, path, info, "settings", partial(_whole, Settings))
            case "household":
                copy.household = _read(archive, path, info, "household", partial(_whole, Household))
        yield done / len(files)
    copy.people = People(profiles)
    return copy


def _opened(path: Path) -> ZipFile:
    contents = documents.contents_of(path, MAX_MEGABYTES)
    if not contents:
        raise BadFile(Cause.EMPTY, path)
    try:
        archive = ZipFile(io.BytesIO(contents))
    except _ZIP_FAULTS:
        was_a_copy = contents.startswith((b"PK", b"\0\0\0\0"))
        raise BadFile(Cause.DAMAGED_COPY if was_a_copy else Cause.NOT_A_COPY, path) from None
    for info in archive.infolist():
        inside = PureWindowsPath(info.filename)  # a Windows path accepts either slash, and knows drives
        if inside.anchor or ".." in inside.parts:
            raise BadFile(Cause.OUTSIDE, path, info.filename[:100])
    if len(archive.filelist) > MOST_FILES or sum(info.file_size for info in archive.filelist) > MAX_MEGABYTES * 2**20:
        raise BadFile(Cause.TOO_BIG_UNPACKED, path, str(MAX_MEGABYTES))
    if LABEL not in archive.namelist():
        raise BadFile(Cause.NOT_A_COPY, path)
    return archive


def _read(archive: ZipFile, path: Path, info: ZipInfo, kind: str, build: Callable[[Fields], T]) -> T:
    megabytes = documents.megabytes_for(kind)
    if info.file_size > megabytes * 2**20:
        raise BadFile(Cause.TOO_BIG, path / info.filename, str(megabytes))
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # other methods unpack without a size limit
        raise BadFile(Cause.DAMAGED_COPY, path)
    try:
        with archive.open(info) as file:
            contents = file.read(info.file_size + 1)  # bounded by the claimed size, but far enough to test the checksum
    except _ZIP_FAULTS:
        raise BadFile(Cause.DAMAGED_COPY, path) from None
    return documents.parse(contents, path / info.filename, kind, build)


def _profile(id: str, fields: Fields) -> Facts:
    decode(PersonId, id, "id")
    return build_profile(fields)


def _whole(kind: type, fields: Fields) -> Any:
    values, bad = sound_fields(kind, fields)
    require(not bad, ", ".join(bad))
    return kind(**values)
