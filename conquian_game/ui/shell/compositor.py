"""Draws the topmost screen, over the one that shows through it, with the focus and any passing message."""

from collections.abc import Sequence

from conquian_game.ui.kit import reading, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, ControlId, with_id
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Go
from conquian_game.ui.screen import Screen
from conquian_game.ui.shell.inputs import Inputs
from conquian_game.words.devices import Device

MESSAGE_SECONDS = 1.5  # and on top of that, the time to read it
LETTERS_A_SECOND = 25
MESSAGE_SIZE = (600, 120)  # at most
MESSAGE_PADDING = (16, 8)


class Compositor:
    def __init__(self) -> None:
        self._message = ""
        self._seconds_left = 0.0
        self._revealed: tuple[Screen, ControlId | None, float] | None = None

    def announce(self, message: str) -> None:
        self._message = message
        self._seconds_left = MESSAGE_SECONDS + len(message) / LETTERS_A_SECOND

    def update(self, seconds: float) -> bool:
        """Returns whether the message has just gone."""
        self._seconds_left -= seconds
        gone = bool(self._message) and self._seconds_left <= 0
        if gone:
            self._message = ""
        return gone

    def draw(self, ui: Canvas, screens: Sequence[Screen], inputs: Inputs) -> None:
        top = screens[-1]
        ui.hover = inputs.hovered(ui.controls)
        ui.pressed = inputs.pressed
        ui.focus = top.focus
        ui.device = inputs.device
        _draw_screens(ui, screens)
        if self._scroll_into_place(ui, top):
            _draw_screens(ui, screens)
        focused = with_id(ui.controls, top.focus)
        if inputs.by_keyboard and focused and focused.ringed and focused.seen.h:
            widgets.focus_ring(ui, focused.seen)
        if ui.device.is_pad:
            _draw_pad_buttons(ui, focused)
        elif inputs.has_typed and ui.device is not Device.TOUCH:
            _draw_keys(ui)
        if self._message:
            _draw_message(ui, self._message)
        ui.end()

    def _scroll_into_place(self, ui: Canvas, top: Screen) -> bool:
        """Scrolls a page that has become shorter, or whose focus is out of sight. Returns whether it moved."""
        newly_focused = self._revealed != (top, top.focus, ui.zoom)
        self._revealed = top, top.focus, ui.zoom
        if ui.scroller is None:
            return False
        before = top.scrolled.down
        focused = with_id(ui.controls, top.focus)
        if newly_focused and focused and focused.window and not ui.pressed:
            ui.scroller.reveal(focused.box)
        ui.scroller.go(0)
        return top.scrolled.down != before


def _draw_screens(ui: Canvas, screens: Sequence[Screen]) -> None:
    beneath = next(screen for screen in reversed(screens) if not screen.overlay)
    ui.begin(beneath.looks)
    if screens[-1].overlay:
        _draw_screen(ui, beneath)
        ui.veil()
    _draw_screen(ui, screens[-1])


def _draw_screen(ui: Canvas, screen: Screen) -> None:
    ui.fit(screen.least_size(ui.pixels))
    ui.scrolled = screen.scrolled
    screen.arrange(ui)
    if not screen.overlay:
        screen.draw_backdrop(ui)
    screen.draw(ui)
    if screen.is_read_by_lines:
        reading.add_stops_for_lines(ui)


def _draw_pad_buttons(ui: Canvas, focused: Control | None) -> None:
    for control in ui.controls:
        name = control.pad_button or ("B" if control.act is Go.BACK else "")
        if control is focused and control.act and control.ringed:
            name = "A"
        if name and control.seen.h:
            widgets.pad_button(ui, control.seen, name)


def _draw_keys(ui: Canvas) -> None:
    for control in ui.controls:
        if control.key:
            widgets.key_cap(ui, control.seen, control.key)


def _draw_message(ui: Canvas, message: str) -> None:
    room = ui.box.inset(2 * MESSAGE_PADDING[0]).cut_top(MESSAGE_SIZE[1])[0].at_most(*MESSAGE_SIZE)
    width, height = ui.measure(message, room, 19, "bold")
    words = Box(room.cx - width / 2, 2 * MESSAGE_PADDING[1], width, height)
    ui.plate(words.inset(-MESSAGE_PADDING[0], -MESSAGE_PADDING[1]), theme.INK, theme.CREAM, radius=14, line=2, shadow=8)
    ui.text(message, room._replace(y=words.y), 19, theme.WHITE, "bold", top=True, decoration=True)
