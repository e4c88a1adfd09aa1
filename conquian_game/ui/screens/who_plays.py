"""Choosing whose tour, daily deal, puzzles and record are shown."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match import family
from conquian_game.match.cast import PEOPLES_PORTRAITS, portraits_of
from conquian_game.match.match import Seat
from conquian_game.match.seating import person_key, shown_name
from conquian_game.ui import routes
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.kit.controls import Control, Key
from conquian_game.ui.routes import Action, Go, Instead, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.screens import faces, name_form, quick_game
from conquian_game.ui.screens.name_form import NameForm
from conquian_game.words.games import current_person
from conquian_game.words.i18n import _

WIDTH = 1000
NARROW = 700
FEW = 4
FRAME_HEIGHT = 166  # the panel's heading, buttons and margins
COLUMNS = 6
ROWS = 2
CELL = (148, 180)
GAP = 10
NAME_HEIGHT = 32
FACE = 56  # in a column


class Id(StrEnum):
    FACE = auto()
    NEW = auto()
    BACK = auto()


class WhoPlays(Screen):
    overlay = True
    focus = (Id.FACE, 0)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._people = everyone(app)
        self._pager = listing.Pager(COLUMNS * ROWS, len(self._people))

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
                faces.draw_tile(ui, portraits_of([person])[0], option(column, item, chosen=at == 0, picture=FACE))

    def _draw_person(self, ui: Canvas, box: Box, at: int) -> None:
        person, playing = self._people[at], at == 0
        edge, line = (theme.ROSA, 3) if ui.hover == (Id.FACE, at) else (theme.EDGE, 1)
        ui.plate(box, theme.COBALT if playing else theme.IVORY, edge, radius=12, line=line)
        name, face = box.inset(5).cut_bottom(NAME_HEIGHT)
        faces.draw_tile(ui, portraits_of([person])[0], face)
        ui.text(shown_name(person.name), name, 21, theme.WHITE if playing else theme.COBALT, "display", may_cut=True)
        ui.add(Control((Id.FACE, at), box, partial(self._choose, person)))

    def _choose(self, person: Seat) -> Route:
        self.app.change(**family.with_player(self.app.settings, person))
        return Go.BACK


class AskName(Screen):
    """Of someone new; or, on the way to `then`, of one who has not been asked yet and need not answer."""

    overlay = True
    focus = name_form.Id.NAME

    def __init__(self, app: Host, then: Route | None) -> None:
        super().__init__(app)
        self._then = then
        taken = [portraits_of([person])[0] for person in everyone(app)] if then is None else []
        self._form = NameForm(next((free for free in PEOPLES_PORTRAITS if free not in taken), PEOPLES_PORTRAITS[0]))

    def draw(self, ui: Canvas) -> None:
        start = Item(name_form.Id.START, _("Start playing"), self._answer())
        draw_form = self._form.draw_reflowed if self.reflows(ui) else self._form.draw
        if self._then is None:
            draw_form(ui, _("Your name"), Item(name_form.Id.CANCEL, _("Cancel"), Go.BACK), start)
        else:
            draw_form(ui, _("Your name, if you like"), start)

    def shortcut(self, key: Key) -> Action | None:
        entered = key.name == "return" and key.pad is None and self.focus != name_form.Id.CANCEL
        return self._answer() if entered or key.name == "Start" else None

    def _answer(self) -> Action | None:
        if self._then is not None:
            return partial(self._go_on, self._then)
        return self._add if self._form.person("").name else None

    def _go_on(self, then: Route) -> Route:
        quick_game.remember(self.app, self._form.person(current_person(self.app.settings).name))
        return Instead(then)

    def _add(self) -> Route:
        person = self._form.person("")
        self.app.store.change_profile(person, lambda profile: profile)  # which makes one
        self.app.change(**family.with_player(self.app.settings, person), name_asked=True)
        return Go.BACK


def _ways_out() -> tuple[Item, Item]:
    return Item(Id.NEW, _("Someone new…"), Instead(routes.AskName(then=None))), Item(Id.BACK, _("Back"), Go.BACK)


def everyone(app: Host) -> list[Seat]:
    """Whoever has a profile, a place in the family or a deal in the history. The one who is playing comes first."""
    known = [
        current_person(app.settings),
        *family.people(app.settings),
        *(Seat(profile.name, None, profile.portrait) for profile in app.store.profiles()),
        *(Seat(name) for name, _deals in app.store.people().most_common()),
    ]
    return family.firsts(known, lambda person: person_key(person.name))
