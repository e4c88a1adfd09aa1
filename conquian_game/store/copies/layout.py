"""What a copy is made of, and its limits."""

import re
import zlib
from collections.abc import Generator
from datetime import datetime
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[float, None, T]  # gives the share that is done at each step, and then returns its result

SUFFIX = ".conquian"
LABEL = "copy.json"
MAX_MEGABYTES = 512  # packed or unpacked; 100,000 deals unpack to about 160
MOST_FILES = 500_000
PLAIN_ID = r"[\w][\w .()+-]{0,120}"  # a name that every system allows for a file


class Label(NamedTuple):
    saved_at: datetime
    files: int  # beside this one, so that a missing one is noticed


def id_in_a_copy(id: str) -> str:
    """The id of a record or match, unless its file was renamed to something that another system would refuse."""
    return id if re.fullmatch(PLAIN_ID, id) else f"{zlib.crc32(id.encode(errors='replace')):08x}"


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
