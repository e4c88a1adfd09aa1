"""The calendar of daily deals, and beside it the chosen day: to be played, or as it came out."""

from datetime import date
from functools import partial

import pygame

from conquian_game.match.cast import Mood
from conquian_game.progress import daily
from conquian_game.progress.daily import Medal
from conquian_game.progress.puzzles import puzzle_due
from conquian_game.ui import routes
from conquian_game.ui.kit import desktop, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Heading, Node, Panes, Row, Sheet, Spoken, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.daily.calendar import Days, month_of
from conquian_game.ui.menus.daily.medals import Medals, medal_picture
from conquian_game.ui.menus.daily.results import Results
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import date_text, medal_rule, streak_text
from conquian_game.words.i18n import _
from conquian_game.words.regions import first_weekday


class DailyMenu(Personal):
    focus = "start"

    def __init__(self, app: Host, day: date | None) -> None:
        super().__init__(app)
        self._today = daily.today()
        self._day = day or self._today
        self._first_weekday = first_weekday(desktop.regions)
        self._results: Results | None = None
        self.resurface()

    def resurface(self) -> None:
        super().resurface()
        self._played = daily.days_played(self.profile)
        self._begun = daily.days_begun(self.app.store.saved_matches(), self.person.id)
        self._medals = Medals(self.app.thinker, self.profile)
        self._choose(self._day if self._days().can_choose(self._day) else self._today)

    def update(self, seconds: float) -> bool:
        if self._today != (today := daily.today()):  # past midnight, or the clock has been put right
            self._day = today if self._day == self._today else self._day
            self._today = today
            self.resurface()
            return True
        if self._results and self._results.update():
            if (expert := self._results.experts_wins) is not None:
                self._medals.learn(self._day, expert)
            return True
        return (self._results is None or self._results.ready) and self._medals.update(self._day)

    def sheet(self, ui: Canvas) -> Sheet:
        streak = Text(streak_text(self._streak()) if self._streak() else "", 20, theme.LEAF, "bold", "right", width=160)
        heading = Row(
            [Heading(date_text(self._day), 28, theme.ROSA, align="left" if streak else "centre", width=280), streak]
        )
        day = Column([heading, *self._about_the_day()], 6, width=460, grow=1)
        body = Panes([day, month_of(ui, self._days(), self._first_weekday, self._choose)], 30, backwards=True)
        copy = None
        if self._results:
            copy = Button("copy", _("Copy the result"), self._copy if self._results.ready else Go.STAY, stretch=0)
        return Sheet(_("The daily deal"), body, [back_button(), self._main()], aside=[self.person_button(), copy])

    def _days(self) -> Days:
        return Days(self._day, self._today, self._played, self._begun.keys(), self._medals.of_month(self._day))

    def _about_the_day(self) -> list[Node]:
        if self._results:
            help = f"{medal_rule()}\n{_('Press a result to see that deal. Playing it again is only for practice.')}"
            note = Text(self._copied or help, 17, theme.LEAF if self._copied else theme.FADED_INK, align="centre")
            return [self._results.node(), note]
        host = daily.host_of(self._day)
        niche = pictures.niche(host.portrait, host.name, Mood.SLY, width=130, height=160, grow=1)
        invitation = Row([Spoken(niche), Text(self._invitation(), 21, width=250, stretch=0.6)], 20)
        medals = [medal_picture(medal, 44) for medal in (Medal.BRONZE, Medal.SILVER, Medal.GOLD)]
        rule = Row([Row(medals, 0, stretch=0), Text(medal_rule(), 18, width=240)])
        return [invitation, rule, Text(_("A missed day can be played later."), 17, theme.FADED_INK, align="centre")]

    def _invitation(self) -> str:
        return _(
            "Three deals against {name}, the same for everyone who plays this day.\n\n"
            "There are no hints, and only your first try counts.\n\n"
            "Afterwards, see how Expert does with your cards.",
            name=daily.host_of(self._day).name,
        )

    def _main(self) -> Button:
        if self._results:
            return self._onward(self._results)
        play = routes.Daily(None if self._day == self._today else self._day, play=True)
        return Button("start", _("Continue") if self._day in self._begun else _("Deal the cards"), play)

    def _onward(self, results: Results) -> Button:
        """Returns the way on from a finished day: to its worst choice, and after that or without one to a puzzle."""
        if not results.ready:
            return Button("start", _("The choice that mattered"), Go.STAY)
        if results.costliest and not results.reviewed:
            return Button("start", _("The choice that mattered"), partial(results.review, results.costliest))
        due, following = puzzle_due(self.person)
        return Button("start", _("Try a puzzle"), routes.SolvePuzzle(due, following) if due else routes.Puzzles())

    def _choose(self, day: date) -> None:
        self._day = day
        self._copied = ""
        if day not in self._played:
            self._results = None
            return
        subject = day, self.person.seat, self.profile.days[day.isoformat()]
        if not self._results or self._results.subject != subject:  # coming back from a review keeps them
            self._results = Results(self.app, *subject)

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
