"""What a copy is made of, and its limits."""

import re
import zlib
from collections.abc import Generator
from datetime import datetime
from typing import NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")
Work: TypeAlias = Generator[float, None, T]  # yields the share done at each step, then returns its result

SUFFIX = ".conquian"
LABEL = "copy.json"
MAX_MEGABYTES = 512  # packed or unpacked; 100,000 deals unpack to about 160
MOST_FILES = 500_000
PLAIN_ID = r"[\w][\w .()+-]{0,120}"  # a name that every system allows for a file


class Manifest(NamedTuple):
    saved_at: datetime
    files: int  # how many other files the copy has, so that a missing one is noticed


def id_in_a_copy(id: str) -> str:
    """Returns the id of a record or match, or a checksum of it if another system would refuse it as a file name."""
    return id if re.fullmatch(PLAIN_ID, id) else f"{zlib.crc32(id.encode(errors='replace')):08x}"


def finished(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
