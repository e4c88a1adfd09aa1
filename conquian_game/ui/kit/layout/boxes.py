"""The nodes that hold others: columns, rows that wrap, grids, and groups on a plate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.ui.kit.layout.node import GAP, Node, Wrapper, is_tall


@dataclass(eq=False, repr=False)
class Container(Node):
    """A node with several children. It leaves out any that is None, and grows if one of them does."""

    entries: Sequence[Node | None]
    gap: float = GAP

    def __post_init__(self) -> None:
        self.children = [entry for entry in self.entries if entry]
        self.grow = self.grow or max((child.grow for child in self.children), default=0)


@dataclass(eq=False, repr=False)
class Column(Container):
    centred: bool = False  # in any height that no child takes; otherwise it starts at the top
    spread: bool = False  # every child has a share of the spare height

    def content_width(self, ui: Canvas) -> float:
        return max((child.least_width(ui) for child in self.children), default=0)

    def content_height(self, ui: Canvas, width: float) -> float:
        return _total([child.height_at(ui, width) for child in self.children], self.gap)

    def paint(self, ui: Canvas, box: Box) -> None:
        least = [child.height_at(ui, box.w) for child in self.children]
        heights = _shared(box.h, least, [child.grow or self.spread for child in self.children], self.gap)
        rest = box.at_most(box.w, _total(heights, self.gap)) if self.centred else box
        for child, height in zip(self.children, heights, strict=True):
            strip, rest = rest.cut_top(height, self.gap)
            child.place(ui, strip)


@dataclass(eq=False, repr=False)
class Row(Container):
    """Children side by side. Those that do not fit go on a new line."""

    backwards: bool = False  # from right to left, for a child that comes first but stands at the right

    def content_width(self, ui: Canvas) -> float:
        return _total([child.least_width(ui) for child in self.children], self.gap)

    def content_height(self, ui: Canvas, width: float) -> float:
        return _total([self._line_height(ui, line, width) for line in self._lines(ui, width)], self.gap)

    def paint(self, ui: Canvas, box: Box) -> None:
        lines = self._lines(ui, box.w)
        growth = [max(child.grow for child in line) for line in lines]
        least = [self._line_height(ui, line, box.w) for line in lines]
        heights = _shared(box.h, least, growth if any(growth) else [1] * len(lines), self.gap)
        for line, height in zip(lines, heights, strict=True):
            strip, box = box.cut_top(height, self.gap)
            widths = self._widths(ui, line, strip.w)
            rest = strip.at_most(_total(widths, self.gap), strip.h)
            for child, width in zip(line, widths, strict=True):
                cell, rest = (rest.cut_right if self.backwards else rest.cut_left)(width, self.gap)
                child.place(ui, cell._replace(w=width))  # exactly as measured, or its words might wrap otherwise

    def _lines(self, ui: Canvas, width: float) -> list[list[Node]]:
        lines: list[list[Node]] = []
        used = math.inf
        for child in self.children:
            needed = child.least_width(ui)
            used += self.gap + needed
            if used > width + 0.01:
                lines.append([])
                used = needed
            lines[-1].append(child)
        return lines

    def _widths(self, ui: Canvas, line: list[Node], width: float) -> list[float]:
        least = [min(child.least_width(ui), width) for child in line]
        return _shared(width, least, [child.stretch for child in line], self.gap)

    def _line_height(self, ui: Canvas, line: list[Node], width: float) -> float:
        return max(child.height_at(ui, own) for child, own in zip(line, self._widths(ui, line, width), strict=True))


class Panes(Row):
    """The main parts of a menu: a row, but one above another in a tall window."""

    def _lines(self, ui: Canvas, width: float) -> list[list[Node]]:
        return [[child] for child in self.children] if is_tall(ui.box.w, ui.box.h) else super()._lines(ui, width)


@dataclass(eq=False, repr=False)
class Grid(Container):
    """Cells of one size, as many across as fit, in rows that are as even as they can be."""

    across: int = 99  # at most
    ragged: bool = False  # a short last row starts at the left, rather than in the middle

    def content_width(self, ui: Canvas) -> float:
        return max((child.least_width(ui) for child in self.children), default=0)

    def content_height(self, ui: Canvas, width: float) -> float:
        rows, cell = self._rows(ui, width)
        return _total([max(child.height_at(ui, cell) for child in row) for row in rows], self.gap)

    def paint(self, ui: Canvas, box: Box) -> None:
        rows, cell = self._rows(ui, box.w)
        least = [max(child.height_at(ui, cell) for child in row) for row in rows]
        for row, height in zip(rows, _shared(box.h, least, [1] * len(rows), self.gap), strict=True):
            strip, box = box.cut_top(height, self.gap)
            used = _total([cell] * len(rows[0] if self.ragged else row), self.gap)
            for at, child in enumerate(row):
                child.place(ui, Box(strip.cx - used / 2 + at * (cell + self.gap), strip.y, cell, height))

    def _rows(self, ui: Canvas, width: float) -> tuple[list[list[Node]], float]:
        """Returns the children row by row, and the width of a cell."""
        count = len(self.children)
        if not count:
            return [], 0
        fitting = max(1, min(self.across, int((width + self.gap) / (self.content_width(ui) + self.gap))))
        across = math.ceil(count / math.ceil(count / fitting))
        cell = min((width + self.gap) / across - self.gap, max(child.widest for child in self.children))
        return [self.children[start : start + across] for start in range(0, count, across)], cell


@dataclass(eq=False, repr=False)
class Either(Wrapper):
    """Shows its child where that fits without wrapping, and otherwise a narrower stand-in."""

    narrow: Node

    def content_width(self, ui: Canvas) -> float:
        return self.narrow.least_width(ui)

    def content_height(self, ui: Canvas, width: float) -> float:
        return self._fitting(ui, width).height_at(ui, width)

    def paint(self, ui: Canvas, box: Box) -> None:
        self._fitting(ui, box.w).place(ui, box)

    def _fitting(self, ui: Canvas, width: float) -> Node:
        return self.child if self.child.least_width(ui) <= width else self.narrow


@dataclass(eq=False, repr=False)
class Group(Wrapper):
    """A child on a rounded plate."""

    fill: str = theme.IVORY
    edge: str = theme.EDGE
    padding: Point = (12, 8)
    line: float = 1

    def content_width(self, ui: Canvas) -> float:
        return self.child.least_width(ui) + 2 * self.padding[0]

    def content_height(self, ui: Canvas, width: float) -> float:
        return self.child.height_at(ui, width - 2 * self.padding[0]) + 2 * self.padding[1]

    def paint(self, ui: Canvas, box: Box) -> None:
        self.paint_plate(ui, box)
        self.child.place(ui, box.inset(*self.padding))

    def paint_plate(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, self.fill, self.edge, radius=12, line=self.line)


def _total(lengths: Sequence[float], gap: float) -> float:
    return sum(lengths) + gap * max(0, len(lengths) - 1)


def _shared(room: float, least: Sequence[float], shares: Sequence[float], gap: float) -> list[float]:
    """Returns each least length with its share of the room that is left over."""
    each = max(0, room - _total(least, gap)) / (sum(shares) or math.inf)
    return [length + each * share for length, share in zip(least, shares, strict=True)]
