"""Buttons, switches, choices and the paper panel that they sit on."""

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Literal, TypeAlias, TypeVar

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action, Control

T = TypeVar("T")
Style: TypeAlias = Literal["main", "wood", "paper", "rosa", "cobalt"]

# Fill, fill under the pointer, lip, edge, text.
_STYLES = {
    "main": (theme.MARIGOLD, "#ffc94f", "#9a6a10", "#ffe29a", theme.INK),
    "wood": ("#4a2d1a", "#613c23", "#1e1109", theme.BRASS, theme.CREAM),
    "paper": ("#fffaec", "#ffffff", "#bfa97c", "#bfa97c", theme.INK),
    "rosa": (theme.ROSA, "#d1246d", "#6f0f37", "#f58ab6", "#ffffff"),
    "cobalt": (theme.COBALT, "#2a50b0", "#101f4a", "#6f8bd0", "#ffffff"),
}
_UNAVAILABLE = {"wood": ("#00000038", "#fbf3df20", "#b9c0b4"), "paper": (theme.SAND, theme.CLEAR, theme.FADED_INK)}


def button(
    ui: Canvas,
    id: Hashable,
    box: Box,
    label: str,
    act: Action | None,
    style: Style = "paper",
    *,
    size: float = 19,
    sign: str | None = None,
    decisive: bool = False,
    focusable: bool = True,
) -> None:
    """A button with a label or a sign. Without an action it is shown as unavailable."""
    fill, lit, lip, edge, ink = _STYLES[style]
    face = box.cut_bottom(3)[1]
    if act is None:
        fill, edge, ink = _UNAVAILABLE.get(style, _UNAVAILABLE["paper"])
        ui.plate(box, fill, edge, line=1)
    else:
        face = face.moved(0, 2 if ui.pressed == id else 0)
        ui.plate(box.cut_top(3)[1], lip, shadow=4 if style != "paper" else 0)
        ui.plate(face, lit if ui.hover == id else fill, edge, line=1)
        ui.add(Control(id, box, act, decisive=decisive, focusable=focusable))
    if sign:
        ui.sign(sign, face.centre, min(20, face.h * 0.6), ink)
    else:
        ui.text(label, face.inset(6, 1), size, ink, "bold")


def switch(
    ui: Canvas, id: Hashable, box: Box, label: str, on: bool, change: Callable[[bool], object], note: str = ""
) -> None:
    knob, words = box.cut_left(46, 12)
    track = Box.around(knob.centre, 46, 26)
    ui.plate(track, theme.LEAF if on else "#8d7b62", radius=13)
    dot = Box.around((track.cx + (10 if on else -10), track.cy), 20, 20)
    ui.plate(dot, "#ffffff" if ui.hover == id else theme.CREAM, radius=10)
    if on:
        ui.sign("tick", dot.centre, 13, theme.LEAF)
    if note:
        words, below = words.cut_top(min(26, words.h / 2))
        ui.text(note, below, 15, theme.FADED_INK, align="left", top=True)
    ui.text(label, words, 19, theme.INK, "bold", "left")
    ui.add(Control(id, box, lambda: change(not on)))


def _stepper(
    options: Mapping[T, str], value: T, change: Callable[[T], object], wraps: bool = True
) -> Callable[[int], object]:
    values = list(options)
    at = values.index(value) if value in options else 0
    return lambda by: change(values[(at + by) % len(values) if wraps else min(max(at + by, 0), len(values) - 1)])


def segments(ui: Canvas, id: str, box: Box, options: Mapping[T, str], value: T, change: Callable[[T], object]) -> None:
    """A few options side by side, with one stop for the keyboard."""
    step = _stepper(options, value, change)
    ui.add(Control(id, box, partial(step, 1), step=step))
    ui.plate(box, theme.SAND, "#bfa97c", line=1)
    for (option, label), cell in zip(options.items(), box.inset(3).columns(len(options), 2), strict=True):
        if option == value or ui.hover == (id, option):
            ui.plate(cell, theme.COBALT if option == value else theme.CREAM, radius=8)
        ui.text(label, cell.inset(3, 0), 17, "#ffffff" if option == value else theme.INK, "bold")
        ui.add(Control((id, option), cell, partial(change, option), focusable=False))


def spinner(
    ui: Canvas,
    id: Hashable,
    box: Box,
    options: Mapping[T, str],
    value: T,
    change: Callable[[T], object],
    wraps: bool = True,
) -> None:
    """One of many options, between two arrows."""
    step = _stepper(options, value, change, wraps)
    ui.plate(box, theme.SAND, "#bfa97c", line=1)
    ui.add(Control(id, box, partial(step, 1), step=step))
    for by, name, cell in ((-1, "left", box.cut_left(30)[0]), (1, "right", box.cut_right(30)[0])):
        ui.sign(name, cell.centre, 18, theme.ROSA if ui.hover == (id, by) else theme.COBALT)
        ui.add(Control((id, by), cell, partial(step, by), focusable=False))
    ui.text(options.get(value, ""), box.inset(28, 1), 17, theme.INK, "bold")


def labelled(ui: Canvas, box: Box, label: str, share: float = 0.3) -> Box:
    """Write a label at the left of a row, and return the rest of the row."""
    words, rest = box.cut_left(box.w * share, 8)
    ui.text(label, words, 19, theme.INK, "bold", "left")
    return rest


def paper(ui: Canvas, box: Box) -> None:
    """A small sheet lying on the cloth."""
    ui.plate(box, theme.PAPER, theme.BRASS, radius=12, shadow=8)
    ui.add(Control(("paper", box), box, focusable=False))


def panel(ui: Canvas, width: float, height: float, title: str) -> Box:
    """A titled sheet in the middle of the window. Returns the room left on it."""
    box = Box.around(ui.box.centre, width, height)
    ui.plate(box, theme.PAPER, theme.COBALT, radius=16, line=5, shadow=16)
    for x in (box.x + 30, box.right - 30):
        ui.ornament("tile-1", Box.around((x, box.y + 30), 32, 32))
    heading, rest = box.inset(30, 14).cut_top(46, 22)
    ui.text(title, heading.inset(24, 0), 34, theme.COBALT, "display")
    ui.ornament("flourish", Box.around((box.cx, heading.bottom + 8), 180, 18), "#d9b090")
    return rest.cut_bottom(8)[1]


def footer(ui: Canvas, room: Box, *buttons: tuple[str, str, Action | None]) -> Box:
    """A row of buttons (id, label, action) along the bottom, the last the main one. Returns the room above."""
    row, rest = room.cut_bottom(46, 12)
    row = Box.around(row.centre, min(row.w, 230 * len(buttons)), row.h)
    for (id, label, act), cell in zip(buttons, row.columns(len(buttons), 14), strict=True):
        button(ui, id, cell, label, act, "main" if id == buttons[-1][0] else "paper", size=20)
    return rest
