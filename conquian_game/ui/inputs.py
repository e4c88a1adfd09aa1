"""Turns the mouse and the keyboard into clicks, drags, focus and shortcuts on the topmost screen."""

import math
from collections.abc import Hashable
from dataclasses import dataclass

import pygame

from conquian_game.ui.geometry import Point
from conquian_game.ui.kit.controls import Control, Drag, Key, neighbour
from conquian_game.ui.screen import Screen

DOUBLE_CLICK = 0.4  # seconds
SLACK = 6  # points that the pointer may stray before a click is a drag
_REPEATING = ("left", "right", "up", "down", "tab")


@dataclass
class _Press:
    control: Control
    at: Point
    moment: Hashable
    second: bool  # half of a double click
    stray: bool  # that half, on something that cannot be undone or that the first half put under the pointer
    drag: Drag | None = None


class Inputs:
    def __init__(self) -> None:
        self.pointer: Point = (-1, -1)
        self.by_keyboard = False  # the focus is shown only to those who use it
        self._press: _Press | None = None
        self._last: tuple[float, Point, Hashable] = (-math.inf, (0, 0), None)
        self._held: set[int] = set()

    @property
    def pressed(self) -> Hashable:
        return self._press.control.id if self._press and not self._press.drag else None

    @property
    def dragging(self) -> bool:
        return bool(self._press and self._press.drag)

    def under(self, controls: list[Control]) -> Control | None:
        return next((control for control in reversed(controls) if control.box.contains(self.pointer)), None)

    def hovered(self, controls: list[Control]) -> Hashable:
        control = self.under(controls)
        return control.id if control and not self.dragging else None

    def press(self, screen: Screen, controls: list[Control], now: float) -> None:
        self.cancel()
        self.by_keyboard = False
        control = self.under(controls)
        when, where, first = self._last
        second = now - when < DOUBLE_CLICK and math.dist(where, self.pointer) < SLACK
        self._last = now, self.pointer, control and control.id
        # `controls` were drawn before the skip, so this press cannot reach a decision that the skip brings on.
        moment = screen.moment()
        if control is None or not control.drag:
            screen.skip()
        if control:
            self._press = _Press(
                control, self.pointer, moment, second, second and (control.decisive or control.id != first)
            )
            screen.focus = control.id if control.focusable else screen.focus

    def move(self) -> None:
        press = self._press
        if press and not press.drag and press.control.drag and math.dist(press.at, self.pointer) > SLACK:
            press.drag = press.control.drag(press.at)
        if press and press.drag:
            press.drag.move(self.pointer)

    def release(self, screen: Screen, controls: list[Control]) -> None:
        self.move()
        press, self._press = self._press, None
        if press is None:
            return
        if press.drag:
            self._last = -math.inf, self.pointer, None
            press.drag.drop()
            return
        control = next((control for control in controls if control.id == press.control.id), None)
        if control is None or not (control.box.contains(self.pointer) or press.control.box.contains(self.pointer)):
            return
        if press.stray or (control.decisive and press.moment != screen.moment()):
            return
        if act := (control.double if press.second and control.double else control.act):
            act()

    def cancel(self) -> bool:
        """Put back whatever is being dragged. Returns whether anything was."""
        press, self._press = self._press, None
        if press and press.drag:
            press.drag.cancel()
        return bool(press and press.drag)

    def lose_focus(self) -> None:
        self.cancel()
        self._held.clear()

    def key_up(self, event: pygame.Event) -> None:
        self._held.discard(event.key)

    def read_key(self, event: pygame.Event) -> Key:
        repeat = event.key in self._held
        self._held.add(event.key)
        # Windows reports AltGr as Ctrl with Alt.
        ctrl = bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT
        name = "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)
        return Key(name, bool(event.mod & pygame.KMOD_SHIFT), ctrl, repeat)

    def key(self, screen: Screen, controls: list[Control], key: Key) -> None:
        focused = focus_of(screen, controls)
        if self.dragging:
            if key.name == "escape":
                self.cancel()
        elif (focused and focused.editor and focused.editor.key(key)) or (key.repeat and key.name not in _REPEATING):
            pass
        elif screen.key(key):
            self._press = None
        elif key.name == "escape":
            screen.back()
        elif focused and focused.step and key.name in ("left", "right"):
            self.by_keyboard = True
            focused.step(1 if key.name == "right" else -1)
        elif focused and focused.act and key.name in ("return", "space"):
            self.by_keyboard = True
            focused.act()
        elif following := neighbour(controls, focused, key._replace(name="tab") if key.name == "return" else key):
            self.by_keyboard, screen.focus = True, following.id


def focus_of(screen: Screen, controls: list[Control]) -> Control | None:
    return next((control for control in controls if control.id == screen.focus), None)
