"""Version 1.0.0 set aside the files of newer versions as if they were damaged. This puts them back."""

import os
import re
from contextlib import suppress
from pathlib import Path

from conquian_game.match import documents
from conquian_game.match.folder import SET_ASIDE, Folder
from conquian_game.match.problems import BadFile, Cause
from conquian_game.match.records import read_record
from conquian_game.match.saves import read_match
from conquian_game.match.settings_file import read_settings

_READERS = {"settings": read_settings, "match": read_match, "deal": read_record}
_SUBFOLDERS = {"settings": "", "match": "matches", "deal": "deals"}
# A name that the game gave, and the number that it got if it was set aside twice.
_NAME = re.compile(r"(settings|[0-9a-f]{16}(?:-\d{4,}-[0-9a-f]{8})?)(?:-(\d+))?")


def bring_back(folder: Folder) -> None:
    """Of two with one name the later comes back, and none comes back over a file that has taken its place."""
    for stem in sorted(folder.ids(SET_ASIDE), key=_times_set_aside, reverse=True):
        path = folder.home / SET_ASIDE / f"{stem}.json"
        if kind := _kind_if_newer(path):
            place = folder.home / _SUBFOLDERS[kind] / f"{_first_name(stem)}.json"
            if not os.path.lexists(place):
                with suppress(OSError):  # the next launch tries again
                    place.parent.mkdir(exist_ok=True)
                    path.rename(place)


def _first_name(stem: str) -> str:
    name = _NAME.fullmatch(stem)
    return name[1] if name else stem


def _times_set_aside(stem: str) -> int:
    name = _NAME.fullmatch(stem)
    return int(name[2]) if name and name[2] else 1


def _kind_if_newer(path: Path) -> str | None:
    """None for a file that 1.0.0 could have read, or that this version finds damaged."""
    try:
        kind, version = documents.label(path)
    except BadFile:
        return None
    if version == 1 or kind not in _READERS:
        return None
    try:
        _READERS[kind](path)
    except BadFile as bad:
        return kind if bad.problem.cause is Cause.NEWER else None
    return None if kind == "settings" else kind  # settings that can be read are here as the copy of a bad value
