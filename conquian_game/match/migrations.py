"""How the fields of an older file become those of the newest version.

A new field with a default needs nothing here. Any other change of format adds a step, and with it a version.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from conquian_game.match.problems import BadContent, Cause

Fields: TypeAlias = dict[str, Any]

# For each kind of file: the step from version 1 to 2, then that from 2 to 3, and so on.
STEPS: dict[str, list[Callable[[Fields], Fields]]] = {"settings": [], "match": [], "deal": [], "cleared": []}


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
