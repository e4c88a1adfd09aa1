"""The end of the tour: the cup, with everyone met on the way there to applaud."""

from collections.abc import Sequence

from conquian_game.bots import CHARACTERS
from conquian_game.match.cast import Mood
from conquian_game.progress import tour
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.confetti import confetti
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Picture, Row, Sheet, Spoken, Text
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.match.patio_menu import PatioMenu
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name
from conquian_game.words.tour import journey_text

TROPHY_SHAPE = 230 / 299
SHOWERS = 3
SHOWER_SECONDS = 5.0
BETWEEN_SHOWERS = 2.0
CONFETTI_SECONDS = SHOWER_SECONDS + BETWEEN_SHOWERS * (SHOWERS - 1)


class Champion(PatioMenu, Personal):
    focus = "onward"
    place = tour.PLACES[-1]

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._age = CONFETTI_SECONDS if app.settings.reduced_motion else 0.0
        app.sound(Sound.WIN)

    def update(self, seconds: float) -> bool:
        falling = self._age < CONFETTI_SECONDS
        self._age += seconds
        return falling

    def back(self) -> Route:
        return routes.Instead(routes.GivePrize(self.place.id)) if tour.prize_due(self.profile) else Go.BACK

    def sheet(self, ui: Canvas) -> Sheet:
        name = _("You") if self.person.unnamed else shown_name(self.person.name)
        cup = Picture(lambda ui, box: draw_picture(ui, "tour/trophy", box), TROPHY_SHAPE, height=130, grow=3)
        winner = Row([Spoken(pictures.niche(self.portrait, name, height=130, grow=3)), cup], width=220, stretch=2)
        half = len(CHARACTERS) // 2
        lines = [
            Heading(_("The cup of the feria is yours!"), 30 if ui.large else 52, theme.GLOW, align="centre"),
            Panes([_guests(CHARACTERS[:half]), winner, _guests(CHARACTERS[half:])], 16),
            Text(journey_text(self.profile), 19 if ui.large else 22, theme.CREAM, align="centre"),
        ]
        return self.on_the_table(ui, Column(lines, 4), Button("onward", _("Onward"), self.back))

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        for shower in range(SHOWERS):
            confetti(ui, (self._age - shower * BETWEEN_SHOWERS) / SHOWER_SECONDS)


def _guests(characters: Sequence[str]) -> Node:
    guests = [pictures.face(character, Mood.PLEASED, width=44, height=48, grow=1) for character in characters]
    return Picture(Grid(guests, 6, across=3).place, 3 / 2, width=160, height=106, grow=1)
