"""Rows of text in columns, a page at a time."""

import math
from collections.abc import Sequence
from enum import StrEnum, auto
from functools import partial

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.i18n import _

CELL_MARGIN = 8
HEADING_OVERHANG = 5  # a column of figures is narrower than its label
ARROW_WIDTH = 50
PAGE_NUMBER_WIDTH = 110


class Id(StrEnum):
    PAGE = auto()


def cells(row: Box, shares: Sequence[float]) -> list[Box]:
    unit = row.w / sum(shares)
    columns = (Box(row.x + unit * sum(shares[:at]), row.y, unit * share, row.h) for at, share in enumerate(shares))
    return [column.inset(CELL_MARGIN, 0) for column in columns]


def heading(ui: Canvas, row: Box, shares: Sequence[float], labels: Sequence[str], worded: int) -> None:
    """The first `worded` columns hold words, set left; the rest hold figures."""
    ui.plate(row, theme.COBALT, radius=8)
    for at, (label, cell) in enumerate(zip(labels, cells(row, shares), strict=True)):
        if at < worded:
            ui.text(label, cell, 16, theme.WHITE, "bold", "left")
        else:
            ui.text(label, cell.inset(-HEADING_OVERHANG, 0), 16, theme.WHITE, "bold")


def line(ui: Canvas, row: Box, shares: Sequence[float], texts: Sequence[str], worded: int, shaded: bool) -> None:
    if shaded:
        ui.plate(row, theme.SAND, radius=8)
    for at, (text, cell) in enumerate(zip(texts, cells(row, shares), strict=False)):
        ui.text(text, cell, 18, theme.INK, align="left" if at < worded else "centre", may_cut=True)


def sentence(labels: Sequence[str], texts: Sequence[str]) -> str:
    """A row, for where there is no room for columns."""
    return " · ".join(widgets.with_state(label, text) for label, text in zip(labels, texts, strict=True))


class Pager:
    def __init__(self, size: int, count: int) -> None:
        self.size = size
        self.count = count
        self._page = 0

    @property
    def pages(self) -> int:
        return max(1, math.ceil(self.count / self.size))

    @property
    def page(self) -> int:
        return min(self._page, self.pages - 1)  # the list may have shrunk

    @property
    def shown(self) -> range:
        return range(self.page * self.size, min(self.count, (self.page + 1) * self.size))

    def scroll(self, pages: int) -> None:
        """Unlike the arrows, it stops at either end."""
        self._page = min(max(self.page + pages, 0), self.pages - 1)

    def draw(self, ui: Canvas, room: Box) -> None:
        """Arrows at the left end of the footer, if there is more than a page."""
        if self.pages == 1:
            return
        back, rest = room.cut_bottom(widgets.BUTTON_HEIGHT)[0].cut_left(ARROW_WIDTH)
        number, rest = rest.cut_left(PAGE_NUMBER_WIDTH)
        ui.text(f"{self.page + 1} / {self.pages}", number, 18, theme.INK, "bold")
        widgets.button(ui, (Id.PAGE, -1), back, _("Previous page"), partial(self._turn, -1), sign="left")
        widgets.button(
            ui, (Id.PAGE, 1), rest.cut_left(ARROW_WIDTH)[0], _("Next page"), partial(self._turn, 1), sign="right"
        )

    def flow(self, column: Column) -> None:
        if self.pages > 1:
            self.draw(column.ui, column.row(widgets.BUTTON_HEIGHT))

    def _turn(self, by: int) -> None:
        self._page = (self.page + by) % self.pages
