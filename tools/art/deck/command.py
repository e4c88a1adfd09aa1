"""The command line that the deck, the portraits and the props share."""

import argparse
from collections.abc import Callable
from pathlib import Path

from .files import write

Files = dict[str, str]


def remake(tool: str, folder: Path, compose: Callable[[], Files], write_sheets: Callable[[Files, Path], None]) -> None:
    about = f"Remake the drawings in assets/{folder.name}, or draw contact sheets of them."
    parser = argparse.ArgumentParser(prog=f"python -m tools.art.{tool}", description=about)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--out", type=Path, default=folder, metavar="DIR", help="write the SVG files here instead")
    output.add_argument("--sheet", type=Path, metavar="DIR", help="write PNG contact sheets here, and no SVG files")
    arguments = parser.parse_args()
    files = compose()
    try:
        if arguments.sheet:
            write_sheets(files, arguments.sheet)
        else:
            write(files, arguments.out)
    except OSError as error:
        parser.exit(1, f"{parser.prog}: {error}\n")
