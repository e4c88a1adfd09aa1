"""The root of a menu's tree: a titled sheet whose body scrolls while its buttons stay in place."""

import math
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout.boxes import Column, Row
from conquian_game.ui.kit.layout.buttons import Button
from conquian_game.ui.kit.layout.leaves import Heading
from conquian_game.ui.kit.layout.node import Node, is_tall
from conquian_game.ui.kit.layout.scrolling import place_scrolling
from conquian_game.ui.kit.theme import Style

DIALOG = 780  # the width of a sheet that asks one thing
BUTTON_WIDTH = 216
BUTTON_GAP = 12
LEAST_MARGIN = 5
# Each at the normal text size, and at a larger one.
MARGINS = (24, LEAST_MARGIN)
PADDINGS = ((28, 16), (14, 8))
GAPS = (12, 6)  # under the title, and above the footer
TITLE_SIZES = (34, 27)
TILES = (32, 22)
FLOURISHES = ((180, 18), (110, 11))


@dataclass
class Sheet:
    title: str
    body: Node
    buttons: Sequence[Button | None] = ()  # the last is the main one
    _: KW_ONLY
    aside: Sequence[Node | None] = ()  # beside the buttons if there is room, and otherwise at the end of the body
    keeps_right: bool = False  # the buttons do, as they always do where there is an `aside`
    widest: float = 1224
    tallest: float = math.inf  # in a wide window
    paper: bool = True  # without it, the menu lies on its backdrop
    top: float = 0  # how much of the backdrop stays clear above it

    def place(self, ui: Canvas) -> None:
        """Places the sheet in the window: as tall as its content, or filling the window if its body grows."""
        padding = PADDINGS[ui.large] if self.paper else (4, 4)
        window = ui.box.cut_top(self.top)[1]
        room = window.inset(MARGINS[ui.large]).at_most(self.widest, window.h)
        width = room.w - 2 * padding[0]
        footer, left_over = self._footer(ui, width)
        body = Column([_Title(self.title, TITLE_SIZES[ui.large], align="centre"), self.body, left_over], GAPS[ui.large])
        foot = footer.height_at(ui, width)
        gap = GAPS[ui.large] if foot else 0
        height = body.height_at(ui, width) + gap + foot + 2 * padding[1]
        if body.grow:
            height = max(height, room.h if is_tall(ui.box.w, ui.box.h) else min(room.h, self.tallest))
        sheet = Box.around(room.centre, room.w, min(height, window.h - 2 * LEAST_MARGIN))
        if self.paper:
            ui.plate(sheet, theme.PAPER, theme.COBALT, radius=16, line=3 if ui.large else 5, shadow=12)
        below, above = sheet.inset(*padding).cut_bottom(foot, gap)
        place_scrolling(ui, body, above)
        footer.place(ui, below)

    def _footer(self, ui: Canvas, width: float) -> tuple[Node, Node | None]:
        """Returns the row of buttons, and whatever of `aside` found no room in it."""
        buttons = [
            replace(button, size=19 if ui.large else max(20, button.size), stretch=0)
            for button in self.buttons
            if button
        ]
        if buttons:
            buttons[-1].style = Style.MAIN
        aside = [node for node in self.aside if node]
        fits = Row([*aside, *buttons], BUTTON_GAP).least_width(ui) <= width
        row = Row([*aside, *buttons] if fits else buttons, BUTTON_GAP)
        spare = max(0, width - row.least_width(ui))
        for button in buttons:
            least = button.least_width(ui)
            button.width = max(least, min(BUTTON_WIDTH, least + spare / len(buttons)))
        # The buttons keep to the right, so that they do not move as something comes and goes beside them.
        if (self.aside or self.keeps_right) and not any(node.stretch for node in row.children):
            row = Row(
                [Row(aside if fits else (), BUTTON_GAP, stretch=0), Node(), Row(buttons, BUTTON_GAP, stretch=0)], 0
            )
        return row, None if fits else Row(aside, BUTTON_GAP)


class _Title(Heading):
    """A sheet's title, between two tiles and above a flourish."""

    def content_height(self, ui: Canvas, width: float) -> float:
        return super().content_height(ui, width - 2 * (TILES[ui.large] + 4)) + FLOURISHES[ui.large][1]

    def paint(self, ui: Canvas, box: Box) -> None:
        tile, flourish = TILES[ui.large], FLOURISHES[ui.large]
        for x in (box.x, box.right - tile):
            ui.ornament("tile-1", Box(x, box.y, tile, tile))
        below, words = box.cut_bottom(flourish[1])
        super().paint(ui, words.inset(tile + 4, 0))
        ui.ornament("flourish", below.at_most(*flourish), theme.FLOURISH)
