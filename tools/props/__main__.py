"""Remake the props in assets/props, or draw contact sheets of them."""

import argparse
from pathlib import Path

from tools.deck.files import write

from .files import PROPS, compose
from .sheet import write_sheets


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.props", description=__doc__)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--out", type=Path, default=PROPS, metavar="DIR", help="write the SVG files here instead")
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


if __name__ == "__main__":
    main()
