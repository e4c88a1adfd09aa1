"""Printing to streams that may be closed, full, missing or without the letters of a name."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import TextIO


def show(text: str) -> int:
    """Prints a result, and returns the exit status. A closed pipe does not count as a failure."""
    try:
        _write(sys.stdout, text)
    except OSError as error:
        closed_pipe = error.errno == errno.EPIPE or (error.errno == errno.EINVAL and sys.platform == "win32")
        return 0 if closed_pipe else fail(f"the output could not be written: {error.strerror}.")
    return 0


def fail(message: str, status: int = 1) -> int:
    tell(f"conquian: {message}\n")
    return status


def tell(text: str) -> None:
    with suppress(OSError):  # there is nowhere left to report the error
        _write(sys.stderr, text)


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        return
    try:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
        stream.write(text)
        stream.flush()
    except OSError:
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python's own flush at exit fails too
        raise
