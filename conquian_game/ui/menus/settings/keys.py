"""The list of keys, buttons or gestures, for the device in use."""

import math
from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from conquian_game.table.keymap import keymap_of
from conquian_game.table.offer import Id as Tool
from conquian_game.table.shortcuts import Shortcut, When
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Go, Item, Page, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.table.paint.buttons import TOOL_SIGNS
from conquian_game.words.devices import Device, select_name
from conquian_game.words.i18n import _, pgettext

SIZE = (1180, 700)
FEWEST_ROWS = 9  # so that a short list is not stretched
CAP_WIDTH = 170
CAP_HEIGHT = 34
ADVICE_HEIGHT = 48
GAP = 14


class Id(StrEnum):
    CHANGE = auto()
    DONE = auto()


class Line(NamedTuple):
    keys: str
    meaning: str
    on_offer: bool = True
    sign: str = ""  # in place of the keys


class Keys(Screen):
    """Those of the table, with the ones that do something just now; or with None, those of a review."""

    overlay = True
    focus = Id.DONE

    def __init__(self, app: Host, on_offer: Collection[Shortcut] | None) -> None:
        super().__init__(app)
        self._on_offer = on_offer
        self._device = Device.KEYBOARD if app.device is Device.MOUSE else app.device

    @property
    def lines(self) -> list[Line]:
        if self._device is Device.TOUCH:
            return _gestures()
        reviewing = self._on_offer is None
        moving = _in_a_review(self._device) if reviewing else _at_the_table(self._device)
        when = When.REVIEWING if reviewing else When.AT_THE_TABLE
        shortcuts = [one for one in Shortcut if one.value.when & when and (self.app.voice.on or not one.reads_out)]
        return [*moving, *self._shortcuts(shortcuts), *_everywhere(self._device)]

    def keys_page(self) -> Route:
        return Go.STAY

    def draw(self, ui: Canvas) -> None:
        lines = self.lines
        room = widgets.footer(ui, widgets.panel(ui, *SIZE, page_title(self._device)), *_ways_out())
        advice, room = room.cut_bottom(ADVICE_HEIGHT, gap=4)
        in_each = math.ceil(len(lines) / 2)
        rows = max(FEWEST_ROWS, in_each)
        cells = [row for column in room.columns(2, gap=30) for row in column.rows(rows, gap=2)[:in_each]]
        for line, cell in zip(lines, cells, strict=False):
            _draw_line(ui, cell, line)
        ui.text(self._advice(), advice, 18, theme.FADED_INK)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, page_title(self._device), *_ways_out()) as column:
            for line in self.lines:
                height = max(CAP_HEIGHT, column.height_of(line.meaning, 18, less=CAP_WIDTH + GAP))
                words = widgets.with_state(line.keys, line.meaning)
                with ui.told(words if line.on_offer else _("{name}, not available", name=words)):
                    _draw_line(ui, column.row(height, gap=4), line)
            column.text(self._advice(), 18, theme.FADED_INK)

    def _shortcuts(self, shortcuts: Iterable[Shortcut]) -> Iterator[Line]:
        keymap = keymap_of(self.app.settings.shortcuts)
        for shortcut in shortcuts:
            name = (
                "B"
                if shortcut is Shortcut.CANCEL and self._device is Device.PAD
                else keymap.name(shortcut, self._device)
            )
            if name:
                on_offer = self._on_offer is None or shortcut.reads_out or shortcut in self._on_offer
                yield Line(name, _(shortcut.value.meaning), on_offer)

    def _advice(self) -> str:
        if self._on_offer is None or self._device is Device.TOUCH:
            return ""
        select = select_name(self._device)
        advice = _(
            "For a corte, press {select} on a card in one of your melds, then on the meld or free felt where it goes.",
            select=select,
        )
        if not (self.app.voice.on or all(line.on_offer for line in self.lines)):
            advice += "\n" + _("The pale keys do nothing just now.")
        return advice


def page_title(device: Device) -> str:
    return {Device.PAD: _("Buttons"), Device.TOUCH: _("Gestures")}.get(device) or _("Keys")


def _ways_out() -> tuple[Item, Item]:
    return Item(Id.CHANGE, _("Change…"), Page.SHORTCUTS), Item(Id.DONE, _("Done"), Go.BACK)


def _at_the_table(device: Device) -> list[Line]:
    pad = device is Device.PAD
    return [
        Line(pgettext("key", "Stick, LB, RB") if pad else pgettext("key", "Tab, arrows"), _("Move the focus")),
        Line(select_name(device), _("Select the card, or put the selected cards here")),
        Line(
            pgettext("key", "Right stick") if pad else pgettext("key", "Shift + arrows"),
            _("Move the card within your hand"),
        ),
    ]


def _in_a_review(device: Device) -> list[Line]:
    return [
        Line(pgettext("key", "Left, right"), _("Step back or forward")),
        Line(pgettext("key", "Up, down"), _("Go to the previous or the next choice")),
        Line("LB, RB", _("Move the focus"))
        if device is Device.PAD
        else Line(pgettext("key", "Home, End"), _("Go to the start or the end")),
    ]


def _everywhere(device: Device) -> list[Line]:
    if device is Device.PAD:
        return [Line("Start", _("Menu")), Line("Back, View", _("This list"))]
    return [
        Line("F1, F11", _("This list; full screen")),
        Line("F2, F3", _("Speech on or off; say it again")),
        Line(pgettext("key", "Ctrl + {key}", key="Q"), _("Quit")),
    ]


def _gestures() -> list[Line]:
    tools = {
        Tool.SORT_SUIT: _("Sort by suit"),
        Tool.SORT_RANK: _("Sort by rank"),
        Tool.HINT: _("Hint"),
        Tool.TAKE_BACK: _("Retract your last move"),
        Tool.SCORE: _("Score sheet"),
        Tool.LOG: _("Open or close the log"),
        Tool.RESTART: _("Restart"),
        Tool.SKIP: _("Skip"),
        Tool.LESSONS: f"{_('Lessons')}, {_('Puzzles')}",
        Tool.MENU: _("Menu"),
    }
    return [
        Line(pgettext("gesture", "Tap"), _("Select the card, or put the selected cards here")),
        Line(pgettext("gesture", "Drag"), _("Carry a card, or scroll a long page")),
        Line(pgettext("gesture", "Tap twice"), _("Take the centre card, or discard")),
        Line(pgettext("gesture", "Tap a player"), _("See their score, and their melds enlarged")),
        *(Line("", meaning, sign=TOOL_SIGNS[tool]) for tool, meaning in tools.items()),
    ]


def _draw_line(ui: Canvas, cell: Box, line: Line) -> None:
    cap, words = cell.cut_left(CAP_WIDTH, GAP)
    fill, edge, ink = (
        (theme.SAND, theme.EDGE, theme.INK) if line.on_offer else (theme.CLEAR, theme.SOFT_EDGE, theme.FADED_INK)
    )
    ui.plate(cap.at_most(cap.w, CAP_HEIGHT), fill, edge, radius=8, line=1)
    if line.sign:
        ui.sign(line.sign, cap.centre, 24, ink)
    else:
        ui.text(line.keys, cap.inset(4, 0), 18, ink, "bold")
    ui.text(line.meaning, words, 18, ink, align="left")
