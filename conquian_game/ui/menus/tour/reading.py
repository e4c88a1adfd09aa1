"""What the pieces of the story share, and the grandmother's two notes: with the empty board, and with the full one."""

from conquian_game.progress import tour
from conquian_game.progress.facts import Fact, Topic
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.confetti import confetti
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.layout import Button, Column, Group, Heading, Node, Panes, Row, Sheet, Text
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.tabla import tabla
from conquian_game.ui.routes import Go, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words import story
from conquian_game.words.i18n import _

SNAPSHOT_SHAPE = 160 / 200
SHOWERS = 3
SHOWER_SECONDS = 5.0
BETWEEN_SHOWERS = 2.0
CONFETTI_SECONDS = SHOWER_SECONDS + BETWEEN_SHOWERS * (SHOWERS - 1)


class StoryPage(Personal):
    """A piece of the story. It comes by itself until its fact is noted, and after that is opened from the board."""

    focus = "onward"

    def __init__(self, app: Host, read: Fact) -> None:
        super().__init__(app)
        self._read = read
        self.is_due = tour.story_due(self.person) == read
        self._age = CONFETTI_SECONDS

    def celebrate(self) -> None:
        self._age = CONFETTI_SECONDS if self.app.settings.reduced_motion else 0.0
        self.app.sound(Sound.WIN)

    def update(self, seconds: float) -> bool:
        falling = self._age < CONFETTI_SECONDS
        self._age += seconds
        return falling

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        for shower in range(SHOWERS):
            confetti(ui, (self._age - shower * BETWEEN_SHOWERS) / SHOWER_SECONDS)

    def back(self) -> Route:
        if not self.is_due:
            return Go.BACK
        self.app.store.people.note(self.person, [self._read])
        return Page.TOUR

    def way_on(self) -> Button:
        return Button("onward", _("Onward") if self.is_due else _("Done"), self.back)


class HerNote(StoryPage):
    def __init__(self, app: Host) -> None:
        super().__init__(app, Fact(Topic.TIP, tour.NOTE_READ))

    def sheet(self, ui: Canvas) -> Sheet:
        won = tour.pictures_won(self.profile)
        remark = _("What you have won so far is on the board already.") if won and self.is_due else ""
        left = [_letter(ui, story.prologue()), Text(remark, 19, theme.GLOW, "bold", "centre")]
        return _with_the_board(ui, left, won, self.way_on())


class FullBoard(StoryPage):
    def __init__(self, app: Host) -> None:
        super().__init__(app, Fact(Topic.PRIZE, tour.FULL_BOARD))
        self.celebrate()

    def paint_backdrop(self, ui: Canvas) -> None:
        super().paint_backdrop(ui)
        if not ui.large:
            garland(ui, 0, size=0.7)

    def sheet(self, ui: Canvas) -> Sheet:
        left = [
            Heading("¡Lotería!", 36 if ui.large else 68, theme.GLOW, align="centre"),
            Text(_("There is something written on the back of the board."), 19, theme.CREAM, align="centre"),
            _letter(ui, story.full_board()),
        ]
        return _with_the_board(ui, left, tour.pictures_won(self.profile), self.way_on(), top=0 if ui.large else 90)


def _letter(ui: Canvas, words: str) -> Node:
    width = 110 if ui.large else 210
    snapshot = parts.drawing("tour/abuela", SNAPSHOT_SHAPE, width=width, height=width / SNAPSHOT_SHAPE, stretch=0)
    signed = Heading(story.grandmother(), 22 if ui.large else 28, theme.ROSA, align="right")
    lines = Column([Text(words, 19 if ui.large else 25), signed], 8, centred=True, width=260)
    return Group(Row([snapshot, lines], 20), theme.IVORY, theme.BRASS, (14, 10) if ui.large else (26, 26))


def _with_the_board(ui: Canvas, left: list[Node], won: list[str], onward: Button, top: float = 0) -> Sheet:
    side = 200 if ui.large else 380
    board = tabla(won, width=side, height=side, grow=1, stretch=0.3)
    return Sheet("", Panes([Column(left, 12, centred=True, width=600), board], 30), [onward], paper=False, top=top)
