"""Placing a node in a box that may be too low for it, with a bar to scroll by."""

from functools import partial

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import FINGER, Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout.node import Node
from conquian_game.ui.kit.scroller import PAGE, STEP, Pan, Scroller
from conquian_game.ui.kit.theme import Style

OVERHANG = 8  # round the node, for focus rings, badges and shadows
LEAST_THUMB = 24


def place_scrolling(ui: Canvas, node: Node, box: Box) -> None:
    if node.height_at(ui, box.w) <= box.h + 0.5:
        with ui.clipped(box.inset(-OVERHANG)):
            node.place(ui, box)
        ui.scroller = Scroller(ui.scrolled, box, box.h)
        return
    bar, window = box.cut_right(FINGER / ui.zoom, gap=OVERHANG)
    height = node.height_at(ui, window.w)
    with ui.clipped(window.inset(-OVERHANG, 0)):
        node.place(ui, Box(window.x, window.y - ui.scrolled.down + OVERHANG / 2, window.w, height))
    ui.scroller = Scroller(ui.scrolled, window, max(height + OVERHANG, window.h + 1))
    _draw_bar(ui, bar, ui.scroller)


def _draw_bar(ui: Canvas, bar: Box, scroller: Scroller) -> None:
    up, rest = bar.cut_top(bar.w, gap=2)
    down, track = rest.cut_bottom(bar.w, gap=2)
    ui.plate(track, theme.SAND, radius=6)
    length = max(LEAST_THUMB, track.h * scroller.window.h / scroller.height)
    travel = track.h - length
    thumb = Box(track.x, track.y + travel * min(1, scroller.scrolled.down / scroller.most), track.w, length)
    ui.plate(thumb.inset(track.w / 5, 1), theme.COBALT, radius=6)
    pan = partial(Pan, scroller, scroller.most / max(1, travel))
    for way, half in zip((-1, 1), track.cut_top(thumb.cy - track.y), strict=True):
        ui.add(Control(("scroll", way * PAGE), half, partial(scroller.go, way * PAGE), drag=pan, focusable=False))
    for way, box, sign in ((-1, up, "up"), (1, down, "down")):
        id = "scroll", way
        widgets.paint_button(ui, id, box, "", Style.COBALT, available=scroller.can_go(way), size=0, sign=sign)
        ui.add(Control(id, box, partial(scroller.go, way * STEP), focusable=False))
