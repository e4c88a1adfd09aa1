"""A line of text to type into."""

import unicodedata
from collections.abc import Callable

import pygame

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, ControlId, Key

LONGEST_PASTE = 1000
CARET_WIDTH = 1.5

_LEFT_TO_THE_SCREEN = ("tab", "up", "down", "escape", "return", "f1", "f11")


class Field:
    def __init__(self, text: str, limit: int, allowed: Callable[[str], bool] = str.isprintable) -> None:
        self.text = text
        self._limit = limit
        self._allowed = allowed
        self._caret = len(text)
        self._all_selected = True

    def select_all(self) -> None:
        """As it is when the field gets the focus."""
        self._all_selected = True

    def insert(self, text: str) -> None:
        typed = "".join(filter(self._allowed, (" " if char.isspace() else char for char in text[:LONGEST_PASTE])))
        if not typed:
            return
        if self._all_selected:
            self._clear()
        after = self.text[self._caret :]
        before = unicodedata.normalize("NFC", self.text[: self._caret] + typed)[: self._limit - len(after)]
        self.text = before + after
        self._move_caret(len(before))

    def key(self, key: Key) -> bool:
        """Whether the key was for this field. Letters come as text, and are never shortcuts here."""
        moves = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self.text)}
        if key.name in moves:
            self._move_caret(moves[key.name])
        elif key.name == "backspace":
            self._delete(self._caret - 1)
        elif key.name == "delete":
            self._delete(self._caret)
        elif key.combination == "ctrl+a":
            self.select_all()
        elif key.combination == "ctrl+v" or (key.shift and key.name == "insert"):
            self.insert(_clipboard())
        return key.name not in _LEFT_TO_THE_SCREEN

    def draw(self, ui: Canvas, id: ControlId, box: Box, placeholder: str) -> None:
        focused = ui.focus == id
        line = box.inset(10, 1)
        ui.plate(box, theme.FIELD, theme.COBALT if focused else theme.EDGE, radius=8, line=1)
        if focused:
            self._draw_caret(ui, line)
        ink = theme.INK if self.text else theme.FADED_INK
        ui.text(self.text or placeholder, line, 19, ink, align="left", may_cut=bool(self.text))
        ui.add(Control(id, box, editor=self))

    def _draw_caret(self, ui: Canvas, line: Box) -> None:
        if self._all_selected and self.text:
            reach = ui.measure(self.text, line)[0]
            ui.plate(line.inset(0, 5)._replace(x=line.x - 1, w=reach + 1), theme.SELECTED_TEXT, radius=3)
        else:
            reach = ui.measure(self.text[: self._caret], line)[0]
            ui.plate(line.inset(0, 6)._replace(x=line.x + reach - CARET_WIDTH, w=CARET_WIDTH), theme.INK, radius=0)

    def _move_caret(self, to: int) -> None:
        self._caret = min(max(to, 0), len(self.text))
        self._all_selected = False

    def _delete(self, at: int) -> None:
        if self._all_selected:
            self._clear()
        elif at >= 0:
            self.text = self.text[:at] + self.text[at + 1 :]
            self._caret = at

    def _clear(self) -> None:
        self.text = ""
        self._caret = 0


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text().strip()
    except (pygame.error, UnicodeError):
        return ""
