"""A line of text to type into."""

import unicodedata
from collections.abc import Callable, Hashable

import pygame

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, Key


class Field:
    def __init__(self, text: str, limit: int, allowed: Callable[[str], bool] = str.isprintable) -> None:
        self.text, self._limit, self._allowed = text, limit, allowed
        self._caret = len(text)
        self._replace = True  # the whole text is selected, as it is when the field gets the focus

    def insert(self, text: str) -> None:
        typed = "".join(filter(self._allowed, (" " if char.isspace() else char for char in text[:1000])))
        if not typed:
            return
        before, after = ("", "") if self._replace else (self.text[: self._caret], self.text[self._caret :])
        before = unicodedata.normalize("NFC", before + typed)[: self._limit - len(after)]
        self.text, self._caret, self._replace = before + after, len(before), False

    def key(self, key: Key) -> bool:
        """Whether the key was for this field. Letters come as text, and are never shortcuts here."""
        moves = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self.text)}
        if key.name in moves:
            self._caret, self._replace = min(max(moves[key.name], 0), len(self.text)), False
        elif key.name in ("backspace", "delete"):
            at = self._caret - (key.name == "backspace")
            if self._replace:
                self.text, self._caret = "", 0
            elif at >= 0:
                self.text, self._caret = self.text[:at] + self.text[at + 1 :], at
        elif key.ctrl and key.name == "a":
            self._replace = True
        elif (key.ctrl and key.name == "v") or (key.shift and key.name == "insert"):
            self.insert(_clipboard())
        return key.name not in ("tab", "up", "down", "escape", "return", "f1", "f11")

    def draw(self, ui: Canvas, id: Hashable, box: Box, placeholder: str) -> None:
        focused, line = ui.focus == id, box.inset(10, 1)
        self._replace |= not focused
        ui.plate(box, "#fffdf6", theme.COBALT if focused else "#bfa97c", radius=8, line=1)
        if focused:
            reach = ui.measure(self.text if self._replace else self.text[: self._caret], line)[0]
            if self._replace and self.text:
                ui.plate(Box(line.x - 1, line.y + 5, reach + 1, line.h - 10), "#c9d6f5", radius=3)
            else:
                ui.plate(Box(line.x + reach - 1.5, line.y + 6, 1.5, line.h - 12), theme.INK, radius=0)
        ink = theme.INK if self.text else theme.FADED_INK
        ui.text(self.text or placeholder, line, 19, ink, align="left", may_cut=bool(self.text))
        ui.add(Control(id, box, editor=self))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text().strip()
    except (pygame.error, UnicodeError):
        return ""
