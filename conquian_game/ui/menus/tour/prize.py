"""A place is won: its prize is handed over."""

from dataclasses import replace
from enum import StrEnum, auto
from typing import Any

from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.tour import PLACES, Place, Prize
from conquian_game.settings import Settings
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.drawings import draw_picture, draw_prop
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.geometry import Box, Pose
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Item, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words import tour as words
from conquian_game.words.i18n import _

SIZE = (900, 500)
VIGNETTE = (323, 228)
WORDS_HEIGHT = 84
FAN = (-1, 0, 1)
FAN_STEP = 0.22  # of the sample's width
FAN_TILT = 9
HEM = 22
JARRITO = 110


class Id(StrEnum):
    KEEP = auto()
    USE = auto()


class PrizeGiving(Personal):
    focus = Id.USE

    def __init__(self, app: Host, place: Place) -> None:
        super().__init__(app)
        self._place = place
        self._prize: dict[str, Any] = {place.prize.setting: place.prize.value}
        app.sound(Sound.WIN)

    @property
    def looks(self) -> Settings:
        return replace(self.app.settings, **self._prize)

    def back(self) -> Route:
        return self._go_on()

    def draw(self, ui: Canvas) -> None:
        garland(ui, 0, size=0.7)
        room = widgets.panel(ui, *SIZE, self._title())
        sentence, pictures = widgets.footer(ui, room, *self._ways_on()).cut_bottom(WORDS_HEIGHT, gap=6)
        self._draw_pictures(ui, pictures)
        ui.text(self._sentence(), sentence, 21, theme.INK)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, self._title(), *self._ways_on()) as column:
            column.text(self._sentence(), 21, align="centre")
            self._draw_pictures(ui, column.row(column.rest.w / 2 * VIGNETTE[1] / VIGNETTE[0]))

    def _draw_pictures(self, ui: Canvas, box: Box) -> None:
        vignette, sample = box.columns(2, gap=20)
        scale = min(1, vignette.w / VIGNETTE[0])
        draw_picture(ui, f"tour/{self._place.id}", vignette.at_most(VIGNETTE[0] * scale, VIGNETTE[1] * scale))
        _draw_sample(ui, sample, self._place.prize)

    def _title(self) -> str:
        return _("{place}: won!", place=words.place_name(self._place.id))

    def _sentence(self) -> str:
        lines = [words.prize_text(self._place.prize)]
        if following := PLACES[PLACES.index(self._place) + 1 :]:
            lines.append(_("Next stop: {place}", place=words.place_name(following[0].id)))
        return "\n".join(lines)

    def _ways_on(self) -> tuple[Item, Item]:
        return Item(Id.KEEP, _("Maybe later"), self._go_on), Item(Id.USE, _("Use it now"), self._use)

    def _use(self) -> Route:
        self.app.change(**self._prize)
        return self._go_on()

    def _go_on(self) -> Route:
        self.app.store.people.note(self.person, [Fact(Topic.PRIZE, self._place.id)])
        return Page.TOUR


def _draw_sample(ui: Canvas, box: Box, prize: Prize) -> None:
    if prize.setting == "cloth":
        ui.plate(box, theme.CLOTHS[prize.value], theme.RIM, radius=24, line=9)
        ui.plate(box.inset(HEM), theme.CLEAR, theme.STITCH, radius=10, line=2)
        draw_prop(ui, "jarrito", box.at_most(JARRITO, JARRITO))
        return
    ui.plate(box, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
    for at in FAN:
        ui.card(
            None, Pose(box.cx + at * box.w * FAN_STEP, box.cy + abs(at) * FAN_TILT - 4, box.h * 0.76, at * FAN_TILT), ""
        )
