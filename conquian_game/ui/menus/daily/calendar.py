"""A month of days, with those played ticked."""

import calendar
from collections.abc import Callable, Set
from datetime import date, timedelta
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.daily import date_text, month_text, weekdays
from conquian_game.words.i18n import _, pgettext

HEADING_HEIGHT = 44
ARROW_WIDTH = 50
WEEKDAYS_HEIGHT = 26
WEEKS = 6
GAP = 4
MARK = 15


class Id(StrEnum):
    DAY = auto()
    MONTH = auto()


class Days(NamedTuple):
    chosen: date
    today: date
    played: Set[date]
    begun: Set[date]

    def can_choose(self, day: date) -> bool:
        """A day after today only if it was played or begun while the clock was ahead."""
        return day <= self.today or day in self.played or day in self.begun

    def nearest(self, day: date, way: int) -> date | None:
        """The first that can be chosen after this day, or with -1 before it."""
        if day == (date.min if way < 0 else date.max):
            return None
        near = {day + timedelta(days=way), self.today, *self.played, *self.begun}
        beyond = [other for other in near if (other - day).days * way > 0 and self.can_choose(other)]
        return min(beyond, key=lambda other: abs(other - day), default=None)


def draw_month(ui: Canvas, box: Box, days: Days, first_weekday: int, choose: Callable[[date], None]) -> None:
    """The month of the chosen day. Turning to another chooses the nearest day in it."""
    year, month = days.chosen.year, days.chosen.month
    weekday, length = calendar.monthrange(year, month)
    blanks = (weekday - first_weekday) % 7
    first, last = date(year, month, 1), date(year, month, length)
    heading, box = box.cut_top(HEADING_HEIGHT, gap=4)
    earlier, later = (partial(choose, day) if day else None for day in (days.nearest(first, -1), days.nearest(last, 1)))
    widgets.button(ui, (Id.MONTH, -1), heading.cut_left(ARROW_WIDTH)[0], _("Previous month"), earlier, sign="left")
    widgets.button(ui, (Id.MONTH, 1), heading.cut_right(ARROW_WIDTH)[0], _("Next month"), later, sign="right")
    ui.text(month_text(first), heading.inset(ARROW_WIDTH, 0), 26, theme.COBALT, "display")
    names, grid = box.cut_top(WEEKDAYS_HEIGHT)
    for name, cell in zip(weekdays(first_weekday), names.columns(7, GAP), strict=False):
        ui.text(name, cell, 16, theme.FADED_INK, "bold")
    cells = [cell for row in grid.rows(WEEKS, GAP) for cell in row.columns(7, GAP)]
    for number, cell in enumerate(cells[blanks : blanks + length], 1):
        _draw_day(ui, cell, date(year, month, number), days, choose)


def _draw_day(ui: Canvas, box: Box, day: date, days: Days, choose: Callable[[date], None]) -> None:
    if not days.can_choose(day):
        ui.text(str(day.day), box, 19, theme.FADED_INK)
        return
    id = Id.DAY, day.day
    played = day in days.played
    fill = theme.LEAF if played else theme.MARIGOLD if day == days.today else theme.IVORY
    ink = theme.WHITE if played else theme.INK
    if day == days.chosen:
        ui.plate(box.inset(-GAP), theme.COBALT, radius=12)
    ui.plate(box, fill, theme.ROSA if ui.hover == id else theme.IVORY if day == days.chosen else theme.EDGE, radius=8)
    state = pgettext("the day", "Played") if played else _("Begun") if day in days.begun else ""
    ui.add(Control(id, box, partial(choose, day), label=widgets.with_state(date_text(day), state)))
    if played or day in days.begun:
        mark, box = box.inset(5).cut_right(MARK)
        ui.sign("tick" if played else "right", mark.centre, MARK, ink)
    ui.text(str(day.day), box, 20, ink, "bold")
