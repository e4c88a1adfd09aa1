"""The data folder. Bad files are set aside, refused writes are owed, and every fault is reported instead of raised."""

import errno
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias, TypeVar

from conquian_game.store import disk
from conquian_game.store.problems import BadFile, Cause, Problem

T = TypeVar("T")
Retry: TypeAlias = Callable[[], object]

SET_ASIDE = "set-aside"
SPARE = "spare"


class Folder:
    def __init__(self, home: Path, report: Callable[[Problem], None]) -> None:
        self.home = home
        self.owed: dict[Path, Retry] = {}  # what the disk has refused, and how to try it again
        self.passed_over: set[Path] = set()  # files that cannot be used, yet stay where they are
        self.newer: set[Path] = set()  # those of them that a newer version wrote
        self.damaged: dict[Path, Path] = {}  # the files that have been set aside, and where each is now
        self.mended: set[Path] = set()  # files that a spare or the finished deals have put back
        self._report = report
        self._reported: set[Problem | Cause] = set()
        self._outage = False

    def report(self, problem: Problem, asked: bool = False) -> None:
        """Once, and once for all newer files together; but a player who has `asked` for a file is always answered."""
        matter = Cause.NEWER if problem.cause is Cause.NEWER else problem
        if asked or matter not in self._reported:
            self._reported.add(matter)
            self._report(problem)

    def spare_of(self, path: Path) -> Path:
        """Where the second copy of a file is kept."""
        return self.home / SPARE / path.relative_to(self.home)

    def ids(self, subfolder: str, suffix: str = ".json") -> set[str]:
        """The files there that may be of use, without the suffix."""
        folder = self.home / subfolder
        try:
            names = os.listdir(folder)  # noqa: PTH208 - 10,000 Path objects take a visible time
        except (FileNotFoundError, NotADirectoryError):
            return set()
        except OSError:
            if not os.path.isfile(folder):  # noqa: PTH113 - never raises. Wine has another error for a file.
                self.report(Problem(Cause.UNREADABLE, folder))
            return set()
        ids = {name.removesuffix(suffix) for name in names if name.endswith(suffix) and name[0] != "."}
        return ids - {path.stem for path in self.passed_over if path.parent == folder}

    def read(self, path: Path, reader: Callable[[Path], T], asked: bool = False) -> T | None:
        """What `reader` makes of the file; None if it is missing or bad."""
        try:
            return reader(path)
        except BadFile as bad:
            problem = bad.problem
        match problem.cause:
            case Cause.MISSING:
                if asked:
                    self.report(problem, asked)
            case Cause.UNREADABLE:  # perhaps only for now
                self.report(problem, asked)
            case Cause.NEWER:  # the version that wrote it must find it again
                self.newer.add(path)
                self.passed_over.add(path)
                self.report(problem, asked)
            case _:
                if not self.set_aside(problem) and os.path.lexists(path):
                    self.passed_over.add(path)
        return None

    def set_aside(self, problem: Problem, copy: bool = False) -> bool:
        path = problem.path
        folder = self.home / SET_ASIDE
        try:
            aside = disk.create(folder, path.stem, path.suffix, path.read_bytes()) if copy else disk.move(path, folder)
        except FileNotFoundError:
            return False  # another copy of the game was quicker, and tells of it
        except OSError:
            aside = None
        if aside:
            self.damaged[path] = aside
        self.report(problem._replace(aside=aside))
        return aside is not None

    def write(self, path: Path, contents: bytes, retry: Retry) -> bool:
        """Whether the file is written. If not, `catch_up` will call `retry`."""
        return self._attempt(path, partial(disk.replace, path, contents), retry)

    def remove(self, path: Path) -> bool:
        return self._attempt(path, partial(disk.remove, path), partial(self.remove, path))

    def catch_up(self) -> None:
        """Try again all that is owed. An outage lasts until nothing is, even if small files get through."""
        for path in list(self.owed):
            if retry := self.owed.pop(path, None):
                retry()
        self._outage = bool(self.owed)

    def _attempt(self, path: Path, change: Callable[[], None], retry: Retry) -> bool:
        try:
            change()
        except OSError as error:
            self.owed[path] = retry
            if not self._outage:
                self._outage = True
                full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
                self._report(Problem(Cause.DISK_FULL if full else Cause.CANNOT_WRITE, self.home))
            return False
        self.owed.pop(path, None)
        return True
