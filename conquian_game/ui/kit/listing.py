"""Rows of text in columns, a page at a time."""

from collections.abc import Sequence
from functools import partial

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas


def cells(row: Box, shares: Sequence[float]) -> list[Box]:
    unit = row.w / sum(shares)
    return [
        Box(row.x + unit * sum(shares[:at]), row.y, unit * share, row.h).inset(8, 0) for at, share in enumerate(shares)
    ]


def heading(
    ui: Canvas, row: Box, shares: Sequence[float], labels: Sequence[str], worded: int, may_cut: bool = False
) -> None:
    """The first `worded` columns hold words, set left; the rest hold figures."""
    ui.plate(row, theme.COBALT, radius=8)
    for at, (label, cell) in enumerate(zip(labels, cells(row, shares), strict=True)):
        ui.text(
            label,
            cell.inset(-5 * (at >= worded), 0),
            16,
            "#ffffff",
            "bold",
            "left" if at < worded else "centre",
            may_cut=may_cut,
        )


def line(ui: Canvas, row: Box, shares: Sequence[float], texts: Sequence[str], worded: int, shaded: bool) -> None:
    if shaded:
        ui.plate(row, theme.SAND, radius=8)
    for at, (text, cell) in enumerate(zip(texts, cells(row, shares), strict=False)):
        ui.text(text, cell, 18, theme.INK, align="left" if at < worded else "centre", may_cut=True)


class Pager:
    def __init__(self, size: int) -> None:
        self.size, self.page = size, 0

    def shown(self, count: int) -> range:
        self.page = min(self.page, self._pages(count) - 1)
        return range(self.page * self.size, min(count, (self.page + 1) * self.size))

    def draw(self, ui: Canvas, footer: Box, count: int) -> None:
        """Arrows at the left end of the footer, if there is more than a page."""
        pages = self._pages(count)
        if pages > 1:
            back, rest = footer.cut_bottom(46)[0].cut_left(50)
            number, rest = rest.cut_left(110)
            ui.text(f"{self.page + 1} / {pages}", number, 18, theme.INK, "bold")
            for by, sign, box in ((-1, "left", back), (1, "right", rest.cut_left(50)[0])):
                widgets.button(
                    ui, ("page", by), box, "", partial(setattr, self, "page", (self.page + by) % pages), sign=sign
                )

    def _pages(self, count: int) -> int:
        return max(1, -(-count // self.size))
