"""The lines of a form. Each is drawn in a row that it is given, or takes the room that it needs in a column."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, least_height
from conquian_game.ui.kit.controls import FINGER, ControlId

NOTE_SIZE = 15
NOTE_SHARE = 0.32  # of a row's height
LABEL_SHARE = 0.3  # of its width


class Choice(NamedTuple):
    id: ControlId
    label: str
    options: Mapping[Any, str]
    value: Any
    change: Callable[[Any], None]
    side_by_side: bool = False  # or else one at a time, between two arrows
    wraps: bool = True
    note: str = ""

    def draw(self, ui: Canvas, row: Box, share: float = LABEL_SHARE) -> None:
        if self.note:
            note, row = row.cut_bottom(row.h * NOTE_SHARE)
            ui.text(self.note, note, NOTE_SIZE, theme.FADED_INK, align="right")
        self.draw_options(ui, widgets.labelled(ui, row.at_most(row.w, FINGER + 2), self.label, share))

    def flow(self, column: Column) -> None:
        with column.ui.told(""):
            column.text(self.label, face="bold")
        self.draw_options(column.ui, column.row(least_height(column.ui)))
        with column.ui.told(""):
            column.text(self.note, 17, theme.FADED_INK)

    def draw_options(self, ui: Canvas, box: Box) -> None:
        widget = widgets.segments if self.side_by_side else widgets.spinner
        state = widgets.with_state(self.label, self.options.get(self.value, ""))
        widget(ui, self.id, box, self.options, self.value, self.change, f"{state}\n{self.note}".strip(), self.wraps)


class Switch(NamedTuple):
    id: ControlId
    label: str
    on: bool
    change: Callable[[bool], None]
    note: str = ""

    def draw(self, ui: Canvas, row: Box) -> None:
        widgets.switch(ui, self.id, row, self.label, self.on, self.change, self.note)

    def flow(self, column: Column) -> None:
        less = widgets.TRACK_WIDTH + widgets.SWITCH_GAP
        label = max(widgets.SWITCH_LABEL_HEIGHT, column.height_of(self.label, 19, "bold", less))
        height = label + column.height_of(self.note, NOTE_SIZE, less=less)
        self.draw(column.ui, column.row(max(height, least_height(column.ui))))


Line: TypeAlias = Choice | Switch
