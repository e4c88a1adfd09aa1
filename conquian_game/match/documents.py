"""The envelope of every file: JSON that names its format and version, read however an editor saved it."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from conquian_game.match.migrations import STEPS, Fields, migrated, newest
from conquian_game.match.problems import BadContent, BadFile, Cause, require

T = TypeVar("T")

MAX_MEGABYTES = 8
MAX_DEPTH = 20

_as_json = json.JSONEncoder(ensure_ascii=False).encode


def dump(kind: str, fields: Fields) -> bytes:
    """A field to a line, and a move to a line, so that a person can read it."""
    lines = []
    fields = {"format": f"conquian-{kind}", "version": newest(kind), **fields}
    for name, value in fields.items():
        listed = kind != "settings" and name in ("moves", "results") and value
        text = "[\n    " + ",\n    ".join(map(_as_json, value)) + "\n  ]" if listed else _as_json(value)
        lines.append(f"  {_as_json(name)}: {text}")
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode(errors="backslashreplace")


def read(path: Path, kind: str, build: Callable[[Fields], T]) -> T:
    """What `build` makes of the file's fields, once they are those of the newest version. Any fault is a BadFile."""
    with _naming(path):
        found, version, fields = _unwrapped(_parse(_contents(path)), kind)
        return build(migrated(found, version, fields))


def label(path: Path) -> tuple[str, int]:
    """The kind and version that a file says it has. Raises BadFile."""
    with _naming(path):
        return _unwrapped(_parse(_contents(path)), *STEPS)[:2]


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except BadContent as fault:
        raise BadFile(fault.cause, path, fault.detail) from None


def _contents(path: Path) -> bytes:
    limit = MAX_MEGABYTES * 2**20
    try:
        size = path.stat().st_size
        if not path.is_file():  # opening a pipe would wait for ever
            raise BadContent("", Cause.NOT_A_FILE)
        if size > limit:
            raise BadContent("", Cause.TOO_BIG)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        raise BadContent("", Cause.MISSING) from None
    except OSError:
        raise BadContent("", Cause.UNREADABLE) from None


def _parse(contents: bytes) -> object:
    try:
        text = contents.decode(json.detect_encoding(contents))
    except UnicodeDecodeError:
        text = contents.decode("cp1252", "replace")  # what Windows editors call ANSI
    if not text.strip():
        raise BadContent("", Cause.EMPTY)
    try:
        data = json.loads(text, parse_float=_number)
    except RecursionError:
        raise BadContent("", Cause.TOO_DEEP) from None
    except ValueError as error:
        raise BadContent(str(getattr(error, "lineno", 1)), Cause.NOT_JSON) from None
    level = [data]
    for _ in range(MAX_DEPTH):
        inside = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [item for items in inside for item in items if isinstance(item, dict | list)]
        if not level:
            return data
    raise BadContent("", Cause.TOO_DEEP)


def _number(text: str) -> float:
    """Some tools write 2 as 2.0. A huge one has lost its last digits, and stays a float so as to be refused."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _unwrapped(data: object, *kinds: str) -> tuple[str, int, Fields]:
    if not isinstance(data, dict) or data.get("format") not in [f"conquian-{kind}" for kind in kinds]:
        raise BadContent("", Cause.WRONG_KIND)
    kind = data.pop("format").removeprefix("conquian-")
    version = data.pop("version", None)
    require(type(version) is int and version >= 1, "version")
    return kind, version, data
