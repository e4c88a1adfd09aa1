"""A place is won: the postcard that the grandmother wrote from there."""

from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.road import PLACES, ROAD, Place
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.layout import Column, Group, Heading, Node, Panes, Row, Sheet, Spoken, Text
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.reading import StoryPage
from conquian_game.ui.routes import Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words import story
from conquian_game.words.i18n import _
from conquian_game.words.tour import place_name

STAMP_SHAPE = 80 / 100


class PostcardMenu(StoryPage):
    def __init__(self, app: Host, place: Place) -> None:
        super().__init__(app, Fact(Topic.PRIZE, place.id))
        self._place = place
        if self.is_due:
            self.celebrate()

    def back(self) -> Route:
        # The last town's is noted only after the ending, which must not be lost if the game is closed in between.
        return routes.Instead(Page.ENDING) if self.is_due and self._place is ROAD[-1] else super().back()

    def paint_backdrop(self, ui: Canvas) -> None:
        super().paint_backdrop(ui)
        if not ui.large:
            garland(ui, 0, size=0.7)

    def sheet(self, ui: Canvas) -> Sheet:
        name = place_name(self._place.id)
        headline = _("{place}: won!", place=name) if self.is_due else name
        opened = [place_name(place.id) for place in PLACES if place.after == self._place.id]
        news = _("Now open: {places}", places=" · ".join(opened)) if opened and self.is_due else ""
        lines = [
            Heading(headline, 28 if ui.large else 44, theme.GLOW, align="centre"),
            Group(Panes([self._message(ui), self._view(ui)], 22, backwards=True), theme.IVORY, theme.BRASS, (16, 16)),
            Text(news, 20, theme.CREAM, "bold", "centre"),
        ]
        return Sheet("", Column(lines, 10), [self.way_on()], widest=1060, paper=False, top=0 if ui.large else 100)

    def _view(self, ui: Canvas) -> Node:
        view = parts.drawing(f"tour/{self._place.id}", parts.VIGNETTE_SHAPE, height=150 if ui.large else 220, grow=1)
        greeting = Spoken(Heading(place_name(self._place.id), 34, theme.COBALT, align="centre"))
        wall = theme.WALLS[PLACES.index(self._place) % len(theme.WALLS)]
        return Group(Column([view, greeting], 4, centred=True), wall, theme.CLEAR, (14, 14), width=420)

    def _message(self, ui: Canvas) -> Node:
        side = 44 if ui.large else 76
        stamp = parts.drawing("tour/stamp", STAMP_SHAPE, width=side, height=side / STAMP_SHAPE, stretch=0)
        lines = [
            Row([Text(_("A postcard, sent long ago"), 17, theme.FADED_INK), stamp]),
            Text(story.postcard(self._place.id), 19 if ui.large else 24, grow=1),
            Heading(story.grandmother(), 26, theme.ROSA, align="right"),
        ]
        return Column(lines, 8, width=440)
