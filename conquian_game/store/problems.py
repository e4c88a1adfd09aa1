"""What can go wrong with a file: a cause and its fields, for the interface to put into words."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Cause(Enum):
    MISSING = auto()
    UNREADABLE = auto()
    NOT_A_FILE = auto()
    EMPTY = auto()
    TOO_BIG = auto()  # detail: the limit, in megabytes
    TOO_DEEP = auto()
    NOT_UNICODE = auto()
    NOT_JSON = auto()  # detail: the line
    WRONG_KIND = auto()
    NEWER = auto()
    BAD_VALUE = auto()  # detail: the field
    ILLEGAL_MOVE = auto()  # detail: its number and text
    BAD_SETTING = auto()  # detail: the settings that were reset
    IN_USE = auto()
    DISK_FULL = auto()
    CANNOT_WRITE = auto()
    NOT_EXPORTED = auto()
    NOT_A_COPY = auto()
    DAMAGED_COPY = auto()
    TOO_BIG_UNPACKED = auto()  # detail: the limit, in megabytes
    OUTSIDE = auto()  # detail: the path in the copy
    COPY_NOT_SAVED = auto()
    NAME_TAKEN = auto()
    PARTLY_LOADED = auto()


class Problem(NamedTuple):
    cause: Cause
    path: Path
    detail: str = ""
    aside: Path | None = None  # where the file is now
    mended: bool = False  # a spare, or the finished deals, have taken its place
    whose: str = ""  # the name of the person, if it is a profile


class BadFile(Exception):
    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(cause, path, detail)
        self.problem = Problem(cause, path, detail)


class BadContent(ValueError):
    """A fault in a file's data, raised by code that does not know which file it is reading."""

    def __init__(self, detail: str, cause: Cause = Cause.BAD_VALUE) -> None:
        super().__init__(detail, cause)
        self.detail = detail
        self.cause = cause

    def within(self, where: str | int) -> "BadContent":
        """The same fault, named from further out: `where` is a field's name, or an index in a list."""
        if self.cause is not Cause.BAD_VALUE:
            return self
        outer = f"[{where}]" if isinstance(where, int) else where
        dot = "." if outer and self.detail and not self.detail.startswith("[") else ""
        return BadContent(outer + dot + self.detail)


def require(holds: object, field: str) -> None:
    if not holds:
        raise BadContent(field)
