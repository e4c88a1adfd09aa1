"""Lists with columns, and the pager that shows a long one a part at a time."""

import math
from collections.abc import Sequence
from functools import partial

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout.boxes import Column, Either, Grid, Group, Row
from conquian_game.ui.kit.layout.buttons import Button
from conquian_game.ui.kit.layout.leaves import Spoken, Text
from conquian_game.ui.kit.layout.node import Node, is_tall
from conquian_game.ui.kit.typeset import Align
from conquian_game.ui.kit.widgets import with_state
from conquian_game.words.i18n import _


class Listing(Either):
    """Rows under a heading, each ending in its buttons. Where the columns do not fit, each row is a card."""

    def __init__(
        self,
        columns: Sequence[tuple[str, float]],
        rows: Sequence[tuple[Sequence[str], Sequence[Button]]],
        worded: int,
        buttons_width: float = 0,
    ) -> None:
        """Each column is a label and a least width. The first `worded` are set left; the rest hold figures."""

        def cells(texts: Sequence[str], size: float, ink: str, heading: bool) -> Node:
            aligns: list[Align] = ["left" if at < worded else "centre" for at in range(len(columns))]
            return Row(
                [
                    Text(text or " ", size, ink, "bold" if heading else "text", align, width=width, stretch=width)
                    for text, (_label, width), align in zip(texts, columns, aligns, strict=True)
                ]
            )

        def line(words: Node, buttons: Sequence[Node], fill: str) -> Node:
            ending = Row(buttons, width=buttons_width, stretch=0) if buttons_width else None
            return Group(Row([words, ending]), fill, theme.CLEAR, (8, 2))

        labels = [label for label, _width in columns]
        wide = [line(Spoken(cells(labels, 16, theme.WHITE, heading=True), height=34), (), theme.COBALT)]
        narrow = []
        for at, (texts, buttons) in enumerate(rows):
            sentence = " · ".join(map(with_state, labels, texts))
            for button in buttons:
                button.about, button.tallest, button.widest = sentence, 0, 220
            told = "" if buttons else sentence
            fill = theme.SAND if at % 2 else theme.CLEAR
            wide.append(line(Spoken(cells(texts, 18, theme.INK, heading=False), told, height=44), buttons, fill))
            pairs = Grid([Text(pair, 18, width=240) for pair in map(with_state, labels, texts)], 2, ragged=True)
            narrow.append(Group(Column([Spoken(pairs, told), Row(buttons)], 4), theme.SAND, theme.CLEAR))
        super().__init__(Column(wide, 2), Column(narrow), grow=1)


def rows_in_view(ui: Canvas) -> int:
    """Returns how many rows a page of a listing has, in a window of this shape."""
    return 16 if is_tall(ui.box.w, ui.box.h) else 8


class Pager:
    def __init__(self, size: int, count: int = 0) -> None:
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
        """Turns pages, and stops at either end. The arrows go round instead."""
        self._page = min(max(self.page + pages, 0), self.pages - 1)

    def arrows(self) -> Node | None:
        """Returns the arrows and the page's number, if there is more than one page."""
        if self.pages == 1:
            return None
        back = Button(("page", -1), _("Previous page"), partial(self._turn, -1), sign="left", stretch=0)
        number = Text(f"{self.page + 1} / {self.pages}", 18, face="bold", align="centre", stretch=0)
        onward = Button(("page", 1), _("Next page"), partial(self._turn, 1), sign="right", stretch=0)
        return Row([back, number, onward], 12, stretch=0)

    def _turn(self, by: int) -> None:
        self._page = (self.page + by) % self.pages
