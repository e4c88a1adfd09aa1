"""Choosing whose tour, daily deal, puzzles and record are shown, and the way to change a person."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.kit.controls import FINGER, Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

WIDTH = 1000
NARROW = 700
FEW = 4
FRAME_HEIGHT = 166  # the panel's heading, buttons and margins
COLUMNS = 6
ROWS = 2
CELL = (148, 230)
GAP = 10
NAME_HEIGHT = 32
FACE = 56  # in a column


class Id(StrEnum):
    FACE = auto()
    CHANGE = auto()
    NEW = auto()
    BACK = auto()


class WhoPlays(Screen):
    overlay = True
    focus = (Id.FACE, 0)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._pager = listing.Pager(COLUMNS * ROWS, 0)
        self.resurface()

    def resurface(self) -> None:
        player = self.app.store.people.player()
        self._people = [player, *(other for other in self.app.store.people.everyone() if other.id != player.id)]
        self._pager.count = len(self._people)

    def scroll(self, pages: int) -> None:
        self._pager.scroll(pages)

    def draw(self, ui: Canvas) -> None:
        rows = 1 if len(self._people) <= COLUMNS else ROWS
        columns = min(COLUMNS, len(self._people))
        room = widgets.panel(
            ui, WIDTH if columns > FEW else NARROW, FRAME_HEIGHT + rows * (CELL[1] + GAP), _("Who is playing?")
        )
        wall = widgets.above_footer(room).at_most(columns * (CELL[0] + GAP) - GAP, room.h)
        cells = (cell for row in wall.rows(rows, GAP) for cell in row.columns(columns, GAP))
        for at, cell in zip(self._pager.shown, cells, strict=False):
            self._draw_person(ui, cell, at)
        self._pager.draw(ui, room)
        widgets.footer(ui, room, *_ways_out())

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Who is playing?"), *_ways_out()) as column:
            for at, person in enumerate(self._people):
                item = Item((Id.FACE, at), shown_name(person.name), partial(self._choose, person))
                faces.draw_person(ui, person, option(column, item, chosen=at == 0, picture=FACE))
                label = _("Change {name}…", name=shown_name(person.name))
                column.button(Item((Id.CHANGE, at), label, routes.ChangePerson(person)))
                column.row(GAP)

    def _draw_person(self, ui: Canvas, box: Box, at: int) -> None:
        person, playing = self._people[at], at == 0
        change, box = box.cut_bottom(FINGER, gap=5)
        edge, line = (theme.ROSA, 3) if ui.hover == (Id.FACE, at) else (theme.EDGE, 1)
        ui.plate(box, theme.COBALT if playing else theme.IVORY, edge, radius=12, line=line)
        name, face = box.inset(5).cut_bottom(NAME_HEIGHT)
        faces.draw_person(ui, person, face)
        ui.text(shown_name(person.name), name, 21, theme.WHITE if playing else theme.COBALT, "display", may_cut=True)
        ui.add(Control((Id.FACE, at), box, partial(self._choose, person)))
        about = shown_name(person.name)
        widgets.button(ui, (Id.CHANGE, at), change, _("Change…"), routes.ChangePerson(person), size=17, about=about)

    def _choose(self, person: Person) -> Route:
        self.app.store.people.choose(person)
        return Go.BACK


def _ways_out() -> tuple[Item, Item]:
    return Item(Id.NEW, _("Someone new…"), routes.Name()), Item(Id.BACK, _("Back"), Go.BACK)
