"""The lines of a form. Each is drawn in a row that it is given, or takes the room that it needs in a column."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, least_height
from conquian_game.ui.kit.controls import FINGER, Control, ControlId
from conquian_game.ui.kit.geometry import Box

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
        """They are one stop for the keyboard."""
        label = f"{widgets.with_state(self.label, self.options.get(self.value, ''))}\n{self.note}".strip()
        following = partial(self._turn, 1, wraps=self.wraps or self.side_by_side)
        ui.add(Control(self.id, box, following, adjust=partial(self._turn, wraps=self.wraps), label=label))
        ui.plate(box, theme.SAND, theme.EDGE, line=1)
        if self.side_by_side:
            self._draw_all(ui, box)
        else:
            self._draw_between_arrows(ui, box)

    def _draw_all(self, ui: Canvas, box: Box) -> None:
        for (option, name), cell in zip(self.options.items(), box.columns(len(self.options)), strict=True):
            chosen = option == self.value
            if chosen or ui.hover == (self.id, option):
                ui.plate(cell.inset(2, 3), theme.COBALT if chosen else theme.CREAM, radius=8)
            ui.text(name, cell.inset(4, 2), 17, theme.WHITE if chosen else theme.INK, "bold")
            ui.add(Control((self.id, option), cell, partial(self.change, option), focusable=False))

    def _draw_between_arrows(self, ui: Canvas, box: Box) -> None:
        arrow = FINGER / ui.zoom
        for by, sign, cell in ((-1, "left", box.cut_left(arrow)[0]), (1, "right", box.cut_right(arrow)[0])):
            ui.sign(sign, cell.centre, 18, theme.ROSA if ui.hover == (self.id, by) else theme.COBALT)
            ui.add(Control((self.id, by), cell, partial(self._turn, by, self.wraps), focusable=False))
        ui.text(self.options.get(self.value, ""), box.inset(arrow * 0.75, 1), 17, theme.INK, "bold")

    def _turn(self, by: int, wraps: bool) -> None:
        values = list(self.options)
        at = values.index(self.value) if self.value in self.options else 0
        self.change(values[(at + by) % len(values)] if wraps or 0 <= at + by < len(values) else values[at])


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
