"""The lines of a form: a choice, a switch, and a box to type in."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import FINGER, Control, ControlId
from conquian_game.ui.kit.field import Field
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout.boxes import Column, Row
from conquian_game.ui.kit.layout.leaves import Spoken, Text
from conquian_game.ui.kit.layout.node import ONLY_ALONE, Node
from conquian_game.words.i18n import pgettext

LABEL_WIDTH = 150
OPTIONS_WIDTH = 280
OPTION_SIZE = 17
OPTION_PADDING = 6
NOTE_SIZE = 15
TRACK = (46, 26)
KNOB = 20
SWITCH_GAP = 12


@dataclass(eq=False, repr=False)
class Choice(Node):
    """One of several values, as a single stop for the keyboard."""

    id: ControlId
    label: str
    options: Mapping[Any, str]
    value: Any
    change: Callable[[Any], None]
    _: KW_ONLY
    side_by_side: bool = True  # if they fit; otherwise they come one at a time, between two arrows
    wraps: bool = True  # from the last option to the first
    note: str = ""
    width: float = OPTIONS_WIDTH
    tallest: float = 0

    def with_label(self) -> Node:
        """Returns the choice with its label beside it and its note beneath. Alone, it only speaks them."""
        note = Text(self.note, NOTE_SIZE, theme.FADED_INK, align="right")
        return Column([beside_label(self.label, self), Spoken(note) if note else None], 2, centred=True)

    def content_height(self, ui: Canvas, width: float) -> float:
        if self._all_fit(ui, width):
            return widgets.button_height(ui)
        room = width - 2 * FINGER / ui.zoom
        return max(widgets.button_height(ui), *(self._text(option).height_at(ui, room) for option in self.options))

    def paint(self, ui: Canvas, box: Box) -> None:
        all_fit = self._all_fit(ui, box.w)
        label = f"{widgets.with_state(self.label, self.options.get(self.value, ''))}\n{self.note}".strip()
        following = partial(self._turn, 1, wraps=self.wraps or self.side_by_side)
        ui.add(Control(self.id, box, following, adjust=partial(self._turn, wraps=self.wraps), label=label))
        ui.plate(box, theme.SAND, theme.EDGE, line=1)
        (self._paint_all if all_fit else self._paint_between_arrows)(ui, box)

    def _text(self, option: Any, ink: str = theme.INK) -> Text:
        return Text(self.options.get(option, ""), OPTION_SIZE, ink, "bold", "centre")

    def _widths(self, ui: Canvas) -> list[float]:
        return [max(FINGER / ui.zoom, self._text(one).line_width(ui) + 2 * OPTION_PADDING) for one in self.options]

    def _all_fit(self, ui: Canvas, width: float) -> bool:
        return self.side_by_side and sum(self._widths(ui)) <= width

    def _paint_all(self, ui: Canvas, box: Box) -> None:
        widths = self._widths(ui)
        spare = (box.w - sum(widths)) / len(widths)
        for option, width in zip(self.options, widths, strict=True):
            cell, box = box.cut_left(width + spare)
            chosen = option == self.value
            if chosen or ui.hover == (self.id, option):
                ui.plate(cell.inset(2, 3), theme.COBALT if chosen else theme.CREAM, radius=8)
            self._text(option, theme.WHITE if chosen else theme.INK).place(ui, cell)
            ui.add(Control((self.id, option), cell, partial(self.change, option), focusable=False))

    def _paint_between_arrows(self, ui: Canvas, box: Box) -> None:
        arrow = FINGER / ui.zoom
        for by, sign, cell in ((-1, "left", box.cut_left(arrow)[0]), (1, "right", box.cut_right(arrow)[0])):
            ui.sign(sign, cell.centre, 18, theme.ROSA if ui.hover == (self.id, sign) else theme.COBALT)
            ui.add(Control((self.id, sign), cell, partial(self._turn, by, self.wraps), focusable=False))
        self._text(self.value).place(ui, box.inset(arrow, 0))

    def _turn(self, by: int, wraps: bool) -> None:
        values = list(self.options)
        at = values.index(self.value) if self.value in self.options else 0
        self.change(values[(at + by) % len(values)] if wraps or 0 <= at + by < len(values) else values[at])


@dataclass(eq=False, repr=False)
class Switch(Node):
    id: ControlId
    label: str
    on: bool
    change: Callable[[bool], None]
    note: str = ""
    _: KW_ONLY
    tallest: float = 0

    def content_width(self, ui: Canvas) -> float:
        return TRACK[0] + SWITCH_GAP + Text(self.label, face="bold").line_width(ui)

    def content_height(self, ui: Canvas, width: float) -> float:
        return max(FINGER / ui.zoom, self._words().height_at(ui, width - TRACK[0] - SWITCH_GAP))

    def paint(self, ui: Canvas, box: Box) -> None:
        state = widgets.with_state(self.label, pgettext("switch", "on") if self.on else pgettext("switch", "off"))
        ui.add(Control(self.id, box, partial(self.change, not self.on), label=f"{state}\n{self.note}".strip()))
        cell, words = box.cut_left(TRACK[0], SWITCH_GAP)
        track = Box.around(cell.centre, *TRACK)
        ui.plate(track, theme.LEAF if self.on else theme.TAUPE, radius=track.h / 2)
        knob = Box.around(track.centre, KNOB, KNOB).moved((track.w - track.h) / 2 * (1 if self.on else -1), 0)
        ui.plate(knob, theme.WHITE if ui.hover == self.id else theme.CREAM, radius=KNOB / 2)
        if self.on:
            ui.sign("tick", knob.centre, 13, theme.LEAF)
        self._words().place(ui, words)

    def _words(self) -> Node:
        return Column([Text(self.label, face="bold"), Text(self.note, NOTE_SIZE, theme.FADED_INK)], 0, centred=True)


@dataclass(eq=False, repr=False)
class TextBox(Node):
    id: ControlId
    field: Field
    placeholder: str
    name: str = ""  # spoken; by default, "Name"
    _: KW_ONLY
    tallest: float = 0

    def content_height(self, ui: Canvas, width: float) -> float:
        return min(FINGER, widgets.button_height(ui))

    def paint(self, ui: Canvas, box: Box) -> None:
        self.field.draw(ui, self.id, box, self.placeholder, self.name)


def beside_label(label: str, control: Node) -> Node:
    """Returns a row of a label and its control. The label is not spoken, since the control says it."""
    return Row([Spoken(Text(label, face="bold"), width=LABEL_WIDTH, stretch=ONLY_ALONE), control], 4, tallest=0)
