"""The data folder: atomic writes, bad files set aside, and every fault reported once instead of raised."""

import errno
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

from conquian_game.match.problems import BadFile, Cause, Problem

T = TypeVar("T")


class Folder:
    def __init__(self, home: Path, report: Callable[[Problem], None]) -> None:
        self.home = home
        self._report = report
        self._reported: set[Problem] = set()
        self._warned = False

    def report(self, problem: Problem) -> None:
        if problem not in self._reported:
            self._reported.add(problem)
            self._report(problem)

    def ids(self, subfolder: str) -> set[str]:
        """The JSON files there, without the suffix."""
        try:
            names = os.listdir(self.home / subfolder)  # noqa: PTH208 - 10,000 Path objects take a visible time
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError:
            self.report(Problem(Cause.UNREADABLE, self.home / subfolder))
            return set()
        return {name[:-5] for name in names if name.endswith(".json") and name[0] != "."}

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """What `reader` makes of the file; None if it is missing or bad."""
        try:
            return reader(path)
        except BadFile as bad:
            if bad.problem.cause is Cause.UNREADABLE:  # perhaps only for now, so it stays where it is
                self.report(bad.problem)
            elif bad.problem.cause is not Cause.MISSING:
                self.set_aside(bad.problem)
            return None

    def set_aside(self, problem: Problem, copy: bool = False) -> bool:
        path, folder = problem.path, self.home / "set-aside"
        try:
            aside = create(folder, path.stem, path.suffix, path.read_bytes()) if copy else _move(path, folder)
        except FileNotFoundError:
            return False  # another copy of the game was quicker, and tells of it
        except OSError:
            aside = None
        self.report(problem._replace(aside=aside))
        return aside is not None

    def write(self, path: Path, contents: bytes) -> bool:
        """Replace the file whole or not at all. The caller has claimed it, so one temporary name is enough."""
        temporary = path.with_suffix(".tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with temporary.open("wb") as file:
                file.write(contents)
                file.flush()
                os.fsync(file.fileno())  # or a flat battery could leave an empty file under the real name
            _replace(temporary, path)
        except OSError as error:
            with suppress(OSError):
                temporary.unlink()
            self._warn(error)
            return False
        return True

    def remove(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
            path.with_suffix(".tmp").unlink(missing_ok=True)
        except OSError as error:
            self._warn(error)

    def _warn(self, error: OSError) -> None:
        if not self._warned:
            self._warned = True
            full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
            self.report(Problem(Cause.DISK_FULL if full else Cause.CANNOT_WRITE, self.home))


def create(folder: Path, stem: str, suffix: str, contents: bytes) -> Path:
    """Write a new file, numbering its name if that is taken."""
    folder.mkdir(parents=True, exist_ok=True)
    while True:
        path = _free_name(folder, stem, suffix)
        try:
            with path.open("xb") as file:
                file.write(contents)
        except FileExistsError:
            continue
        except OSError:
            path.unlink(missing_ok=True)
            raise
        return path


def _move(path: Path, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    return path.rename(_free_name(folder, path.stem, path.suffix))


def _free_name(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _replace(temporary: Path, path: Path) -> None:
    for _ in range(10 if sys.platform == "win32" else 0):  # Windows refuses while a virus scanner reads the file
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)
