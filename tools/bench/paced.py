"""A driver that plays in real time, as a person does, and times every frame."""

import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, TypedDict

from conquian_game.ui.routes import Route
from tools.bench.xserver import WindowConnection
from tools.drive.driver import Driver

Point: TypeAlias = tuple[float, float]  # not imported, as its module differs between checkouts

FRAME = 1 / 60
POINTER_STEP = 70  # points a frame
PATIENCE = 120  # seconds


class Frame(TypedDict):
    at: float  # on the game's clock
    ms: float
    cpu_ms: float  # of the main thread. The rest is waiting: for the X server, another thread or a core
    drew: bool
    doing: str  # the step of the script
    input: str
    screen: str  # the topmost
    activity: str  # the table's, if it is topmost
    arrives: str  # in the table's first frame "new"; in its first after another screen, that screen's name


class PacedDriver(Driver):
    def __init__(self, home: Path, size: tuple[int, int]) -> None:
        self.frames: list[Frame] = []
        self.doing = "title"
        self._input = ""
        self._pointer: Point = (0, 0)
        self._server: WindowConnection | None = None
        super().__init__(home, size, real_time=True)
        self.app.display.window.position = (0, 0)  # the server would skip what lies off the screen
        self._server = WindowConnection(self.app.display.window)

    def frame(self, seconds: float = 0, route: Route | None = None) -> None:
        """Runs one frame, which follows `route` first. Whatever jump the plain driver asks for is ignored."""
        self.now = len(self.frames) * FRAME
        start, cpu_start = time.perf_counter(), time.thread_time()
        if route is not None:
            self.app.go(route)
        drew = self.app.frame()
        if drew and self._server:
            self._server.sync()
        spent, cpu = time.perf_counter() - start, time.thread_time() - cpu_start
        screen = type(self.app.screen).__name__
        self.frames.append(
            Frame(
                at=round(self.now, 3),
                ms=round(1000 * spent, 2),
                cpu_ms=round(1000 * cpu, 2),
                drew=drew,
                doing=self.doing,
                input=self._input,
                screen=screen,
                activity=self.table.description.activity.name.lower() if screen == "TableScreen" else "",
                arrives="",
            )
        )
        self._input = ""
        time.sleep(max(0, start + FRAME - time.perf_counter()))

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self.frame()

    def wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.perf_counter() + PATIENCE
        while not condition():
            assert time.perf_counter() < deadline, f"stuck at {self.frames[-1]}"
            self.frame()

    def settle(self) -> None:
        self.frame()
        self.wait_for(lambda: self.waiting and not self.table.motion.moving)

    def point_at(self, point: Point, held: bool = False) -> None:
        """Moves the pointer there in steps, so that all it passes over is drawn."""
        (x, y), steps = self._pointer, math.ceil(math.dist(self._pointer, point) / POINTER_STEP)
        for step in range(1, steps + 1):
            self._input = "drag" if held else "point"
            super().point_at((x + (point[0] - x) * step / steps, y + (point[1] - y) * step / steps), held)
        self._pointer = point

    def press(self, point: Point) -> None:
        self.point_at(point)
        self._input = "press"
        super().press(point)
        self.wait(0.05)

    def release(self, point: Point) -> None:
        self._input = "release"
        super().release(point)
