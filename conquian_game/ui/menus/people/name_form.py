"""Asking for a name and a portrait."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match.cast import PEOPLES_PORTRAITS, Mood
from conquian_game.match.seating import NAME_LIMIT, typed_name
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.field import Field
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.people.name_field import remark_on_name
from conquian_game.ui.routes import Item
from conquian_game.words.i18n import _

SIZE = (760, 430)
CHOSEN_WIDTH = 210
BELOW_HEADING = 8
FIELD_HEIGHT = 48
LABEL_HEIGHT = 32
PORTRAITS_HEIGHT = 160  # in a column
ROWS = 2
GAP = 6
CHOSEN_RIM = 4


class Id(StrEnum):
    NAME = auto()
    PORTRAIT = auto()
    START = auto()
    CANCEL = auto()


class NameForm:
    def __init__(self, portrait: str, name: str = "") -> None:
        self._name = Field(NAME_LIMIT)
        self._name.insert(name)
        self._name.select_all()
        self.portrait = portrait

    @property
    def name(self) -> str:
        return typed_name(self._name.text)

    def draw(self, ui: Canvas, placeholder: str, *buttons: Item) -> None:
        room = widgets.panel(ui, *SIZE, _("What shall we call you?"))
        chosen, rest = widgets.above_footer(room).cut_left(CHOSEN_WIDTH, gap=22)
        faces.draw_niche(ui, self.portrait, chosen.inset(0, CHOSEN_RIM), Mood.PLEASED)
        name, rest = rest.cut_top(BELOW_HEADING)[1].cut_top(FIELD_HEIGHT, gap=10)
        self._name.draw(ui, Id.NAME, name, placeholder)
        remark_on_name(ui, Id.NAME, self._name, name)
        label, portraits = rest.cut_top(LABEL_HEIGHT, gap=4)
        ui.text(_("Choose a portrait"), label, 19, theme.INK, "bold", "left")
        self._draw_portraits(ui, portraits.cut_bottom(CHOSEN_RIM)[1])
        widgets.footer(ui, room, *buttons)

    def draw_reflowed(self, ui: Canvas, placeholder: str, *buttons: Item) -> None:
        with page(ui, _("What shall we call you?"), *buttons, height=SIZE[1]) as column:
            name = column.row(FIELD_HEIGHT)
            self._name.draw(ui, Id.NAME, name, placeholder)
            remark_on_name(ui, Id.NAME, self._name, name)
            column.text(_("Choose a portrait"), face="bold")
            self._draw_portraits(ui, column.row(PORTRAITS_HEIGHT).inset(CHOSEN_RIM))

    def _draw_portraits(self, ui: Canvas, box: Box) -> None:
        """They are one stop for the keyboard, whose left and right keys choose."""
        ui.add(Control(Id.PORTRAIT, box, adjust=self._choose_next, label=faces.portrait_name(self.portrait)))
        cells = [cell for row in box.rows(ROWS, GAP) for cell in row.columns(len(PEOPLES_PORTRAITS) // ROWS, GAP)]
        for portrait, cell in zip(PEOPLES_PORTRAITS, cells, strict=True):
            id = Id.PORTRAIT, portrait
            if portrait == self.portrait:
                ui.plate(cell.inset(-CHOSEN_RIM), theme.ROSA, radius=faces.TILE_RADIUS + CHOSEN_RIM)
            faces.draw_tile(ui, portrait, cell, Mood.PLEASED if ui.hover == id else Mood.CALM)
            ui.add(Control(id, cell, partial(self._choose, portrait), focusable=False))

    def _choose(self, portrait: str) -> None:
        self.portrait = portrait

    def _choose_next(self, by: int) -> None:
        self._choose(PEOPLES_PORTRAITS[(PEOPLES_PORTRAITS.index(self.portrait) + by) % len(PEOPLES_PORTRAITS)])
