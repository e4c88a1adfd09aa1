"""Asking a newcomer's name, once, while the first cards are dealt behind the question."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

from conquian_game.match.cast import PEOPLES_PORTRAITS, portraits_of
from conquian_game.match.match import Match, Seat
from conquian_game.match.seating import NAME_LIMIT, typed_name
from conquian_game.table.description import Mood
from conquian_game.ui import routes
from conquian_game.ui.geometry import LEAST, Box, Point
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, Key
from conquian_game.ui.kit.field import Field
from conquian_game.ui.routes import Action, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.screens import faces, quick_game
from conquian_game.ui.screens.name_field import remark_on_name
from conquian_game.words.i18n import _

SIZE = (760, 430)
CHOSEN_WIDTH = 210
BELOW_HEADING = 8
FIELD_HEIGHT = 48
LABEL_HEIGHT = 32
ROWS = 2
GAP = 6
CHOSEN_RIM = 4


class Id(StrEnum):
    NAME = auto()
    PORTRAIT = auto()
    START = auto()


class Welcome(Screen):
    """It holds the table rather than lying over it, since a table under another screen stands still."""

    focus = Id.NAME

    def __init__(self, app: Host, match: Match, table: Screen) -> None:
        super().__init__(app)
        self._match = match
        self.table = table
        self._person = match.setup.seats[0]
        self._name = Field(NAME_LIMIT)
        self._portrait = portraits_of(match.setup.seats)[0]

    def update(self, seconds: float) -> bool:
        return self.table.update(seconds)

    def least_size(self, pixels: Point) -> Point:
        return self.table.least_size(pixels)

    def arrange(self, ui: Canvas) -> None:
        self.table.arrange(ui)

    def draw_backdrop(self, ui: Canvas) -> None:
        self.table.draw_backdrop(ui)

    def draw(self, ui: Canvas) -> None:
        self.table.draw(ui)
        ui.veil()
        ui.fit(LEAST)
        room = widgets.panel(ui, *SIZE, _("What shall we call you?"))
        chosen, rest = widgets.above_footer(room).cut_left(CHOSEN_WIDTH, gap=22)
        faces.draw_niche(ui, self._portrait, chosen.inset(0, CHOSEN_RIM), Mood.PLEASED)
        name, rest = rest.cut_top(BELOW_HEADING)[1].cut_top(FIELD_HEIGHT, gap=10)
        self._name.draw(ui, Id.NAME, name, _("Your name, if you like"))
        remark_on_name(ui, Id.NAME, self._name, name)
        label, portraits = rest.cut_top(LABEL_HEIGHT, gap=4)
        ui.text(_("Choose a portrait"), label, 19, theme.INK, "bold", "left")
        self._draw_portraits(ui, portraits.cut_bottom(CHOSEN_RIM)[1])
        widgets.footer(ui, room, Item(Id.START, _("Start playing"), self._start))

    def shortcut(self, key: Key) -> Action | None:
        return self._start if key.name == "return" else None

    def back(self) -> Route:
        return self._start()

    def settings_changed(self) -> None:
        self.table.settings_changed()

    def pause(self) -> None:
        self.table.pause()

    def resurface(self) -> None:
        self.table.resurface()

    def leave(self) -> None:
        self.table.leave()
        quick_game.remember(self.app, self._person)
        self.app.change(name_asked=True)

    def _draw_portraits(self, ui: Canvas, box: Box) -> None:
        """They are one stop for the keyboard, whose left and right keys choose."""
        ui.add(Control(Id.PORTRAIT, box, adjust=self._choose_next))
        cells = [cell for row in box.rows(ROWS, GAP) for cell in row.columns(len(PEOPLES_PORTRAITS) // ROWS, GAP)]
        for portrait, cell in zip(PEOPLES_PORTRAITS, cells, strict=True):
            id = Id.PORTRAIT, portrait
            if portrait == self._portrait:
                ui.plate(cell.inset(-CHOSEN_RIM), theme.ROSA, radius=faces.TILE_RADIUS + CHOSEN_RIM)
            faces.draw_tile(ui, portrait, cell, Mood.PLEASED if ui.hover == id else Mood.CALM)
            ui.add(Control(id, cell, partial(self._choose, portrait), focusable=False))

    def _choose(self, portrait: str) -> None:
        self._portrait = portrait

    def _choose_next(self, by: int) -> None:
        self._choose(PEOPLES_PORTRAITS[(PEOPLES_PORTRAITS.index(self._portrait) + by) % len(PEOPLES_PORTRAITS)])

    def _start(self) -> Route:
        """The same match goes on, under the new name."""
        self._person = Seat(typed_name(self._name.text) or self._person.name, None, self._portrait)
        setup = quick_game.setup_for(self._person, self._match.setup)
        return routes.Play(replace(self._match, setup=setup), fresh=False)
