"""The calendar of daily deals, and beside it the chosen day: to be played, or as it came out."""

from datetime import date

import pygame

from conquian_game.match.cast import Mood
from conquian_game.progress import daily
from conquian_game.ui import routes
from conquian_game.ui.kit import desktop, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Heading, Node, Panes, Row, Sheet, Spoken, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.daily.calendar import Days, month_of
from conquian_game.ui.menus.daily.results import Results
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import date_text, streak_text
from conquian_game.words.i18n import _
from conquian_game.words.regions import first_weekday


class DailyMenu(Personal):
    focus = "start"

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

    def sheet(self, ui: Canvas) -> Sheet:
        streak = Text(_("A missed day can be played later."), 18, theme.FADED_INK, align="centre")
        if self._streak():
            streak = Text(streak_text(self._streak()), 22, theme.LEAF, "bold", "centre")
        month = Column([month_of(self._days(), self._first_weekday, self._choose), streak], 4, width=420, stretch=0.4)
        day = Column([Heading(date_text(self._day), 28, theme.ROSA, align="centre"), *self._about_the_day()], width=460)
        body = Panes([day, month], 30, backwards=True)
        return Sheet(_("The daily deal"), body, [back_button(), self._main()], aside=[self.person_button()])

    def _days(self) -> Days:
        return Days(self._day, self._today, self._played, self._begun.keys())

    def _about_the_day(self) -> list[Node]:
        if self._results:
            help = _("Press a result to see that deal. Playing it again is only for practice.")
            note = Text(self._copied or help, 17, theme.LEAF if self._copied else theme.FADED_INK, align="centre")
            return [self._results.node(), note]
        host = daily.host_of(self._day)
        niche = pictures.niche(host.portrait, host.name, Mood.SLY, width=130, height=160, grow=1)
        return [Row([Spoken(niche), Text(self._invitation(), 21, width=250, stretch=0.6)], 20)]

    def _invitation(self) -> str:
        return _(
            "Three deals against {name}, the same for everyone who plays this day.\n\n"
            "There are no hints, and only your first try counts.\n\n"
            "Afterwards, see how Expert does with your cards.",
            name=daily.host_of(self._day).name,
        )

    def _main(self) -> Button:
        if self._results:
            return Button("start", _("Copy the result"), self._copy if self._results.ready else Go.STAY)
        play = routes.Daily(None if self._day == self._today else self._day, play=True)
        return Button("start", _("Continue") if self._day in self._begun else _("Deal the cards"), play)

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
