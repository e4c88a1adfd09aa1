"""Choosing who takes a seat: one of the characters, one of the family, or someone new with a portrait."""

import math
from enum import StrEnum, auto
from functools import partial

from conquian_game.bots import CHARACTERS, LEVELS
from conquian_game.match.cast import CAST, PEOPLES_PORTRAITS, Mood, portraits_of
from conquian_game.match.match import Seat
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, option, page
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.cast import about, habit
from conquian_game.words.devices import Device
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

SIZE = (1220, 672)
ROWS = 3
COLUMNS = 4
FEW = (2, 3)  # rows and columns, for a small family
GAP = 10
LEVEL_WIDTH = 108
LEVEL_HEIGHT = 34
STAR = 22
NAME_HEIGHT = 30
FACE_MARGIN = 5
SHOWCASE_WIDTH = 350
ABOUT_HEIGHT = 96
HABIT_HEIGHT = 66
RIBBON_HEIGHT = 90
RIBBON_OVERLAP = 26
BACK_WIDTH = 150
PEOPLE_WIDTH = 250
TURN_WIDTH = 320
FACE_IN_A_COLUMN = 80
TAP_AGAIN_HEIGHT = 26

_CHARACTERS = {character.id: character.seat for character in sorted(CAST, key=lambda one: CHARACTERS.index(one.id))}
_PEOPLE = {portrait: Seat("", None, portrait) for portrait in PEOPLES_PORTRAITS}


class Id(StrEnum):
    FACE = auto()
    TURN = auto()
    PEOPLE = auto()
    BACK = auto()


class Gallery(Screen):
    _page: dict[str, Seat]  # the characters or the portraits, by portrait; or the family, by name
    _shown: str  # the one in the showcase

    def __init__(self, app: Host, asked: routes.ChooseSeat) -> None:
        super().__init__(app)
        self._asked = asked
        self._seat = asked.seats[asked.at]
        self._seated = portraits_of(asked.seats)
        self._own = self._seated[asked.at]
        self._family = _absent([one.seat for one in app.store.people.everyone() if not one.unnamed], asked.seats)
        self._turn_to(_CHARACTERS if self._seat.level and not asked.for_a_person else self._family or _PEOPLE)

    def arrange(self, ui: Canvas) -> None:
        pointed = ui.focus if self.app.by_keyboard else ui.hover
        if ui.device is Device.TOUCH:
            return
        # The last one stays on show, so that its sentence can be read with the pointer anywhere.
        self._shown = next((key for key in self._page if pointed == (Id.FACE, key)), self._shown)

    def draw(self, ui: Canvas) -> None:
        of_characters = self._page is _CHARACTERS
        room = widgets.panel(ui, *SIZE, self._title())
        showcase, room = room.cut_right(SHOWCASE_WIDTH, gap=24)
        buttons, wall = room.cut_bottom(widgets.BUTTON_HEIGHT, widgets.FOOTER_GAP)
        if of_characters:
            levels, wall = wall.cut_left(LEVEL_WIDTH, GAP)
            for stars, (level, box) in enumerate(zip(LEVELS, levels.rows(ROWS, GAP), strict=True), 1):
                _draw_level(ui, box, level, stars)
            cells = _ladder(wall)
        else:
            rows, columns = FEW if len(self._page) <= math.prod(FEW) else (ROWS, COLUMNS)
            cells = [cell for row in wall.rows(rows, GAP) for cell in row.columns(columns, GAP)]
        for key, cell in zip(self._page, cells, strict=False):
            self._draw_face(ui, cell, key)
        self._draw_showcase(ui, showcase)
        widgets.button(ui, Id.BACK, buttons.cut_left(BACK_WIDTH)[0], _("Back"), Go.BACK, size=20)
        turning, rest = buttons.cut_right(TURN_WIDTH, GAP)
        for item in self._other_pages():
            _draw_turning_button(ui, item, turning if item.id is Id.TURN else rest.cut_right(PEOPLE_WIDTH)[0])

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, self._title(), Item(Id.BACK, _("Back"), Go.BACK)) as column:
            for item in self._other_pages():
                _draw_turning_button(ui, item, column.row(least_height(ui)))
            for key, seat in self._page.items():
                name = shown_name(seat.name) or faces.portrait_name(seat.portrait)
                lines = [self._sentence(key) if seat.level or self._taken(key) else ""]
                if seat.level:
                    name += f" · {level_name(seat.level)}"
                    lines.append(habit(seat.portrait))
                item = Item((Id.FACE, key), name, None if self._taken(key) else partial(self._choose, seat))
                faces.draw_tile(ui, seat.portrait, option(column, item, lines, key == self._own, FACE_IN_A_COLUMN))

    def _title(self) -> str:
        if self._page is self._family:
            return _("Who sits here?")
        return _("Choose a character") if self._page is _CHARACTERS else _("Choose a portrait")

    def _other_pages(self) -> list[Item]:
        if self._page is _CHARACTERS:
            return [Item(Id.TURN, _("A person sits here"), partial(self._turn_to, self._family or _PEOPLE))]
        pages = [Item(Id.TURN, _("The computer plays here"), partial(self._turn_to, _CHARACTERS))]
        if self._page is self._family:
            pages.insert(0, Item(Id.PEOPLE, _("All the portraits"), partial(self._turn_to, _PEOPLE)))
        elif self._family:
            pages.insert(0, Item(Id.PEOPLE, _("The family"), partial(self._turn_to, self._family)))
        return pages

    def _draw_face(self, ui: Canvas, box: Box, key: str) -> None:
        seat = self._page[key]
        own = key == self._own
        edge = theme.ROSA if key == self._shown else theme.EDGE
        ui.plate(box, theme.COBALT if own else theme.IVORY, edge, radius=12, line=3 if key == self._shown else 1)
        face = box.inset(FACE_MARGIN)
        if seat.name:
            name, face = face.cut_bottom(NAME_HEIGHT)
            ink = theme.WHITE if own else theme.COBALT
            ui.text(shown_name(seat.name), name.moved(0, 1), 21, ink, "display", may_cut=True)
        faces.draw_tile(ui, seat.portrait, face)
        if self._taken(key):
            ui.plate(face, theme.translucent(theme.PAPER, 0.6), radius=faces.TILE_RADIUS)
        if key in self._seated:
            faces.draw_badge(ui, box, self._seated.index(key) + 1)
        act = None if self._taken(key) else partial(self._choose, seat)
        if ui.device is not Device.TOUCH or not seat.level:
            ui.add(Control((Id.FACE, key), box, act))
        elif key != self._shown:  # a finger cannot hover, so its first tap only shows who this is
            ui.add(Control((Id.FACE, key), box, partial(setattr, self, "_shown", key)))
        elif act:
            ui.add(Control((Id.FACE, key), box, act))
            label = face.cut_bottom(TAP_AGAIN_HEIGHT)[0]
            ui.plate(label, theme.ROSA, radius=6)
            ui.text(_("Tap to choose"), label, 17, theme.WHITE, "bold")

    def _draw_showcase(self, ui: Canvas, box: Box) -> None:
        seat = self._page[self._shown]
        ui.plate(box, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
        rest = box.inset(20, 18)
        if seat.level:
            plate, rest = rest.cut_bottom(HABIT_HEIGHT, gap=4)
            ui.plate(plate, theme.PAPER, theme.BRASS, radius=10, line=1)
            ui.text(habit(seat.portrait), plate.inset(10, 2), 20, theme.INK, "bold")
        words, rest = rest.cut_bottom(ABOUT_HEIGHT)
        ribbon, niche = rest.cut_bottom(RIBBON_HEIGHT, gap=-RIBBON_OVERLAP)
        faces.draw_niche(ui, seat.portrait, niche, Mood.PLEASED)
        name = shown_name(seat.name) or (_("Person") if self._seat.level else shown_name(self._seat.name))
        faces.draw_ribbon(ui, name, ribbon)
        ui.text(self._sentence(self._shown), words, 21, theme.CREAM)

    def _sentence(self, key: str) -> str:
        seat = self._page[key]
        if self._taken(key):
            return _("Already at the table, in seat {number}.", number=self._seated.index(seat.portrait) + 1)
        return about(seat.portrait) if seat.level else _("The others will see this portrait at the table.")

    def _taken(self, key: str) -> bool:
        return key in self._seated and key != self._own

    def _turn_to(self, page: dict[str, Seat]) -> None:
        self._page = page
        free = [key for key in page if not self._taken(key)]
        self._shown = self._own if self._own in page else free[0]
        self.focus = Id.FACE, self._shown

    def _choose(self, seat: Seat) -> Route:
        self._asked.choose(seat)
        return Go.BACK


def _ladder(wall: Box) -> list[Box]:
    """A row for each level, and in it the weakest first."""
    counts = [sum(character.level == level for character in CAST) for level in LEVELS]
    rows = zip(wall.rows(ROWS, GAP), counts, strict=True)
    return [cell for row, count in rows for cell in row.columns(max(counts), GAP)[:count]]


def _absent(people: list[Seat], seats: tuple[Seat, ...]) -> dict[str, Seat]:
    """Those who are not at the table yet. The key is never a portrait's, even for someone called sol."""
    absent = [person for person in people if all(person.person != seat.person for seat in seats)][: ROWS * COLUMNS]
    return {f"family {person.name}": person._replace(portrait=portraits_of([person])[0]) for person in absent}


def _draw_turning_button(ui: Canvas, item: Item, box: Box) -> None:
    widgets.paint_button(ui, item.id, box, item.label, Style.PAPER, available=True, size=20, sign=None)
    ui.add(Control(item.id, box, item.action, decisive=True))  # or a double click would turn the page back


def _draw_level(ui: Canvas, box: Box, level: str, stars: int) -> None:
    ui.plate(box, theme.SAND, radius=12)
    name, below = box.inset(6).at_most(box.w, LEVEL_HEIGHT + STAR).cut_top(LEVEL_HEIGHT)
    ui.text(level_name(level), name, 23, theme.COBALT, "display")
    for star in below.at_most(STAR * stars, STAR).columns(stars):
        ui.sign("star", star.centre, STAR - 2, theme.ROSA)
