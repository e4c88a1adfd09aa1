"""A place is won: its prize is handed over."""

from dataclasses import replace
from functools import partial
from typing import Any

from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.tour import PLACES, Prize, place_called
from conquian_game.settings import Settings
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture, draw_prop
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.geometry import Box, Pose
from conquian_game.ui.kit.layout import Button, Column, Panes, Picture, Sheet, Text
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words import tour as words
from conquian_game.words.i18n import _

VIGNETTE_SHAPE = 170 / 120
FAN = (-1, 0, 1)
FAN_STEP = 0.22  # of the sample's width
FAN_TILT = 9
HEM = 22
JARRITO = 110


class PrizeGiving(Personal):
    focus = "use"

    def __init__(self, app: Host, place_id: str) -> None:
        super().__init__(app)
        self._place = place = place_called(place_id)
        self._prize: dict[str, Any] = {place.prize.setting: place.prize.value}
        app.sound(Sound.WIN)

    @property
    def looks(self) -> Settings:
        return replace(self.app.settings, **self._prize)

    def back(self) -> Route:
        return self._go_on()

    def paint_backdrop(self, ui: Canvas) -> None:
        super().paint_backdrop(ui)
        garland(ui, 0, size=0.7)

    def sheet(self, ui: Canvas) -> Sheet:
        place = self._place
        vignette = partial(Picture, shape=VIGNETTE_SHAPE, width=200, height=140, grow=1)
        prize = vignette(lambda ui, box: _draw_sample(ui, box, place.prize))
        shown = Panes([vignette(lambda ui, box: draw_picture(ui, f"tour/{place.id}", box)), prize], 20)
        buttons = [Button("keep", _("Maybe later"), self._go_on), Button("use", _("Use it now"), self._use)]
        body = Column([shown, Text(self._sentence(), 21, align="centre")])
        return Sheet(_("{place}: won!", place=words.place_name(place.id)), body, buttons, widest=900, tallest=500)

    def _sentence(self) -> str:
        lines = [words.prize_text(self._place.prize)]
        if following := PLACES[PLACES.index(self._place) + 1 :]:
            lines.append(_("Next stop: {place}", place=words.place_name(following[0].id)))
        return "\n".join(lines)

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
