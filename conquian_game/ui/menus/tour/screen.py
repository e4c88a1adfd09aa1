"""The map, and beside it the place that is pointed out, with one button to sit down there."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match.match import Match
from conquian_game.match.saved import Saved
from conquian_game.progress import tour
from conquian_game.progress.tour import PLACES, Challenge, Place
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, page
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.forms import Choice
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.people.personal import PERSON_WIDTH, Personal
from conquian_game.ui.menus.tour import sheet
from conquian_game.ui.routes import Go, Item, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.tour import place_name, place_text

STAGE = (1244, 660)
# In the units of the map, which are points.
MAP_WIDTH = 800
CENTRES = {
    "patio": (125, 525),
    "mercado": (385, 535),
    "estacion": (650, 480),
    "puerto": (660, 200),
    "mesas": (150, 115),
    "feria": (365, 290),
}
VIGNETTE = (170, 120)
PLATE_HEIGHT = 32
BUS = 74
BUS_OFFSET = (-76, 34)
TROPHY_OFFSET = (112, 20)
TROPHY = (60, 78)
BACK_WIDTH = 120
PLAY_HEIGHT = 54


class Id(StrEnum):
    PLACE = auto()
    CHALLENGE = auto()
    TROPHY = auto()
    BACK = auto()
    START = auto()


class TourMap(Personal):
    focus = Id.START

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resurface()

    def resurface(self) -> None:
        super().resurface()
        self._begun = self._matches_begun()
        self._due = tour.next_challenge(self.profile)
        begun = (tour.CHALLENGES[id] for id in self._begun)
        self._challenge = self._due or next(begun, PLACES[-1].challenges[-1])

    def draw(self, ui: Canvas) -> None:
        country, side = Box.around(ui.box.centre, *STAGE).cut_left(MAP_WIDTH, gap=12)
        self._draw_sheet(ui, side)
        ui.plate(country.inset(-2), theme.WALNUT, radius=3, shadow=8)
        draw_picture(ui, "tour/map", country)
        for place in PLACES:
            self._draw_place(ui, Box.around(CENTRES[place.id], *VIGNETTE).moved(country.x, country.y), place)

    def draw_reflowed(self, ui: Canvas) -> None:
        shown = tour.place_of(self._challenge.id)
        names = {place: f"{at}. {place_name(place.id)}" for at, place in enumerate(PLACES, 1)}
        with page(ui, "La gira", Item(Id.BACK, _("Back"), Go.BACK), self._start()) as column:
            Choice(Id.PLACE, _("Place"), names, shown, self._visit).draw_options(ui, column.row(least_height(ui)))
            column.text(place_text(shown.id), 18)
            for challenge in shown.challenges:
                item = Item((Id.CHALLENGE, challenge.id), sheet.opponents(challenge), partial(self._choose, challenge))
                sheet.flow_challenge(column, item, self.profile, challenge, challenge == self._challenge)
            sheet.flow_novelty(column, self.profile, self._challenge)
            self.flow_person(column)
            if self._due is None:
                column.button(Item(Id.TROPHY, _("The cup is yours"), Page.CHAMPION))

    def _draw_place(self, ui: Canvas, vignette: Box, place: Place) -> None:
        id = Id.PLACE, place.id
        reached = tour.is_open(self.profile, place.challenges[0])
        shown = self._challenge in place.challenges
        plate = Box(vignette.x, vignette.bottom, vignette.w, PLATE_HEIGHT)
        draw_picture(ui, f"tour/{place.id}", vignette, faded=not reached)
        fill = theme.MARIGOLD if shown else theme.TOOL_LIT if ui.hover == id else theme.TRAY
        ink = theme.INK if shown else theme.CREAM
        ui.plate(plate, fill, theme.INK if shown else theme.BRASS, radius=8, shadow=3)
        ui.text(place_name(place.id), plate.inset(sheet.TICK, -1), 21, ink, "display")
        ui.add(Control(id, vignette.joined(plate), partial(self._visit, place)))
        if place in tour.places_won(self.profile):
            sheet.draw_tick(ui, (plate.right - 4, plate.cy))
        if self._due in place.challenges:
            draw_picture(ui, "loteria/gira", Box.around(vignette.moved(*BUS_OFFSET).centre, BUS, BUS))
        elif self._due is None and place is PLACES[-1]:
            trophy = Box.around(vignette.moved(*TROPHY_OFFSET).centre, *TROPHY)
            draw_picture(ui, "tour/trophy", trophy)
            ui.add(Control(Id.TROPHY, trophy, Page.CHAMPION))

    def _draw_sheet(self, ui: Canvas, box: Box) -> None:
        widgets.paint_paper(ui, box)
        top, room = box.inset(16, 14).cut_top(widgets.BUTTON_HEIGHT, gap=6)
        buttons, room = room.cut_bottom(PLAY_HEIGHT, gap=10)
        back, main = buttons.cut_left(BACK_WIDTH, gap=10)
        start = self._start()
        widgets.button(ui, start.id, main, start.label, start.action, Style.MAIN, size=22 if start.action else 18)
        widgets.button(ui, Id.BACK, back, _("Back"), Go.BACK, size=20)
        self.draw_person(ui, top)
        sheet.draw_purse(ui, top.cut_left(PERSON_WIDTH, gap=10)[1], self.profile.purse, theme.INK)
        for challenge, row in sheet.draw_place(ui, room, self.profile, self._challenge):
            ui.add(Control((Id.CHALLENGE, challenge.id), row, partial(self._choose, challenge)))

    def _start(self) -> Item:
        challenge = self._challenge
        if saved := self._begun.get(challenge.id):
            return Item(Id.START, _("Continue"), routes.Resume(saved.id))
        if not tour.is_open(self.profile, challenge):
            return Item(Id.START, _("Win the matches before it"), None)
        return Item(Id.START, _("Play again") if tour.has_won(self.profile, challenge) else _("Sit down"), self._play)

    def _matches_begun(self) -> dict[str, Saved]:
        """By challenge, the latest first."""
        begun: dict[str, Saved] = {}
        for saved in self.app.store.saved_matches():
            if saved.setup.challenge and saved.counts_for(self.person.id):
                begun.setdefault(saved.setup.challenge, saved)
        return begun

    def _visit(self, place: Place) -> None:
        self._challenge = self._due if self._due and self._due in place.challenges else place.challenges[0]

    def _choose(self, challenge: Challenge) -> None:
        self._challenge = challenge

    def _play(self) -> Route:
        return routes.Play(Match.start(self._challenge.setup(self.person.seat), self.app.seed))
