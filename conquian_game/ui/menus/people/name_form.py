"""Asking for a name and a portrait."""

from functools import partial

from conquian_game.match.cast import PEOPLES_PORTRAITS, Mood
from conquian_game.match.seating import NAME_LIMIT, typed_name
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.field import Field
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Column, Picture, Row, Sheet, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.menus.people.name_field import name_box
from conquian_game.words.i18n import _

ROWS = 2
GAP = 6
CHOSEN_RIM = 4


class NameForm:
    def __init__(self, menu: Menu, portrait: str, name: str = "") -> None:
        self._menu = menu
        self._name = Field(NAME_LIMIT)
        self._name.insert(name)
        self._name.select_all()
        self.portrait = portrait

    @property
    def name(self) -> str:
        return typed_name(self._name.text)

    def sheet(self, ui: Canvas, placeholder: str, *buttons: Button) -> Sheet:
        portraits = Picture(self._draw_portraits, 3, height=120 if ui.large else 156)
        asked = [name_box(ui, "name", self._name, placeholder), Text(_("Choose a portrait"), face="bold"), portraits]
        chosen = pictures.niche(self.portrait, width=90, height=90, stretch=1)
        body = Row([Column(asked, 6 if ui.large else 10, width=330), chosen], 20, backwards=True)
        return Sheet(_("What shall we call you?"), body, buttons, widest=DIALOG)

    def _draw_portraits(self, ui: Canvas, box: Box) -> None:
        """Draws the portraits as one stop for the keyboard, whose left and right keys choose."""
        ui.add(Control("portrait", box, adjust=self._choose_next, label=faces.portrait_name(self.portrait)))
        cells = [cell for row in box.rows(ROWS, GAP) for cell in row.columns(len(PEOPLES_PORTRAITS) // ROWS, GAP)]
        for portrait, cell in zip(PEOPLES_PORTRAITS, cells, strict=True):
            id = "portrait", portrait
            if portrait == self.portrait:
                ui.plate(cell.inset(-CHOSEN_RIM), theme.ROSA, radius=faces.TILE_RADIUS + CHOSEN_RIM)
            faces.draw_tile(ui, portrait, cell, Mood.PLEASED if ui.hover == id else Mood.CALM)
            ui.add(Control(id, cell, partial(self._click, portrait), focusable=False))

    def _click(self, portrait: str) -> None:
        self.portrait = portrait
        self._menu.focus = "name"  # so that whatever is typed next is not lost

    def _choose_next(self, by: int) -> None:
        self.portrait = PEOPLES_PORTRAITS[(PEOPLES_PORTRAITS.index(self.portrait) + by) % len(PEOPLES_PORTRAITS)]
