"""A line of text to type into. It is edited by whole characters, however many code points they have."""

import unicodedata
from collections.abc import Callable

import pygame

from conquian_game.match.graphemes import characters, first, writable
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, ControlId, Key
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Letters
from conquian_game.words.devices import Device
from conquian_game.words.i18n import _

LONGEST_PASTE = 1000
CARET_WIDTH = 1.5
SIZE = 19

_LEFT_TO_THE_SCREEN = (
    "tab",
    "up",
    "down",
    "escape",
    "return",
)


class Field:
    def __init__(self, limit: int, allowed: Callable[[str], bool] = writable) -> None:
        self._limit = limit
        self._allowed = allowed
        self._characters: list[str] = []
        self._caret = 0  # how many characters are before it
        self._all_selected = True

    @property
    def text(self) -> str:
        return "".join(self._characters)

    @property
    def full(self) -> bool:
        return len(self._characters) >= self._limit

    def select_all(self) -> None:
        """Selects the text, so that typing replaces it."""
        self._all_selected = True

    def allows(self, char: str) -> bool:
        return self._allowed(char)

    def rub_out(self) -> None:
        self._delete(self._caret - 1)

    def insert(self, text: str) -> None:
        typed = "".join(filter(self._allowed, (" " if char.isspace() else char for char in text[:LONGEST_PASTE])))
        if not typed:
            return
        if self._all_selected:
            self._clear()
        after = self._characters[self._caret :]
        before = unicodedata.normalize("NFC", "".join(self._characters[: self._caret]) + typed)
        before = first(before, self._limit - len(after))
        self._characters = list(characters(before + "".join(after)))
        self._move_caret(len(list(characters(before))))

    def key(self, key: Key) -> bool:
        """Handles a key, and returns whether it was for this field.

        Letters come as text, and are never shortcuts here.
        """
        moves = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": len(self._characters)}
        if key.name in moves:
            self._move_caret(moves[key.name])
        elif key.name == "backspace":
            self.rub_out()
        elif key.name == "delete":
            self._delete(self._caret)
        elif key.combination == "ctrl+a":
            self.select_all()
        elif key.combination == "ctrl+v" or (key.shift and key.name == "insert"):
            self.insert(_clipboard())
        return key.name not in _LEFT_TO_THE_SCREEN

    def draw(self, ui: Canvas, id: ControlId, box: Box, placeholder: str, name: str = "") -> None:
        focused = ui.focus == id
        line = box.inset(10, 1)
        ui.plate(box, theme.FIELD, theme.COBALT if focused else theme.EDGE, radius=8, line=1)
        text = self.text
        if focused and self._all_selected and text:
            reach = ui.measure(text, line, SIZE)[0]
            ui.plate(line.inset(0, 5)._replace(x=line.x - 1, w=reach + 1), theme.SELECTED_TEXT, radius=3)
        elif focused:
            before, after = self._around_the_caret(ui, line.w)
            text = before + after
            x = line.x + ui.width(before, SIZE)
            ui.plate(line.inset(0, 6)._replace(x=x - CARET_WIDTH / 2, w=CARET_WIDTH), theme.INK, radius=0)
        ink = theme.INK if text else theme.FADED_INK
        ui.text(text or placeholder, line, SIZE, ink, align="left", may_cut=bool(text))
        letters = Letters(self) if ui.device.is_pad or ui.device is Device.TOUCH else None
        label = _("{name}, text box: {value}", name=name or _("Name"), value=self.text or placeholder)
        ui.add(Control(id, box, letters, editor=self, label=label))

    def _around_the_caret(self, ui: Canvas, width: float) -> tuple[str, str]:
        """Returns the text that fits before and after the caret, so that a long name slides as it is typed."""
        before = self._characters[: self._caret]
        after = self._characters[self._caret :]
        while (before or after) and ui.width("".join(before + after), SIZE) > width - CARET_WIDTH:
            if len(after) > len(before):
                after.pop()
            else:
                before.pop(0)
        return "".join(before), "".join(after)

    def _move_caret(self, to: int) -> None:
        self._caret = min(max(to, 0), len(self._characters))
        self._all_selected = False

    def _delete(self, at: int) -> None:
        if self._all_selected:
            self._clear()
        elif 0 <= at < len(self._characters):
            del self._characters[at]
            self._caret = at

    def _clear(self) -> None:
        self._characters = []
        self._caret = 0


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text().strip()
    except (pygame.error, UnicodeError):
        return ""
