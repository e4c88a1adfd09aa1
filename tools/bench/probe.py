"""Takes one measure inside one checkout, and prints it as JSON: python -m tools.bench.probe FOLDER MEASURE

The measuring code is this checkout's. The game, and the driver that knows its controls, are FOLDER's.
`frames` prints a line for each frame, to see where the time goes. The method is in `tools.bench.window`.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path


def enter(checkout: Path) -> None:
    """Makes imports find this checkout's game and driver. `tools` is a namespace package, so it follows the path."""
    sys.path.insert(0, str(checkout))
    if not (checkout / "tools/drive").is_dir():  # the older layout
        for name in ("driver", "deals", "mouse_play"):
            sys.modules[f"tools.drive.{name}"] = import_module(f"tools.{name}")
    for name in ("conquian_game", "tools.drive.driver"):
        if not Path(import_module(name).__file__ or "").is_relative_to(checkout):
            sys.exit(f"{name} was not imported from {checkout}.")


def size_from(text: str) -> tuple[int, int]:
    width, height = text.split("x")
    return int(width), int(height)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("measure", choices=("frames", "paco", "wake", "memory"))
    parser.add_argument("--size", type=size_from, default="1920x1080")
    parser.add_argument("--tries", type=int, default=8, help="for wake")
    parser.add_argument("--deals", type=int, default=200, help="for memory")
    options = parser.parse_args()

    os.environ.update(SDL_VIDEODRIVER="x11", SDL_FRAMEBUFFER_ACCELERATION="0", PYGAME_HIDE_SUPPORT_PROMPT="1")
    enter(options.folder.resolve())
    from tools.bench import frames, memory, wake  # only now, as they import the game

    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        lines: Iterable[object]
        match options.measure:
            case "frames":
                lines = frames.whole_deal(home, options.size)
            case "paco":
                lines = frames.twelve_seats(home, options.size)
            case "wake":
                lines = wake.delays(home, options.size, options.tries)
            case _:
                lines = memory.sizes(home, options.size, options.deals)
        for line in lines:
            print(json.dumps(line), flush=True)


if __name__ == "__main__":
    main()
