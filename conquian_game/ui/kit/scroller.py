"""A window on a page that is taller than it, and how far down that page it is."""

from dataclasses import dataclass
from typing import NamedTuple

from conquian_game.ui.kit.geometry import Box, Point

STEP = 0.4  # of the window's height, for an arrow or a notch of the wheel
PAGE = 0.85
MARGIN = 10  # kept round what is brought into view


@dataclass
class Scrolled:
    """How far a page is scrolled. Each screen keeps its own."""

    down: float = 0


class Scroller(NamedTuple):
    scrolled: Scrolled
    window: Box
    height: float  # of the page

    @property
    def most(self) -> float:
        return max(0, self.height - self.window.h)

    def can_go(self, way: float) -> bool:
        return self.scrolled.down < self.most if way > 0 else self.scrolled.down > 0

    def go_to(self, down: float) -> None:
        self.scrolled.down = min(max(down, 0), self.most)

    def go(self, windows: float) -> None:
        self.go_to(self.scrolled.down + windows * self.window.h)

    def distance_to(self, box: Box) -> float:
        """Returns how far the page must scroll to show `box`, or the top of a box that is too tall."""
        box = box.inset(-MARGIN)
        return min(box.y - self.window.y, max(0, box.bottom - self.window.bottom))

    def reveal(self, box: Box) -> None:
        self.go_to(self.scrolled.down + self.distance_to(box))


class Pan:
    """A drag that moves the page. `gearing` is how far it goes for each point that the pointer goes down."""

    ended = False

    def __init__(self, scroller: Scroller, gearing: float, start: Point) -> None:
        self._scroller = scroller
        self._gearing = gearing
        self._from = scroller.scrolled.down - gearing * start[1]

    def move(self, pointer: Point) -> None:
        self._scroller.go_to(self._from + self._gearing * pointer[1])

    def drop(self) -> None:
        pass

    def cancel(self) -> None:
        pass
