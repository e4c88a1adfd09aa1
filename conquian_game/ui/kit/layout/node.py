"""What every node has: the room that it needs, and how it shares any more."""

import math
from dataclasses import dataclass, field

from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box

GAP = 8
NARROWEST_WIDE = 1.25  # a window's width over its height
ONLY_ALONE = 0.001  # a stretch that keeps its width beside others, but fills a line that it has to itself


@dataclass(eq=False, repr=False, kw_only=True)
class Node:
    """A part of a menu. Its parent gives it a width, asks how tall it must be, and then gives it a box."""

    width: float = 0  # the least that suits it; with 0, what its content needs
    height: float = 0  # the least; its content may need more
    stretch: float = 1  # its share of a row's spare width
    grow: float = 0  # its share of a column's spare height
    widest: float = math.inf  # in a larger box than these two, it stays in the middle
    tallest: float = math.inf
    # A tree lasts for one frame, in which every ancestor asks the same questions.
    _content_width: float | None = field(default=None, init=False)
    _content_heights: dict[float, float] = field(default_factory=dict, init=False)

    def least_width(self, ui: Canvas) -> float:
        """Returns the width below which a row wraps rather than squeeze this node."""
        if not self.width and self._content_width is None:
            self._content_width = self.content_width(ui)
        return self.width or self._content_width or 0

    def height_at(self, ui: Canvas, width: float) -> float:
        width = min(width, self.widest)
        if width not in self._content_heights:
            self._content_heights[width] = self.content_height(ui, width)
        return max(self.height, self._content_heights[width])

    def place(self, ui: Canvas, box: Box) -> None:
        """Paints the node, and adds its controls and texts to the canvas."""
        tallest = max(self.tallest, self.height_at(ui, box.w)) if self.tallest < box.h else box.h
        self.paint(ui, box.at_most(self.widest, tallest))

    def content_width(self, ui: Canvas) -> float:
        return 0

    def content_height(self, ui: Canvas, width: float) -> float:
        return 0

    def paint(self, ui: Canvas, box: Box) -> None:
        """A bare node paints nothing, and serves as a space."""


@dataclass(eq=False, repr=False)
class Wrapper(Node):
    """A node that takes the size of its one child."""

    child: Node

    def __post_init__(self) -> None:
        self.grow = self.grow or self.child.grow

    def content_width(self, ui: Canvas) -> float:
        return self.child.least_width(ui)

    def content_height(self, ui: Canvas, width: float) -> float:
        return self.child.height_at(ui, width)

    def paint(self, ui: Canvas, box: Box) -> None:
        self.child.place(ui, box)


def is_tall(width: float, height: float) -> bool:
    """Returns whether a window is square or upright, so that a menu's panes go one above another."""
    return width < height * NARROWEST_WIDE
