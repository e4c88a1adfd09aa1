"""The end of the road: what Toña has to tell, and then the cup, with everyone met on the way there to applaud."""

from collections.abc import Sequence

from conquian_game.bots import CHARACTERS
from conquian_game.match.cast import Mood
from conquian_game.match.scoring import PICTURES
from conquian_game.progress import tour
from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.road import ROAD
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Picture, Row, Sheet, Spoken, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.match.patio_menu import PatioMenu
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.reading import SNAPSHOT_SHAPE, StoryPage
from conquian_game.ui.screen import Host
from conquian_game.words import story
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name
from conquian_game.words.tour import what_is_left_text


class TourEnding(PatioMenu, StoryPage):
    place = ROAD[-1]

    def __init__(self, app: Host) -> None:
        super().__init__(app, Fact(Topic.PRIZE, ROAD[-1].id))
        self._page = 0

    def sheet(self, ui: Canvas) -> Sheet:
        pages = story.ending()
        if self._page >= len(pages):
            return self.on_the_table(ui, self._cup(ui), self.way_on())
        mood = Mood.PLEASED if self._page == len(pages) - 1 else Mood.CALM
        words = Text(pages[self._page], 19 if ui.large else 27)
        speech = parts.saying(ui, ROAD[-1].host.character, mood, words, width=600, stretch=3, tallest=280)
        name, shape = ("tour/abuela", SNAPSHOT_SHAPE) if self._page else ("tour/trophy", parts.TROPHY_SHAPE)
        picture = parts.drawing(name, shape, width=240, height=100 if ui.large else 300)
        body = Column([Panes([speech, picture], 8 if ui.large else 30)], centred=True, grow=1)
        return self.on_the_table(
            ui, body, Button("skip", _("Skip"), self.back), Button("onward", _("Onward"), self._turn)
        )

    def _turn(self) -> None:
        self._page += 1
        self.scrolled.down = 0
        if self._page == len(story.ending()):
            self.celebrate()

    def _cup(self, ui: Canvas) -> Node:
        name = _("You") if self.person.unnamed else shown_name(self.person.name)
        cup = parts.drawing("tour/trophy", parts.TROPHY_SHAPE, height=130, grow=3)
        winner = Row([Spoken(pictures.niche(self.portrait, name, height=130, grow=3)), cup], width=220, stretch=2)
        half, out = len(CHARACTERS) // 2, len(PICTURES) - len(tour.pictures_won(self.profile))
        lines = [
            Heading(_("The cup of the feria is yours!"), 30 if ui.large else 52, theme.GLOW, align="centre"),
            Panes([_guests(CHARACTERS[:half]), winner, _guests(CHARACTERS[half:])], 16),
            Text(what_is_left_text(out), 19 if ui.large else 22, theme.CREAM, align="centre"),
        ]
        return Column(lines, 4)


def _guests(characters: Sequence[str]) -> Node:
    guests = [pictures.face(character, Mood.PLEASED, width=44, height=48, grow=1) for character in characters]
    return Picture(Grid(guests, 6, across=3).place, 3 / 2, width=160, height=106, grow=1)
