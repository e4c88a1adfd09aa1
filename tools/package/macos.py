"""For macOS: the app, in a zip that keeps its links and its signature."""

import platform
from pathlib import Path

from tools.package.freeze import NAME, freeze
from tools.package.running import DIST, Python, emptied, run
from tools.package.trial import try_out


def build(python: Python) -> list[Path]:
    archive = DIST / f"{NAME}-macos-{platform.machine()}.zip"
    run("ditto", "-c", "-k", "--keepParent", freeze(python) / "Conquian.app", archive)

    unpacked = emptied(python.work / "unpacked")
    run("ditto", "-x", "-k", archive, unpacked)
    try_out(archive, python.machine, unpacked / "Conquian.app/Contents/MacOS/conquian")
    return [archive]
