"""Things one under another, each as tall as its words need, on a page that scrolls. It is how large text reflows."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum, auto
from functools import partial

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import FINGER, Control
from conquian_game.ui.kit.fonts import Face
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.scroller import PAGE, STEP, Pan, Scroller
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.kit.typeset import Align
from conquian_game.ui.routes import Item
from conquian_game.words.i18n import pgettext

GAP = 8
ENDLESS = 10_000
ROUND_THE_WORDS = (7, 5)  # on a button
OVERHANG = 8  # of the window at each side, for a focus ring
LEAST_THUMB = 24

PAGE_WIDTH = 780
LARGE_PAGE_WIDTH = 632  # all that there is at the largest size, so that every size breaks its lines alike
TALLEST_PAGE = 690
PAGE_MARGIN = (12, 18)
LARGE_PAGE_MARGIN = (14, 8)
FOOTER_HEIGHT = 38  # of large buttons, which are tall enough as they are


class Id(StrEnum):
    SCROLL = auto()


class Column:
    def __init__(self, ui: Canvas, x: float, y: float, width: float) -> None:
        self.ui = ui
        self.rest = Box(x, y, width, ENDLESS)

    def row(self, height: float, gap: float = GAP) -> Box:
        row, rest = self.rest.cut_top(height, gap)
        self.rest = rest._replace(h=ENDLESS)
        return row

    def grid(self, count: int, across: int, height: float, gap: float = GAP) -> list[Box]:
        rows = (self.row(height, gap) for _ in range(0, count, across))
        return [cell for row in rows for cell in row.columns(across, gap)][:count]

    def height_of(self, text: str, size: float = 19, face: Face = "text", less: float = 0) -> float:
        """In a column that is narrower by `less`."""
        return self.ui.measure(text, self.rest._replace(w=self.rest.w - less), size, face)[1] if text else 0

    def text(
        self, text: str, size: float = 19, colour: str = theme.INK, face: Face = "text", align: Align = "left"
    ) -> None:
        if text:
            self.ui.text(text, self.row(self.height_of(text, size, face), GAP / 2), size, colour, face, align)

    def heading(self, text: str, colour: str = theme.COBALT, align: Align = "left") -> None:
        self.text(text, 24, colour, "display", align)

    def button(self, item: Item, style: Style = Style.PAPER, about: str = "") -> None:
        height = self.height_of(item.label, 19, "bold", less=2 * ROUND_THE_WORDS[0]) + 2 * ROUND_THE_WORDS[1]
        widgets.button(
            self.ui, item.id, self.row(max(height, least_height(self.ui))), item.label, item.action, style, about=about
        )


def least_height(ui: Canvas) -> float:
    return FOOTER_HEIGHT if ui.large else widgets.BUTTON_HEIGHT


@contextmanager
def scrolling(ui: Canvas, box: Box) -> Iterator[Column]:
    """A column, of which `box` shows a part. At its right is a bar, if there is more."""
    bar, window = box.cut_right(FINGER / ui.zoom, gap=OVERHANG / 2)
    top = window.y - ui.scrolled.down
    column = Column(ui, window.x, top + GAP / 2, window.w)
    with ui.clipped(window.inset(-OVERHANG, 0)):
        yield column
    ui.scroller = Scroller(ui.scrolled, window, column.rest.y - top)
    if ui.scroller.most:
        _draw_bar(ui, bar, ui.scroller)


@contextmanager
def page(ui: Canvas, title: str, *footer: Item, height: float = TALLEST_PAGE) -> Iterator[Column]:
    """A titled sheet in the middle of the window. Its footer stays in place, the last button the main one."""
    sheet = ui.box.inset(4).at_most(LARGE_PAGE_WIDTH if ui.large else PAGE_WIDTH, min(height, TALLEST_PAGE))
    ui.plate(sheet, theme.PAPER, theme.COBALT, radius=14, line=3 if ui.large else 5, shadow=8)
    room = sheet.inset(*LARGE_PAGE_MARGIN) if ui.large else sheet.inset(*PAGE_MARGIN)
    buttons, window = room.cut_bottom(least_height(ui), gap=GAP / 2) if footer else (room, room)
    if not ui.large:  # there is room to match the bar on the left, and keep the page in the middle
        buttons = buttons.inset(FINGER, 0)
        window = window.cut_left(FINGER)[1]
    with scrolling(ui, window) as column:
        column.text(title, 28 if ui.large else 34, theme.COBALT, "display", "centre")
        yield column
    if footer:
        widgets.buttons(ui, buttons.at_most(buttons.w if footer[1:] else buttons.w / 2, buttons.h), *footer)


def option(column: Column, item: Item, lines: Sequence[str] = (), chosen: bool = False, picture: float = 0) -> Box:
    """A card to be chosen, with a name and any lines under it. Returns the place for a picture this wide."""
    ui = column.ui
    name = item.label
    lines = list(filter(None, lines))
    less = picture + 3 * GAP
    heights = [column.height_of(name, 22, "display", less), *(column.height_of(line, 17, less=less) for line in lines)]
    box = column.row(max(sum(heights), picture, FINGER - GAP) + GAP)
    fill = theme.COBALT if chosen else theme.WHITE if ui.hover == item.id else theme.IVORY
    ui.plate(box, fill, theme.EDGE, line=1)
    spoken = [name, pgettext("option", "chosen") if chosen else "", *lines]
    ui.add(Control(item.id, box, item.action, label="\n".join(filter(None, spoken))))
    place, words = box.inset(GAP, GAP / 2).cut_left(picture, GAP)
    line, words = words.at_most(words.w, sum(heights)).cut_top(heights[0])
    ui.text(name, line, 22, theme.WHITE if chosen else theme.COBALT, "display", "left")
    for text, height in zip(lines, heights[1:], strict=True):
        line, words = words.cut_top(height)
        ui.text(text, line, 17, theme.WHITE if chosen else theme.INK, align="left")
    return place.at_most(picture, picture)


def _draw_bar(ui: Canvas, bar: Box, scroller: Scroller) -> None:
    up, rest = bar.cut_top(bar.w, gap=2)
    down, track = rest.cut_bottom(bar.w, gap=2)
    ui.plate(track, theme.SAND, radius=6)
    length = max(LEAST_THUMB, track.h * scroller.window.h / scroller.height)
    travel = track.h - length
    thumb = Box(track.x, track.y + travel * min(1, scroller.scrolled.down / scroller.most), track.w, length)
    ui.plate(thumb.inset(track.w / 5, 1), theme.COBALT, radius=6)
    pan = partial(Pan, scroller, scroller.most / max(1, travel))
    for way, half in ((-1, track.cut_top(thumb.cy - track.y)[0]), (1, track.cut_top(thumb.cy - track.y)[1])):
        ui.add(Control((Id.SCROLL, way * PAGE), half, partial(scroller.go, way * PAGE), drag=pan, focusable=False))
    for way, box, sign in ((-1, up, "up"), (1, down, "down")):
        id = Id.SCROLL, way
        widgets.paint_button(ui, id, box, "", Style.COBALT, available=scroller.can_go(way), size=0, sign=sign)
        ui.add(Control(id, box, partial(scroller.go, way * STEP), focusable=False))
