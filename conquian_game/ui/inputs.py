"""Turns the mouse and the keyboard into clicks, drags, focus and shortcuts on the topmost screen."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from conquian_game.ui.flurry import Flurry
from conquian_game.ui.geometry import Point
from conquian_game.ui.holding import MOUSE, Holding
from conquian_game.ui.kit.controls import Control, ControlId, Drag, Key, neighbour, with_id
from conquian_game.ui.routes import Action
from conquian_game.ui.screen import Screen

DOUBLE_CLICK = 0.4  # seconds
SLACK = 6  # points that a resting pointer may stray
FLURRY_SLACK = 40  # and that an impatient one may
NOWHERE = (-1, -1)

_REPEATING = ("left", "right", "up", "down", "tab", "page up", "page down")
_ANSWERING = ("space", "return")
_SIDEWAYS = {"left": -1, "right": 1}
_PAGES = {"page up": -1, "page down": 1}


class _Click(NamedTuple):
    when: float = -math.inf
    where: Point = NOWHERE
    on: ControlId | None = None


@dataclass
class _Press:
    control: Control
    at: Point
    moment: Hashable
    second: bool  # half of a double click
    stray: bool  # that half, on something that cannot be undone or that the first half put under the pointer
    drag: Drag | None = None


class Inputs:
    """What is to be done is returned, for the application to carry out."""

    def __init__(self) -> None:
        self.pointer: Point = NOWHERE
        self.by_keyboard = False  # the focus is shown only to those who use it
        self._holding = Holding()
        self._left_at: Point = NOWHERE  # where the pointer lay when the keyboard took over
        self._press: _Press | None = None
        self._last_click = _Click()
        self._last_key = ""
        self._clicks = Flurry()
        self._keys = Flurry()

    @property
    def pressed(self) -> ControlId | None:
        return self._press.control.id if self._press and not self._press.drag else None

    @property
    def dragging(self) -> bool:
        return bool(self._press and self._press.drag and not self._press.drag.ended)

    def hovered(self, controls: list[Control]) -> ControlId | None:
        control = self._under(controls)
        return control.id if control and not self.dragging else None

    def show_focus(self) -> None:
        self.by_keyboard = True
        self._left_at = self.pointer

    def press(self, screen: Screen, controls: list[Control], now: float) -> None:
        self.cancel()
        self._holding.forget()  # so a click keeps open what a held key has opened
        self.by_keyboard = False
        control = self._under(controls)
        first = self._last_click
        second = now - first.when < DOUBLE_CLICK and math.dist(first.where, self.pointer) < SLACK
        self._last_click = _Click(now, self.pointer, control.id if control else None)
        # `controls` were drawn before the skip, so this press cannot reach a decision that the skip brings on.
        moment = screen.moment()
        runs_on = self._clicks.press(now, moment, math.dist(first.where, self.pointer) < FLURRY_SLACK) and screen.shared
        if control is None or not control.drag:
            screen.skip()
        if control is None:
            return
        stray = runs_on or (second and (control.decisive or control.id != first.on))
        self._press = _Press(control, self.pointer, moment, second, stray)
        if control.held and not stray:
            self._holding.press(control.held, MOUSE, moment)
        if control.focusable:
            screen.focus = control.id

    def move(self) -> None:
        if math.dist(self._left_at, self.pointer) > SLACK:
            self.by_keyboard = False
        press = self._press
        if press and not press.control.box.contains(self.pointer):
            self._holding.slip_off()
        if press and not press.drag and press.control.drag and math.dist(press.at, self.pointer) > SLACK:
            press.drag = press.control.drag(press.at)
        if press and press.drag:
            press.drag.move(self.pointer)

    def release(self, screen: Screen, controls: list[Control]) -> Action | None:
        self.move()
        press = self._press
        self._press = None
        if ending := self._holding.release(MOUSE):
            return ending
        if press is None:
            return None
        if press.drag:
            self._last_click = _Click()
            return press.drag.drop
        control = with_id(controls, press.control.id)
        if control is None or not (control.box.contains(self.pointer) or press.control.box.contains(self.pointer)):
            return None
        if press.stray or (control.decisive and press.moment != screen.moment()):
            return None
        return control.double if press.second and control.double else control.act

    def cancel(self) -> None:
        """Forget the press, and put back whatever is being dragged."""
        press = self._press
        self._press = None
        if press and press.drag:
            press.drag.cancel()

    def interrupt(self) -> None:
        """The screen will not hear of any release."""
        self.cancel()
        self._holding.forget()

    def wait(self, screen: Screen, seconds: float) -> Action | None:
        return self._holding.wait(seconds, screen.moment())

    def release_key(self, name: str) -> Action | None:
        return self._holding.release(name)

    def key(self, screen: Screen, controls: list[Control], key: Key, now: float) -> Action | None:
        focused = with_id(controls, screen.focus)
        if self.dragging:
            return self.cancel if key.name == "escape" else None
        if focused and focused.editor and focused.editor.key(key):
            return None
        if key.repeat and key.name not in _REPEATING:
            return None
        runs_on = self._keys.press(now, screen.moment(), key.name == self._last_key) and screen.shared
        self._last_key = key.name
        if runs_on and key.name in _ANSWERING:
            screen.skip()
            return None
        for control in controls:
            if control.held and control.held.key == key.combination:
                self._holding.press(control.held, key.name, screen.moment())
                return None
        action = screen.shortcut(key) if key.ctrl else self._plain_key(screen, controls, focused, key)
        if action:  # the button under a held mouse may be about to mean something else
            self.cancel()
        return action

    def _plain_key(self, screen: Screen, controls: list[Control], focused: Control | None, key: Key) -> Action | None:
        if key.name in _ANSWERING and screen.skip():
            return None
        if key.name == "space" and self.by_keyboard and focused and focused.act and focused.takes_space:
            return focused.act
        if shortcut := screen.shortcut(key):
            return shortcut
        if key.name == "escape":
            return screen.back
        if key.name in _PAGES:
            return partial(screen.scroll, _PAGES[key.name])
        if focused and focused.adjust and key.name in _SIDEWAYS:
            self.show_focus()
            return partial(focused.adjust, _SIDEWAYS[key.name])
        if focused and focused.act and key.name in _ANSWERING:
            self.show_focus()
            return focused.act
        if key.name == "return":  # in a text field, or with no focus yet
            key = key._replace(name="tab")
        if following := neighbour(controls, focused, key):
            self.show_focus()
            screen.focus = following.id
        return None

    def _under(self, controls: list[Control]) -> Control | None:
        return next((control for control in reversed(controls) if control.box.contains(self.pointer)), None)
