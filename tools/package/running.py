"""Where a build works, and how it runs programs: directly, or through Wine."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build"
DIST = ROOT / "dist"
PATIENCE = 900  # seconds


class Stop(Exception):
    """The build cannot go on, and the text says why."""


class Machine(NamedTuple):
    """The system that a download is for."""

    through: tuple[str, ...] = ()  # the command that runs its programs here, if they need one
    env: Mapping[str, str] = os.environ

    def path(self, path: Path) -> str:
        """As its programs write it."""
        return "Z:" + str(path).replace("/", "\\") if self.through else str(path)

    def run(self, *command: str | Path) -> str:
        """What the command printed."""
        words = [*self.through, *map(str, command)]
        try:
            done = subprocess.run(words, env=self.env, input=b"", capture_output=True, timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            raise Stop(f"This did not end in {PATIENCE} seconds: {' '.join(words)}") from None
        if done.returncode:
            said = (done.stdout + done.stderr).decode(errors="replace")
            raise Stop(f"{said}\nThis ended with status {done.returncode}: {' '.join(words)}")
        return done.stdout.decode(errors="replace")


class Python(NamedTuple):
    """One that has the game installed."""

    machine: Machine
    program: Path
    work: Path  # a folder for what is built with it


run = Machine().run


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
