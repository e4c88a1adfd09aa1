"""Painting that the menus and the table share: buttons, the focus ring, and a sheet of paper."""

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, ControlId
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.words.devices import Device, button_name
from conquian_game.words.i18n import _

LIP = 3  # under a button's face, which sinks most of the way into it when pressed
PRESSED = 2
SIGN = 20
CAP = 26  # a controller's button, on the corner of what it presses
KEY_CAP = 19

_SHAPES = {"A": "cross", "B": "circle", "X": "square", "Y": "triangle"}  # a PlayStation's buttons


def button_height(ui: Canvas) -> float:
    """Returns fewer points at a large text size, where each point is larger."""
    return 38 if ui.large else 46


def paint_button(
    ui: Canvas, id: ControlId, box: Box, label: str, style: Style, *, available: bool, size: float, sign: str | None
) -> Box:
    """Returns the button's face."""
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
    elif label:
        with ui.told(label if available else _("{name}, not available", name=label)):
            ui.text(label, face.inset(6, 1), size, colours.ink, "bold")
    return face


def focus_ring(ui: Canvas, box: Box) -> None:
    """Draws a white ring within a dark one, so that it shows on paper and on cloth alike."""
    ui.plate(box.inset(-6), theme.CLEAR, theme.INK, radius=14, line=6)
    ui.plate(box.inset(-4.5), theme.CLEAR, theme.WHITE, radius=12.5, line=3)


def pad_button(ui: Canvas, box: Box, button: str) -> None:
    """Marks a control with the controller's button that presses it."""
    side = CAP / ui.zoom**0.5
    shape = _SHAPES.get(button) if ui.device is Device.PLAYSTATION_PAD else None
    name = "" if shape else button_name(button, ui.device)
    cap = Box.around((box.right - side / 3, box.y + side / 4), side * (1.3 if name[1:] else 1), side).within(ui.box)
    ui.plate(cap, theme.INK, theme.WHITE, radius=side / 2, line=2)
    if shape:
        ui.sign(shape, cap.centre, side * 0.66, theme.WHITE)
    else:
        ui.text(name, cap.inset(-2), side * 0.62, theme.WHITE, "bold", decoration=True)


def key_cap(ui: Canvas, box: Box, name: str) -> None:
    """Marks a control with the key that presses it, on its edge and clear of its words."""
    height = KEY_CAP / ui.zoom**0.5
    width = max(height, ui.width(name, height * 0.72) + height * 0.6)
    is_round = box.w < 1.2 * box.h
    cap = Box(box.right - width - 2, (box.bottom if is_round else box.y) - height / 2, width, height).within(ui.box)
    ui.plate(cap, theme.IVORY, theme.INK, radius=4, line=1)
    ui.text(name, cap.inset(-2), height * 0.72, theme.INK, "bold", decoration=True)


def paint_progress(share: float, ui: Canvas, bar: Box) -> None:
    ui.plate(bar, theme.SAND, theme.EDGE, radius=bar.h / 2, line=1)
    ui.plate(bar._replace(w=round(bar.h + (bar.w - bar.h) * share)), theme.LEAF, radius=bar.h / 2)


def with_state(name: str, state: str) -> str:
    return _("{name}: {value}", name=name, value=state) if name and state else name or state


def paint_paper(ui: Canvas, box: Box) -> None:
    """Draws a small sheet lying on the cloth."""
    ui.plate(box, theme.PAPER, theme.BRASS, radius=12, shadow=8)


def paper_control(box: Box) -> Control:
    """Returns a control that only keeps clicks from what lies under a sheet."""
    return Control(("paper", box), box, focusable=False)
