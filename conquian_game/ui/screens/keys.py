"""The list of keys."""

import math
from collections.abc import Collection, Iterator
from enum import StrEnum, auto
from itertools import groupby
from typing import NamedTuple

from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _, pgettext

SIZE = (1140, 690)
FEWEST_ROWS = 9  # so that a short list is not stretched
CAP_WIDTH = 160
ADVICE_HEIGHT = 52


class Id(StrEnum):
    DONE = auto()


class Line(NamedTuple):
    keys: str
    meaning: str
    on_offer: bool = True


class Keys(Screen):
    overlay = True
    focus = Id.DONE

    def __init__(self, app: Host, lines: list[Line], advice: str = "") -> None:
        super().__init__(app)
        self.lines = lines
        self._advice = advice

    def keys_page(self) -> Route:
        return Go.STAY

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("Keys"))
        room = widgets.footer(ui, room, Item(Id.DONE, _("Done"), Go.BACK))
        advice, room = room.cut_bottom(ADVICE_HEIGHT, gap=4)
        in_each = math.ceil(len(self.lines) / 2)
        rows = max(FEWEST_ROWS, in_each)
        cells = [row for column in room.columns(2, gap=30) for row in column.rows(rows, gap=4)[:in_each]]
        for line, cell in zip(self.lines, cells, strict=False):
            _draw_line(ui, cell, line)
        ui.text(self._advice, advice, 18, theme.FADED_INK)


def table_keys(app: Host, on_offer: Collection[Shortcut]) -> Keys:
    lines = [
        Line(pgettext("key", "Tab, arrows"), _("Move the focus")),
        Line(pgettext("key", "Enter"), _("Select the card, or put the selected cards here")),
        Line(pgettext("key", "Shift + arrows"), _("Move the card within your hand")),
        *_shortcuts(on_offer),
        *_everywhere(),
    ]
    advice = _("For a corte, press Enter on a card in one of your melds, then on the meld or free felt where it goes.")
    if not all(line.on_offer for line in lines):
        advice += "\n" + _("The pale keys do nothing just now.")
    return Keys(app, lines, advice)


def review_keys(app: Host) -> Keys:
    lines = [
        Line(pgettext("key", "Left, right"), _("Step back or forward")),
        Line(pgettext("key", "Home, End"), _("Go to the start or the end")),
        Line(_cap("space"), _("Play or pause")),
        Line(pgettext("key", "Up, down"), _("Go to the previous or the next choice")),
        Line("M", _("Go to the next mistake; with Shift, the previous")),
        Line("S", _("Review another player")),
        Line("H", _("Show or hide the other hands")),
        Line("T", _("Try again from here")),
        Line(_cap("escape"), _("Back")),
        *_everywhere(),
    ]
    return Keys(app, lines)


def _shortcuts(on_offer: Collection[Shortcut]) -> Iterator[Line]:
    for meaning, group in groupby(Shortcut, key=lambda shortcut: shortcut.value.meaning):
        shortcuts = list(group)
        caps = ", ".join(_cap(shortcut.value.keys[0]) for shortcut in shortcuts)
        yield Line(caps, _(meaning), any(shortcut in on_offer for shortcut in shortcuts))


def _everywhere() -> list[Line]:
    return [Line("F1, F11", _("This list; full screen")), Line(pgettext("key", "Ctrl + Q"), _("Quit"))]


def _cap(key: str) -> str:
    return {"space": pgettext("key", "Space"), "escape": pgettext("key", "Esc")}.get(key, key.upper())


def _draw_line(ui: Canvas, cell: Box, line: Line) -> None:
    cap, words = cell.cut_left(CAP_WIDTH, gap=14)
    fill, edge, ink = (
        (theme.SAND, theme.EDGE, theme.INK) if line.on_offer else (theme.CLEAR, theme.SOFT_EDGE, theme.FADED_INK)
    )
    ui.plate(cap.inset(0, 4), fill, edge, radius=8, line=1)
    ui.text(line.keys, cap.inset(4, 0), 18, ink, "bold")
    ui.text(line.meaning, words, 18, ink, align="left")
