"""The end of a match: the winner in a niche, the others beside it, and a rematch."""

from dataclasses import replace
from enum import StrEnum, auto

from conquian_game.match.cast import Mood
from conquian_game.match.match import Match
from conquian_game.progress.tour import Place
from conquian_game.settings import Settings
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.room import EDGE
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.match import figures
from conquian_game.ui.menus.match.standings import Standings
from conquian_game.ui.routes import Item, Page, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.table.layout.wide import empty_table
from conquian_game.ui.table.paint.patio import paint_patio
from conquian_game.words.i18n import _

LARGEST_STAGE = (1280, 740)
MARGINS = (60, 22)
VERDICT_HEIGHT = 74
VERDICT_SIZE = 56
LONGEST_LARGE_VERDICT = 38  # characters; a team's names make more
LONG_VERDICT_SIZE = 34
BUTTONS = (920, 58)
MAIN_BUTTON_WIDTH = 320
SIDE_BUTTON_INSET = 5
LEADERS_WIDTH = 500  # at the least
OTHER_WIDTH = 390  # at the most
BETWEEN = 30


class Id(StrEnum):
    TITLE = auto()
    AGAIN = auto()
    SHEET = auto()


class Finale(Screen):
    focus: ControlId | None = Id.AGAIN

    def __init__(self, app: Host, match: Match, place: Place | None = None) -> None:
        super().__init__(app)
        self._place = place
        self._match = match
        self._standings = Standings(match)

    @property
    def looks(self) -> Settings:
        return replace(self.app.settings, cloth=self._place.cloth) if self._place else self.app.settings

    def back(self) -> Route:
        return Page.TITLE

    def draw_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_patio, empty_table(ui.box), self._place.id if self._place else "patio")
        ui.dim(ui.box.h, theme.SPOTLIGHT)

    def draw(self, ui: Canvas) -> None:
        if self._standings.won_by_a_person:
            garland(ui, -EDGE)
        stage = ui.box.cut_top(empty_table(ui.box).wall)[1].at_most(*LARGEST_STAGE).inset(*MARGINS)
        verdict, stage = stage.cut_top(VERDICT_HEIGHT, gap=6)
        buttons, stage = stage.cut_bottom(BUTTONS[1], gap=14)
        self._draw_verdict(ui, verdict)
        self._draw_players(ui, stage)
        self._draw_buttons(ui, buttons.at_most(*BUTTONS))

    def draw_reflowed(self, ui: Canvas) -> None:
        standings = self._standings
        with page(ui, standings.verdict(), *self.ways_on()) as column:
            column.text(self.remark(), 21, theme.ROSA, "bold", "centre")
            for standing in standings.leaders():
                figures.flow_standing(column, standing, Mood.PLEASED)
            for standing in standings.others():
                figures.flow_standing(column, standing, Mood.SAD)

    def remark(self) -> str:
        return ""

    def ways_on(self) -> list[Item]:
        """The last is the main one."""
        sheet = Item(Id.SHEET, _("Score sheet"), routes.ScoreSheet(self._match))
        return [Item(Id.TITLE, _("Title screen"), Page.TITLE), sheet, Item(Id.AGAIN, _("Rematch"), self._again)]

    def _draw_verdict(self, ui: Canvas, box: Box) -> None:
        words = self._standings.verdict()
        size = VERDICT_SIZE if len(words) <= LONGEST_LARGE_VERDICT else LONG_VERDICT_SIZE
        colour = theme.GLOW if self._standings.won_by_a_person else theme.CREAM
        ui.text(words, box.moved(2, 3), size, theme.TITLE_SHADOW, "display", decoration=True)
        ui.text(words, box, size, colour, "display", may_cut=True)

    def _draw_players(self, ui: Canvas, stage: Box) -> None:
        standings = self._standings
        leaders, others = standings.leaders(), standings.others()
        if others:
            share = len(leaders) / (len(leaders) + len(others))
            width = max(LEADERS_WIDTH, stage.w * share) if len(leaders) > 1 else LEADERS_WIDTH
            stage = stage.at_most(width + BETWEEN + OTHER_WIDTH * len(others), stage.h)
            stage, beside = stage.cut_left(width, BETWEEN)
            figures.draw_others(ui, beside, others)
        mood = Mood.SURPRISED if standings.level else Mood.PLEASED
        figures.draw_leaders(ui, stage, leaders, mood, crowned=not standings.level)

    def _draw_buttons(self, ui: Canvas, row: Box) -> None:
        """The main one is in the middle. Any remark takes the place of the one at its left."""
        side_width = (row.w - MAIN_BUTTON_WIDTH) / 2 - BETWEEN
        left, right = row.cut_left(side_width)[0], row.cut_right(side_width)[0]
        *others, main = self.ways_on()
        if remark := self.remark():
            ui.plate(left, theme.CAPTION, theme.BRASS, line=1)
            ui.text(remark, left.inset(8, 2), 20, theme.GLOW, "bold")
        places = [(main, row.at_most(MAIN_BUTTON_WIDTH, row.h)), *zip(others[::-1], (right, left), strict=False)]
        for item, box in sorted(places, key=lambda place: place[1].x):
            if item is main:
                widgets.button(ui, item.id, box, item.label, item.action, Style.MAIN, size=25)
            else:
                widgets.button(
                    ui, item.id, box.inset(0, SIDE_BUTTON_INSET), item.label, item.action, Style.WOOD, size=20
                )

    def _again(self) -> Route:
        return routes.Play(Match.start(self._match.setup, self.app.seed))
