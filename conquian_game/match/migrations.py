"""How the fields of an older file become those of the newest version.

A new field with a default needs nothing here. Any other change of format adds a step, and with it a version.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from conquian_game.match.problems import BadContent, Cause

Fields: TypeAlias = dict[str, Any]

_PACES = {False: "every", True: "choices"}


def _pace_for_auto_pass(settings: Fields) -> Fields:
    """Both settings of "pass for me" keep their meaning. A bad one becomes a bad pace, and is reported as such."""
    settings = dict(settings)
    if "auto_pass" in settings:
        auto_pass = settings.pop("auto_pass")
        settings["pace"] = _PACES[auto_pass] if isinstance(auto_pass, bool) else auto_pass
    return settings


# For each kind of file: the step from version 1 to 2, then that from 2 to 3, and so on.
STEPS: dict[str, list[Callable[[Fields], Fields]]] = {
    "settings": [_pace_for_auto_pass],
    "match": [],
    "deal": [],
    "cleared": [],
    "profile": [],
}


def newest(kind: str) -> int:
    return len(STEPS[kind]) + 1


def migrated(kind: str, version: int, fields: Fields) -> Fields:
    if version > newest(kind):
        raise BadContent("", Cause.NEWER)
    for step in STEPS[kind][version - 1 :]:
        try:
            fields = step(fields)
        except (LookupError, TypeError, ValueError, AttributeError):  # so that a step may take its file to be sound
            raise BadContent("version") from None
    return fields
