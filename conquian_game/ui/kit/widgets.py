"""Buttons, switches, choices and the paper that they sit on."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, ControlId
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Action, Item
from conquian_game.words.i18n import _, pgettext

BUTTON_HEIGHT = 46
FOOTER_GAP = 12  # above it
FOOTER_BUTTON_WIDTH = 230
LIP = 3  # under a button's face, which sinks most of the way into it when pressed
PRESSED = 2
SIGN = 20
TRACK_WIDTH = 46
TRACK_HEIGHT = 26
KNOB = 20
SWITCH_GAP = 12  # between a switch and its words
SWITCH_LABEL_HEIGHT = 26
CAP = 26  # a controller's button, on the corner of what it presses
PANEL_MARGIN = 30
PANEL_HEADING = 46
PANEL_TILE = 32
FLOURISH_SIZE = (180, 18)


class Id(StrEnum):
    PAPER = auto()


def button(
    ui: Canvas,
    id: ControlId,
    box: Box,
    label: str,
    act: Action | None,
    style: Style = Style.PAPER,
    *,
    size: float = 19,
    sign: str | None = None,
    about: str = "",
) -> None:
    """Without an action it is unavailable. With a sign, its label is only spoken; and so is what it is `about`."""
    paint_button(ui, id, box, label, style, available=act is not None, size=size, sign=sign)
    if act:
        ui.add(Control(id, box, act, label=with_state(about, label.strip())))


def paint_button(
    ui: Canvas, id: ControlId, box: Box, label: str, style: Style, *, available: bool, size: float, sign: str | None
) -> None:
    face = box.cut_bottom(LIP)[1]
    if available:
        colours = style.value
        if ui.pressed == id:
            face = face.moved(0, PRESSED)
        ui.plate(box.cut_top(LIP)[1], colours.lip, shadow=0 if style is Style.PAPER else 4)
        ui.plate(face, colours.lit if ui.hover == id else colours.fill, colours.edge, line=1)
    else:
        colours = theme.UNAVAILABLE_WOOD if style is Style.WOOD and not ui.large else theme.UNAVAILABLE
        ui.plate(box, colours.fill, colours.edge, line=1)
    if sign:
        ui.sign(sign, face.centre, min(SIGN, face.h * 0.6), colours.ink)
    else:
        with ui.told(label if available else _("{name}, not available", name=label)):
            ui.text(label, face.inset(6, 1), size, colours.ink, "bold")


def focus_ring(ui: Canvas, box: Box) -> None:
    """White within dark, so that it shows on paper and on cloth alike."""
    ui.plate(box.inset(-6), theme.CLEAR, theme.INK, radius=14, line=6)
    ui.plate(box.inset(-4.5), theme.CLEAR, theme.WHITE, radius=12.5, line=3)


def pad_button(ui: Canvas, box: Box, name: str) -> None:
    """The controller's button that presses what is in `box`."""
    side = CAP / ui.zoom**0.5
    cap = Box.around((box.right - side / 3, box.y + side / 4), side * (1.3 if name[1:] else 1), side).within(ui.box)
    ui.plate(cap, theme.INK, theme.WHITE, radius=side / 2, line=2)
    ui.text(name, cap.inset(-2), side * 0.62, theme.WHITE, "bold", decoration=True)


def with_state(name: str, state: str) -> str:
    return _("{name}: {value}", name=name, value=state) if name and state else name or state


def switch(
    ui: Canvas, id: ControlId, box: Box, label: str, on: bool, change: Callable[[bool], None], note: str = ""
) -> None:
    cell, words = box.cut_left(TRACK_WIDTH, SWITCH_GAP)
    track = Box.around(cell.centre, TRACK_WIDTH, TRACK_HEIGHT)
    ui.plate(track, theme.LEAF if on else theme.TAUPE, radius=TRACK_HEIGHT / 2)
    travel = (TRACK_WIDTH - TRACK_HEIGHT) / 2
    knob = Box.around(track.centre, KNOB, KNOB).moved(travel if on else -travel, 0)
    ui.plate(knob, theme.WHITE if ui.hover == id else theme.CREAM, radius=KNOB / 2)
    if on:
        ui.sign("tick", knob.centre, 13, theme.LEAF)
    if note:
        needed = ui.measure(label, words, 19, "bold")[1] if ui.large else 0
        words, below = words.cut_top(max(needed, min(SWITCH_LABEL_HEIGHT, words.h / 2)))
        ui.text(note, below, 15, theme.FADED_INK, align="left", top=True)
    ui.text(label, words, 19, theme.INK, "bold", "left")
    state = with_state(label, pgettext("switch", "on") if on else pgettext("switch", "off"))
    ui.add(Control(id, box, partial(change, not on), label=f"{state}\n{note}".strip()))


def labelled(ui: Canvas, box: Box, label: str, share: float = 0.3) -> Box:
    """Write a label at the left of a row, and return the rest of the row."""
    words, rest = box.cut_left(box.w * share, gap=8)
    with ui.told(""):  # the control beside it has the same name
        ui.text(label, words, 19, theme.INK, "bold", "left")
    return rest


def paper(ui: Canvas, box: Box) -> None:
    """A small sheet lying on the cloth."""
    paint_paper(ui, box)
    ui.add(paper_control(box))


def paint_paper(ui: Canvas, box: Box) -> None:
    ui.plate(box, theme.PAPER, theme.BRASS, radius=12, shadow=8)


def paper_control(box: Box) -> Control:
    """It does nothing but keep clicks from what lies under the sheet."""
    return Control((Id.PAPER, box), box, focusable=False)


def panel(ui: Canvas, width: float, height: float, title: str) -> Box:
    """A titled sheet in the middle of the window. Returns the room left on it."""
    box = Box.around(ui.box.centre, width, height)
    ui.plate(box, theme.PAPER, theme.COBALT, radius=16, line=5, shadow=16)
    corners = box.inset(PANEL_MARGIN)
    for x in (corners.x, corners.right):
        ui.ornament("tile-1", Box.around((x, corners.y), PANEL_TILE, PANEL_TILE))
    heading, rest = box.inset(PANEL_MARGIN, 14).cut_top(PANEL_HEADING, gap=22)
    ui.text(title, heading.inset(24, 0), 34, theme.COBALT, "display")
    ui.ornament("flourish", Box.around((box.cx, heading.bottom + 8), *FLOURISH_SIZE), theme.FLOURISH)
    return rest.cut_bottom(8)[1]


def above_footer(room: Box) -> Box:
    return room.cut_bottom(BUTTON_HEIGHT, FOOTER_GAP)[1]


def footer(ui: Canvas, room: Box, *items: Item) -> Box:
    """A row of buttons along the bottom, the last the main one. Returns the room above."""
    row = room.cut_bottom(BUTTON_HEIGHT)[0]
    buttons(ui, row.at_most(FOOTER_BUTTON_WIDTH * len(items), row.h), *items)
    return above_footer(room)


def buttons(ui: Canvas, row: Box, *items: Item) -> None:
    for item, cell in zip(items, row.columns(len(items), gap=14), strict=True):
        button(ui, item.id, cell, item.label, item.action, Style.MAIN if item is items[-1] else Style.PAPER, size=20)
