"""The end of the tour: the cup, with everyone met on the way there to applaud."""

from dataclasses import replace
from enum import StrEnum, auto

from conquian_game.bots import CHARACTERS
from conquian_game.match.cast import Mood
from conquian_game.progress import tour
from conquian_game.settings import Settings
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.confetti import confetti
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host
from conquian_game.ui.table.layout.wide import empty_table
from conquian_game.ui.table.paint.patio import paint_patio
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name
from conquian_game.words.tour import journey_text

FERIA = tour.PLACES[-1]
STAGE = (1180, 560)
HEADLINE_HEIGHT = 72
WORDS_HEIGHT = 58
BUTTON = (320, 56)
GUESTS_WIDTH = 310
GUESTS = (2, 3)  # rows and columns, on each side
RIBBON_HEIGHT = 80
RIBBON_OVERLAP = 28
TROPHY = (230, 299)
SHOWERS = 3
SHOWER_SECONDS = 5.0
BETWEEN_SHOWERS = 2.0
CONFETTI_SECONDS = SHOWER_SECONDS + BETWEEN_SHOWERS * (SHOWERS - 1)


class Id(StrEnum):
    ONWARD = auto()


class Champion(Personal):
    focus = Id.ONWARD

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._age = CONFETTI_SECONDS if app.settings.reduced_motion else 0.0
        app.sound(Sound.WIN)

    @property
    def looks(self) -> Settings:
        return replace(self.app.settings, cloth=FERIA.cloth)

    def update(self, seconds: float) -> bool:
        falling = self._age < CONFETTI_SECONDS
        self._age += seconds
        return falling

    def back(self) -> Route:
        return routes.Instead(routes.GivePrize(FERIA.id)) if tour.prize_due(self.profile) else Go.BACK

    def draw_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_patio, empty_table(ui.box), FERIA.id)

    def draw(self, ui: Canvas) -> None:
        stage = ui.box.cut_top(empty_table(ui.box).wall)[1].at_most(*STAGE)
        headline, stage = stage.cut_top(HEADLINE_HEIGHT)
        button, stage = stage.cut_bottom(BUTTON[1], gap=6)
        words, stage = stage.cut_bottom(WORDS_HEIGHT, gap=4)
        ui.text(_("The cup of the feria is yours!"), headline, 52, theme.GLOW, "display")
        half = len(CHARACTERS) // 2
        _draw_guests(ui, stage.cut_left(GUESTS_WIDTH)[0], CHARACTERS[:half])
        _draw_guests(ui, stage.cut_right(GUESTS_WIDTH)[0], CHARACTERS[half:])
        person, cup = stage.inset(GUESTS_WIDTH + 20, 0).columns(2)
        ribbon, niche = person.cut_bottom(RIBBON_HEIGHT, gap=-RIBBON_OVERLAP)
        faces.draw_niche(ui, self.portrait, niche, Mood.PLEASED)
        faces.draw_ribbon(ui, _("You") if self.person.unnamed else shown_name(self.person.name), ribbon)
        draw_picture(ui, "tour/trophy", cup.at_most(*TROPHY))
        ui.text(journey_text(self.profile), words, 22, theme.CREAM)
        widgets.button(ui, Id.ONWARD, button.at_most(*BUTTON), _("Onward"), self.back, Style.MAIN, size=26)
        for shower in range(SHOWERS):
            confetti(ui, (self._age - shower * BETWEEN_SHOWERS) / SHOWER_SECONDS)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("The cup of the feria is yours!"), Item(Id.ONWARD, _("Onward"), self.back)) as column:
            person, cup = column.row(TROPHY[1] / 2).at_most(STAGE[0] / 3, STAGE[1]).columns(2)
            faces.draw_niche(ui, self.portrait, person, Mood.PLEASED)
            draw_picture(ui, "tour/trophy", cup.at_most(TROPHY[0] / 2, cup.h))
            column.text(journey_text(self.profile), 22, align="centre")


def _draw_guests(ui: Canvas, box: Box, characters: tuple[str, ...]) -> None:
    rows, columns = GUESTS
    box = box.at_most(box.w, box.w * rows / columns)
    cells = (cell for row in box.rows(rows, gap=8) for cell in row.columns(columns, gap=8))
    for character, cell in zip(characters, cells, strict=True):
        faces.draw_tile(ui, character, cell, Mood.PLEASED)
