"""PyInstaller's part: the game, a Python and their libraries, in one folder.

A single file would unpack itself at every launch.
"""

import sys
from pathlib import Path

from conquian_game import __version__
from tools.package.icons import write_icons
from tools.package.running import BUILD, HERE, ROOT, Machine, Python, emptied, run

NAME = f"conquian-{__version__}"


def fresh_python() -> Python:
    """With a wheel of the game and nothing spare, so that only what a player needs can be bundled."""
    print("Installing the game in a fresh Python")
    work = emptied(BUILD / sys.platform)
    run(sys.executable, "-m", "venv", work / "python")
    program = work / "python" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    run(program, "-m", "pip", "install", f"{ROOT}[speech,freeze]")
    return Python(Machine(), program, work)


def freeze(python: Python) -> Path:
    """The folder in which the spec has left its results."""
    print("Freezing")
    path = python.machine.path
    frozen, scratch = emptied(python.work / "frozen"), emptied(python.work / "scratch")
    write_icons(emptied(python.work / "icons"))
    folders = "--distpath", path(frozen), "--workpath", path(scratch)
    spec = path(HERE / "freezing" / "conquian.spec")
    # With -P the checkout is not on the path, and the wheel is what gets frozen.
    python.machine.run(python.program, "-P", "-m", "PyInstaller", *folders, spec, "--", path(python.work))
    return frozen
