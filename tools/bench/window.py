"""Launch, frame, idle and memory figures for docs/performance.md: python -m tools.bench.window [MEASURE ...]

Needs an X display of at least 3840x2160, with nothing on it. `launch` needs xev and Aisleriot too, and `frozen` what
`python -m tools.package` has built.

The figures are the middle of three runs, with the dummy audio driver.

- launch: the median of nine warm starts, until the title is drawn at 1920x1080. Aisleriot 3.22 is timed until X maps
  its 800x600 window, and a bare pygame window shows how much of the time is not the game's.
- frozen: the download and the checkout, each until the middle of the screen changes.
- frames: the wall time of input, update, drawing and the flip in each frame that drew, while four new tables are dealt
  and a card is dragged over each for three seconds.
- idle: the CPU time of the game and its worker over 20 s.
- memory: both processes' resident sizes, shared libraries counted twice, while the mouse plays Expert at 1920x1080.
"""

import ctypes
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from conquian_game.ui import routes
from tools.drive.deals import seeded, setup_for
from tools.drive.driver import Driver
from tools.drive.mouse_play import decisions, sit_down
from tools.package.running import BUILD

_ANNOUNCE_FIRST_FRAME = """
from conquian_game.cli import main
import conquian_game.ui.shell.display as display
present = display.Display.present
def announced(self):
    present(self)
    print("drawn", flush=True)
display.Display.present = announced
main([])
"""
_BARE_WINDOW = """
import os
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as the game does
import pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("green")
window.flip()
print("drawn", flush=True)
"""


@contextmanager
def running(*command: str) -> Iterator["subprocess.Popen[str]"]:
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"CONQUIAN_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
        with subprocess.Popen(
            command, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        ) as process:
            try:
                yield process
            finally:
                process.kill()


def _until(process: "subprocess.Popen[str]", word: str) -> None:
    next(line for line in process.stdout or () if word in line)


def launch() -> None:
    ours: list[float] = []
    bare: list[float] = []
    theirs = []
    for _ in range(9):
        for script, times in ((_ANNOUNCE_FIRST_FRAME, ours), (_BARE_WINDOW, bare)):
            start = time.perf_counter()
            with running(sys.executable, "-c", script) as game:
                _until(game, "drawn")
                times.append(time.perf_counter() - start)
        with running("stdbuf", "-oL", "xev", "-root", "-event", "substructure") as watcher:
            time.sleep(0.3)
            start = time.perf_counter()
            with running("/usr/games/sol"):
                _until(watcher, "MapNotify")
                theirs.append(time.perf_counter() - start)
    for name, seconds in (("our first frame", ours), ("a bare pygame window", bare), ("Aisleriot's window", theirs)):
        print(f"launch to {name}: median {statistics.median(seconds):.2f} s, first run {seconds[0]:.2f} s")


def _middle_pixel() -> Callable[[], int]:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(None))
    root, all_planes, z_pixmap = ctypes.c_ulong(x11.XDefaultRootWindow(display)), ctypes.c_ulong(-1), 2

    def read() -> int:
        image = ctypes.c_void_p(x11.XGetImage(display, root, 1920, 1080, 1, 1, all_planes, z_pixmap))
        pixel: int = x11.XGetPixel(image, 0, 0)
        x11.XDestroyImage(image)
        return pixel

    return read


def frozen() -> None:
    """A download cannot be made to announce its first frame, so the screen is watched for it."""
    pixel = _middle_pixel()
    commands = {"download": [str(BUILD / "linux/frozen/conquian/conquian")], "checkout": [sys.executable, "main.py"]}
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(9):
        for name, command in commands.items():
            while pixel():
                time.sleep(0.1)
            start = time.perf_counter()
            with running(*command) as game:
                while not pixel():
                    assert game.poll() is None, f"the {name} did not start"
                    time.sleep(0.003)
                times[name].append(time.perf_counter() - start)
    for name, seconds in times.items():
        print(f"launch of the {name}: median {statistics.median(seconds):.2f} s")


@contextmanager
def _game(size: tuple[int, int]) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as home:
        game = Driver(Path(home), size, real_time=True)
        try:
            yield game
        finally:
            game.close()


def _frame_work(size: tuple[int, int], seats: str, variant: str) -> list[float]:
    """Milliseconds in each frame that drew, at 60 frames a second, from the first frame of a new table on."""
    spent = []
    with _game(size) as game:
        frame = game.app.frame

        def timed() -> bool:
            start = time.perf_counter()
            if drew := frame():
                spent.append(1000 * (time.perf_counter() - start))
            game.now += 1 / 60
            time.sleep(max(0, start + 1 / 60 - time.perf_counter()))
            return drew

        game.app.frame = timed  # type: ignore[method-assign]
        for seed in range(4):
            game.app.go(routes.Play(seeded(setup_for(seats, variant), seed)))
            while not game.waiting:
                game.frame()
            hand = game.table.scene.zones.hand
            pointer = game.hold(("card", game.state.hand[2]), hand.centre)
            for step in range(180):  # along the hand, whose cards make room, and up over the table
                rise = max(0, -math.sin(step / 18)) * 330
                game.point_at(pointer := (hand.cx + 300 * math.cos(step / 18), hand.cy - rise), held=True)
            game.release(pointer)
    return spent


def frames() -> None:
    for size, seats, variant in (
        ((1920, 1080), "human normal", "mexican"),
        ((3840, 2160), "human normal", "mexican"),
        ((1920, 1080), "human" + " normal" * 11, "paco"),
    ):
        spent = _frame_work(size, seats, variant)
        cuts = statistics.quantiles(spent, n=100)
        figures = f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, worst {max(spent):.0f} ms"
        print(f"{variant} at {size}, {len(spent)} frames: {figures}")


def _family(pid: int) -> list[psutil.Process]:
    return [psutil.Process(pid), *psutil.Process(pid).children()]


def idle() -> None:
    for screen, flags in (("title", ()), ("table", ("--seats", "human,expert"))):
        with running(sys.executable, "main.py", *flags) as game:
            time.sleep(10)
            before = sum(sum(process.cpu_times()[:2]) for process in _family(game.pid))
            time.sleep(20)
            used = sum(sum(process.cpu_times()[:2]) for process in _family(game.pid)) - before
            print(f"waiting at the {screen}: {100 * used / 20:.2f}% of a core")


def memory() -> None:
    with _game((1920, 1080)) as game:
        game.app.change(speed="fast")
        sit_down(game, seeded(setup_for("human expert"), 1))
        for deal in range(1, 201):
            list(decisions(game, "greedy"))
            if deal in (1, 10, 50, 100, 150, 200):
                sizes = [process.memory_info().rss / 2**20 for process in _family(os.getpid())]
                print(
                    f"after {deal} deals: {sum(sizes):.0f} MiB resident, the worker's {sum(sizes[1:]):.0f} included",
                    flush=True,
                )
            game.click("next")


if __name__ == "__main__":
    measures = {"launch": launch, "frozen": frozen, "frames": frames, "idle": idle, "memory": memory}
    for name in sys.argv[1:]:
        measures[name]()
    for name in () if sys.argv[1:] else measures:  # each in a process of its own, so that none inherits memory
        subprocess.run([sys.executable, "-m", "tools.bench.window", name], check=True)
