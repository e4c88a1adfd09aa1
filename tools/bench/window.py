"""The window's figures for docs/performance.md: python -m tools.bench.window [--against FOLDER] [MEASURE ...]

With --against, this checkout and that one take turns under the same measuring code, and the ratio is this to that.
Needs a black, empty X display of at least 3840x2160, with no window manager. Sound goes to the dummy driver.

- frames: a seeded Mexican deal against Normal, played with the pointer: the deal, the cambio, 3 s of dragging,
  every move and the ending, with three visits each to Settings, the Rules and the review. Twelve-seat Paco is only
  dealt and dragged over. Frames come at 60 a second, and each moves the game's clock by 1/60 s. A frame's time is the
  wall time of input, update, drawing and the flip, until the X server has finished with it. "In play" leaves out the
  visits and a new table's first frame. The frame back from a screen is the first in which the table is drawn again,
  which from Settings and the Rules is under the menu. `tools.bench.probe` lists the frames one by one.
- wake: at a table in the game's own loop, after six to seven idle seconds, from an XTest move onto a button until the
  server has the frame that shows it. Eight tries.
- launch: the median of nine warm starts of main.py, until the middle of the screen changes. A bare pygame window shows
  how much of the time is not the game's.
- idle: the CPU time of the game and its worker over 20 s.
- memory: both processes' resident sizes, shared libraries counted twice, while the mouse plays Expert at 1920x1080.

These run only when named, and take no other checkout:

- frozen: as launch, for what `python -m tools.package` has built and for this checkout.
- aisleriot: the median of nine starts, until X maps its window. Needs xev too.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import TYPE_CHECKING, Any, TypeAlias

import psutil

from tools.bench.xserver import Onlooker
from tools.package.running import BUILD

if TYPE_CHECKING:
    from tools.bench.paced import Frame

Figures: TypeAlias = dict[str, float]

HERE = Path(__file__).resolve().parents[2]
SIZES = ("1920x1080", "3840x2160")
USUAL = ("launch", "frames", "wake", "idle", "memory")
ON_REQUEST = ("frozen", "aisleriot")
STARTS = 9
LATE = 16.7  # milliseconds
GAME = (sys.executable, "main.py")
_BARE_WINDOW = """
import time
import pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("green")
window.flip()
time.sleep(60)
"""
_ENVIRONMENT = {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0", "PYTHONDONTWRITEBYTECODE": ""}


def show(title: str, columns: Sequence[Figures], heads: Sequence[str] = ("this", "other")) -> None:
    compared = len(columns) == 2
    print(f"\n{title:<56}" + "".join(f"{head:>10}" for head in ((*heads, "ratio") if compared else ())))
    for name in columns[0]:
        values = [column[name] for column in columns]
        cells = [f"{value:.2f}" if isinstance(value, float) else str(value) for value in values]
        if compared:
            cells.append(f"{values[0] / values[1]:.2f}" if values[1] else "-")
        print(f"  {name:<54}" + "".join(f"{cell:>10}" for cell in cells), flush=True)


def probe(checkout: Path, *arguments: str) -> list[Any]:
    command = [sys.executable, "-m", "tools.bench.probe", str(checkout), *arguments]
    done = subprocess.run(command, cwd=HERE, env=os.environ | _ENVIRONMENT, stdout=subprocess.PIPE, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def running(command: Sequence[str], folder: Path = HERE) -> Iterator["subprocess.Popen[str]"]:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | _ENVIRONMENT | {"CONQUIAN_HOME": home}
        with subprocess.Popen(
            command, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            try:
                yield process
            finally:
                process.kill()


def frames(checkouts: Sequence[Path], sizes: Sequence[str]) -> None:
    cases = [("Mexican", "frames", size) for size in sizes]
    if SIZES[0] in sizes:
        cases.append(("twelve-seat Paco", "paco", SIZES[0]))
    for name, measure, size in cases:
        runs = [probe(checkout, measure, "--size", size) for checkout in checkouts]
        show(f"frames: {name} at {size}", [_frame_figures(run) for run in runs])
        if len({frozenset(frame["doing"] for frame in run) for run in runs}) > 1:
            print("  The checkouts did not make the same moves, so these figures compare different play.")


def _frame_figures(run: Sequence["Frame"]) -> Figures:
    on_top = [frame for frame in run if frame["screen"] == "TableScreen" and not frame["arrives"]]
    in_play = [frame["ms"] for frame in on_top if frame["drew"] and not frame["doing"].startswith("visit")]
    figures: Figures = {
        "frames in play that drew": len(in_play),
        "their median, ms": median(in_play),
        "their 99th percentile, ms": quantiles(in_play, n=100)[-1],
        f"those over {LATE} ms": sum(ms > LATE for ms in in_play),
        "the median while dragging, ms": median(frame["ms"] for frame in on_top if frame["input"] == "drag"),
        "a new table's first frame, ms": next(frame["ms"] for frame in run if frame["arrives"] == "new"),
    }
    back = [frame for frame in run if frame["arrives"] not in ("", "new")]
    for page in dict.fromkeys(frame["arrives"] for frame in back):
        figures[f"back from the {page}, median, ms"] = median(frame["ms"] for frame in back if frame["arrives"] == page)
    figures["worst at the table, without coming back, ms"] = max(frame["ms"] for frame in on_top)
    if back:
        figures["worst at the table, with coming back, ms"] = max(frame["ms"] for frame in on_top + back)
    return figures


def wake(checkouts: Sequence[Path]) -> None:
    delays: list[list[float]] = [[] for _ in checkouts]
    for _ in range(2):
        for checkout, own in zip(checkouts, delays, strict=True):
            own += probe(checkout, "wake", "--tries", "4")
    show("wake", [{"median, ms": median(own), "worst, ms": max(own)} for own in delays])


def _launch_times(screen: Onlooker, programs: Sequence[tuple[Sequence[str], Path]]) -> list[float]:
    """Returns each one's median in milliseconds. The screen is watched, so that each can run just as it is."""
    middle = screen.size[0] // 2, screen.size[1] // 2
    times: list[list[float]] = [[] for _ in programs]
    for _ in range(1 + STARTS):  # the first only warms the caches
        for (command, folder), own in zip(programs, times, strict=True):
            time.sleep(0.3)  # for the last window to go
            assert not screen.pixel(*middle), "the screen must be black and empty"
            start = time.perf_counter()
            with running(command, folder) as program:
                while not screen.pixel(*middle):
                    assert program.poll() is None, f"{command} did not start in {folder}"
                    time.sleep(0.003)
                own.append(1000 * (time.perf_counter() - start))
    return [median(own[1:]) for own in times]


def launch(checkouts: Sequence[Path], screen: Onlooker) -> None:
    bare_window = (sys.executable, "-c", _BARE_WINDOW), HERE
    bare, *games = _launch_times(screen, [bare_window, *((GAME, checkout) for checkout in checkouts)])
    show("launch", [{"first frame, ms": ms, f"beyond a bare pygame window's {bare:.0f} ms": ms - bare} for ms in games])


def frozen(screen: Onlooker) -> None:
    download = [str(BUILD / "linux/frozen/conquian/conquian")]
    times = _launch_times(screen, [(download, HERE), (GAME, HERE)])
    show("frozen", [{"first frame, ms": ms} for ms in times], ("download", "checkout"))


def aisleriot() -> None:
    times = []
    for _ in range(STARTS):
        with running(("stdbuf", "-oL", "xev", "-root", "-event", "substructure")) as watcher:
            time.sleep(0.3)
            start = time.perf_counter()
            with running(("/usr/games/sol",)):
                next(line for line in watcher.stdout or () if "MapNotify" in line)
                times.append(1000 * (time.perf_counter() - start))
    show("aisleriot", [{"window mapped, ms": median(times)}])


def idle(checkouts: Sequence[Path]) -> None:
    columns: list[Figures] = [{} for _ in checkouts]
    for where, flags in (("the title", ()), ("a table", ("--seats", "human,expert"))):
        for checkout, figures in zip(checkouts, columns, strict=True):
            with running((*GAME, *flags), checkout) as game:
                time.sleep(10)
                before = _cpu_seconds(game.pid)
                time.sleep(20)
                assert game.poll() is None, f"the game in {checkout} has stopped"
                figures[f"at {where}, % of a core"] = 100 * (_cpu_seconds(game.pid) - before) / 20
    show("idle", columns)


def _cpu_seconds(pid: int) -> float:
    game = psutil.Process(pid)
    return float(sum(sum(process.cpu_times()[:2]) for process in (game, *game.children())))


def memory(checkouts: Sequence[Path], deals: int) -> None:
    columns = []
    for checkout in checkouts:
        sizes = probe(checkout, "memory", "--deals", str(deals))
        figures = {f"after deal {size['deals']}, MiB": size["mib"] for size in sizes}
        columns.append(figures | {"the worker's part at the end, MiB": sizes[-1]["worker_mib"]})
    show("memory", columns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", default=USUAL)
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout")
    parser.add_argument("--size", choices=SIZES, help="the only size for frames")
    parser.add_argument("--deals", type=int, default=200, help="for memory")
    options = parser.parse_args()
    if unknown := set(options.measures) - {*USUAL, *ON_REQUEST}:
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    if options.against and not (options.against / "conquian_game").is_dir():
        parser.error(f"{options.against} is not a checkout")

    screen = Onlooker()  # while it is connected, Xvfb does not reset between one window and the next
    if screen.size[0] < 3840 or screen.size[1] < 2160:
        sys.exit("The display must be at least 3840x2160.")
    checkouts = [HERE, options.against.resolve()] if options.against else [HERE]
    measures = {
        "launch": lambda: launch(checkouts, screen),
        "frames": lambda: frames(checkouts, [options.size] if options.size else SIZES),
        "wake": lambda: wake(checkouts),
        "idle": lambda: idle(checkouts),
        "memory": lambda: memory(checkouts, options.deals),
        "frozen": lambda: frozen(screen),
        "aisleriot": aisleriot,
    }
    for name in options.measures:
        screen.move_pointer(0, 0)  # off every control
        measures[name]()


if __name__ == "__main__":
    main()
