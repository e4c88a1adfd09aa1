"""The calendar of daily deals, and beside it the chosen day: to be played, or as it came out."""

from datetime import date
from enum import StrEnum, auto

import pygame

from conquian_game.match.cast import Mood
from conquian_game.progress import daily
from conquian_game.ui import routes
from conquian_game.ui.kit import desktop, faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.daily.calendar import Days, draw_month
from conquian_game.ui.menus.daily.results import Results
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import date_text, streak_text
from conquian_game.words.i18n import _
from conquian_game.words.regions import first_weekday

SIZE = (1200, 660)
CALENDAR_WIDTH = 480
CALENDAR_HEIGHT = 400  # in a column
STREAK_HEIGHT = 34
DATE_HEIGHT = 44
HOST_WIDTH = 230
HOST_HEIGHT = 296
RIBBON_HEIGHT = 70
RIBBON_OVERLAP = 24
NOTE_HEIGHT = 48


class Id(StrEnum):
    BACK = auto()
    START = auto()


class DailyScreen(Personal):
    focus = Id.START

    def __init__(self, app: Host, day: date | None) -> None:
        super().__init__(app)
        self._today = daily.today()
        self._day = day or self._today
        self._first_weekday = first_weekday(desktop.regions)
        self.resurface()

    def resurface(self) -> None:
        super().resurface()
        self._played = daily.days_played(self.profile)
        self._begun = daily.days_begun(self.app.store.saved_matches(), self.person.id)
        self._choose(self._day if self._days().can_choose(self._day) else self._today)

    def update(self, seconds: float) -> bool:
        if self._today != (today := daily.today()):  # past midnight, or the clock has been put right
            self._day = today if self._day == self._today else self._day
            self._today = today
            self.resurface()
            return True
        return self._results is not None and self._results.update()

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("The daily deal"))
        month, day = widgets.footer(ui, room, Item(Id.BACK, _("Back"), Go.BACK), self._main()).cut_left(
            CALENDAR_WIDTH, 36
        )
        self.draw_person(ui, room.cut_bottom(widgets.BUTTON_HEIGHT)[0])
        self._draw_day(ui, day)
        self._draw_calendar(ui, month)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("The daily deal"), Item(Id.BACK, _("Back"), Go.BACK), self._main()) as column:
            column.heading(date_text(self._day), theme.ROSA)
            if self._results:
                column.text(self._copied, 17, theme.LEAF)
                self._results.flow(column)
            else:
                column.text(self._invitation().replace("\n\n", " "), 21)
            self._draw_calendar(ui, column.row(CALENDAR_HEIGHT))
            self.flow_person(column)

    def _draw_calendar(self, ui: Canvas, box: Box) -> None:
        streak, month = box.cut_bottom(STREAK_HEIGHT, gap=4)
        with ui.told(""):  # each day that can be played has its own words
            draw_month(ui, month, self._days(), self._first_weekday, self._choose)
        if self._streak():
            ui.text(streak_text(self._streak()), streak, 22, theme.LEAF, "bold")
        else:
            ui.text(_("A missed day can be played later."), streak, 18, theme.FADED_INK)

    def _days(self) -> Days:
        return Days(self._day, self._today, self._played, self._begun.keys())

    def _draw_day(self, ui: Canvas, box: Box) -> None:
        heading, box = box.cut_top(DATE_HEIGHT, gap=6)
        ui.text(date_text(self._day), heading, 28, theme.ROSA, "display")
        if self._results:
            note, box = box.cut_bottom(NOTE_HEIGHT)
            self._results.draw(ui, box)
            help = _("Press a result to see that deal. Playing it again is only for practice.")
            ui.text(self._copied or help, note, 17, theme.LEAF if self._copied else theme.FADED_INK)
            return
        host = daily.host_of(self._day)
        face, words = box.cut_left(HOST_WIDTH, gap=24)
        ribbon, niche = face.at_most(HOST_WIDTH, HOST_HEIGHT).cut_bottom(RIBBON_HEIGHT, gap=-RIBBON_OVERLAP)
        faces.draw_niche(ui, host.portrait, niche, Mood.SLY)
        faces.draw_ribbon(ui, host.name, ribbon)
        ui.text(self._invitation(), words, 21, theme.INK, align="left")

    def _invitation(self) -> str:
        return _(
            "Three deals against {name}, the same for everyone who plays this day.\n\n"
            "There are no hints, and only your first try counts.\n\n"
            "Afterwards, see how Expert does with your cards.",
            name=daily.host_of(self._day).name,
        )

    def _main(self) -> Item:
        if self._results:
            return Item(Id.START, _("Copy the result"), self._copy if self._results.ready else Go.STAY)
        play = routes.Daily(None if self._day == self._today else self._day, play=True)
        return Item(Id.START, _("Continue") if self._day in self._begun else _("Deal the cards"), play)

    def _choose(self, day: date) -> None:
        self._day = day
        self._copied = ""
        self._results: Results | None = None
        if day in self._played:
            self._results = Results(self.app, day, self.person.seat, self.profile.days[day.isoformat()])

    def _streak(self) -> int:
        return daily.streak(self._played, daily.today())

    def _copy(self) -> Route | None:
        assert self._results
        line = self._results.line(self._streak())
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            return routes.Notice(_("It could not be copied"), line)
        self._copied = _("Copied: {line}", line=line)
        return None
