"""A board of letters, to write with a controller or a finger."""

from enum import StrEnum, auto
from functools import partial
from string import ascii_lowercase, digits

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, page
from conquian_game.ui.kit.controls import Control, Key
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Action, Go, Item, Written
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.devices import key_name
from conquian_game.words.i18n import _

LETTERS = ascii_lowercase + "ñáéíóúüäößèêëàçï-’." + digits
ACROSS = 11
KEY_HEIGHT = 54
LARGE_KEY_HEIGHT = 36
GAP = 4
HEIGHT = 500


class Id(StrEnum):
    LETTER = auto()
    CAPITALS = auto()
    SPACE = auto()
    RUB_OUT = auto()
    DONE = auto()


class LetterBoard(Screen):
    overlay = True

    def __init__(self, app: Host, field: Written) -> None:
        super().__init__(app)
        self._field = field
        self._letters = list(filter(field.allows, LETTERS))
        self._capital = True  # of the next letter
        self.focus = Id.LETTER, self._letters[0]

    def shortcut(self, key: Key) -> Action | None:
        if key.name in ("X", "backspace"):
            return self._rub_out
        return partial(self._write, " ") if key.name == "Y" else None

    def draw(self, ui: Canvas) -> None:
        with page(ui, "", Item(Id.DONE, _("Done"), Go.BACK), height=HEIGHT) as column:
            line = column.row(least_height(ui))
            ui.plate(line, theme.FIELD, theme.COBALT, radius=8)
            with ui.told(self._field.text or _("Choose each letter, and then Done.")):
                ui.text(f"{self._field.text}|", line.inset(10, 1), 24, theme.INK, align="left", may_cut=True)
            cells = column.grid(len(self._letters), ACROSS, LARGE_KEY_HEIGHT if ui.large else KEY_HEIGHT, GAP)
            for letter, cell in zip(self._letters, cells, strict=True):
                shown = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
                widgets.button(ui, (Id.LETTER, letter), cell, shown, partial(self._write, shown), size=22)
            capitals, space, rub_out = column.row(least_height(ui), gap=0).columns(3, GAP)
            if self._field.allows("a"):
                style = Style.COBALT if self._capital else Style.PAPER
                widgets.button(ui, Id.CAPITALS, capitals, _("Capitals"), self._turn_capitals, style)
                _draw_with_button(
                    ui, Control(Id.SPACE, space, partial(self._write, " "), pad_button="Y"), key_name("space")
                )
            _draw_with_button(ui, Control(Id.RUB_OUT, rub_out, self._rub_out, pad_button="X"), _("Rub out"))

    def _write(self, letter: str) -> None:
        self._field.insert(letter)
        self._capital = letter in " -"

    def _rub_out(self) -> None:
        self._field.rub_out()
        self._capital = self._field.text[-1:] in " -"

    def _turn_capitals(self) -> None:
        self._capital = not self._capital


def _draw_with_button(ui: Canvas, control: Control, label: str) -> None:
    widgets.paint_button(ui, control.id, control.box, label, Style.PAPER, available=True, size=19, sign=None)
    ui.add(control)
