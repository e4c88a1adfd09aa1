"""A board of letters, to write with a controller or a finger."""

from functools import partial
from string import ascii_lowercase, digits

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.layout import Button, Column, Grid, Group, Node, Sheet, Spoken, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.routes import Action, Written
from conquian_game.ui.screen import Host
from conquian_game.words.devices import key_name
from conquian_game.words.i18n import _

LETTERS = ascii_lowercase + "ñáéíóúüäößèêëàçï-’." + digits
ACROSS = 11


class LetterBoard(Menu):
    overlay = True

    def __init__(self, app: Host, field: Written) -> None:
        super().__init__(app)
        self._field = field
        self._letters = list(filter(field.allows, LETTERS))
        self._capital = True  # of the next letter
        self.focus = "letter", self._letters[0]

    def shortcut(self, key: Key) -> Action | None:
        if key.name in ("X", "backspace"):
            return self._rub_out
        return partial(self._write, " ") if key.name == "Y" else None

    def sheet(self, ui: Canvas) -> Sheet:
        written = Text(f"{self._field.text}|", 24, is_name=True)
        told = self._field.text or _("Choose each letter, and then Done.")
        tools = [Button("rub_out", _("Rub out"), self._rub_out, pad_button="X")]
        if self._field.allows("a"):
            tools[:0] = [
                Button("capitals", _("Capitals"), self._turn_capitals, Style.COBALT if self._capital else Style.PAPER),
                Button("space", key_name("space"), partial(self._write, " "), pad_button="Y"),
            ]
        keys = Grid(list(map(self._key, self._letters)), 4, across=ACROSS, ragged=True)
        body = Column([Spoken(Group(written, theme.FIELD, theme.COBALT, (10, 4)), told), keys, Grid(tools, 4)], 6)
        return Sheet("", body, [done_button()], widest=DIALOG)

    def _key(self, letter: str) -> Node:
        shown = letter.upper() if self._capital and len(letter.upper()) == 1 else letter
        return Button(("letter", letter), shown, partial(self._write, shown), size=22, keypad=True, width=46)

    def _write(self, letter: str) -> None:
        self._field.insert(letter)
        self._capital = letter in " -"

    def _rub_out(self) -> None:
        self._field.rub_out()
        self._capital = self._field.text[-1:] in " -"

    def _turn_capitals(self) -> None:
        self._capital = not self._capital
