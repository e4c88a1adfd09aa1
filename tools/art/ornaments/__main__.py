"""Writes the ornaments to disk."""

import argparse
from pathlib import Path

from tools.art.ornaments import drawings

ROOM = Path(__file__).resolve().parents[3] / "assets" / "room"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.ornaments", description="Draw the room's ornaments.")
    parser.add_argument("--out", type=Path, default=ROOM, help="folder to write to (default: assets/room)")
    folder: Path = parser.parse_args().out
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in drawings().items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
