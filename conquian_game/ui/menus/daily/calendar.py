"""A month of days, with those played ticked."""

import calendar
from collections.abc import Callable, Set
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Pressable, Row, Spoken, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus import pictures
from conquian_game.words.daily import date_text, month_text, weekdays
from conquian_game.words.i18n import _, pgettext

WEEKS = 6
GAP = 4


class Days(NamedTuple):
    chosen: date
    today: date
    played: Set[date]
    begun: Set[date]

    def can_choose(self, day: date) -> bool:
        """Returns True up to today, and for a later day that was played or begun while the clock was ahead."""
        return day <= self.today or day in self.played or day in self.begun

    def nearest(self, day: date, way: int) -> date | None:
        """Returns the first day after this one that can be chosen, or with -1 the first before it."""
        if day == (date.min if way < 0 else date.max):
            return None
        near = {day + timedelta(days=way), self.today, *self.played, *self.begun}
        beyond = [other for other in near if (other - day).days * way > 0 and self.can_choose(other)]
        return min(beyond, key=lambda other: abs(other - day), default=None)


def month_of(days: Days, first_weekday: int, choose: Callable[[date], None]) -> Node:
    """Returns the month of the chosen day. Turning to another chooses the nearest day in it."""
    year, month = days.chosen.year, days.chosen.month
    weekday, length = calendar.monthrange(year, month)
    first, last = date(year, month, 1), date(year, month, length)
    earlier, later = (partial(choose, day) if day else None for day in (days.nearest(first, -1), days.nearest(last, 1)))
    heading = [
        Button(("month", -1), _("Previous month"), earlier, sign="left", stretch=0),
        Heading(month_text(first), 26, align="centre"),
        Button(("month", 1), _("Next month"), later, sign="right", stretch=0),
    ]
    names = [Text(name, 16, theme.FADED_INK, "bold", "centre", width=1) for name in weekdays(first_weekday)[:7]]
    cells = [Node()] * ((weekday - first_weekday) % 7)
    cells += [_day(first.replace(day=number), days, choose) for number in range(1, length + 1)]
    cells += [Node()] * (7 * WEEKS - len(cells))
    # Each day that can be played has its own words.
    grid = Spoken(Column([Grid(names, GAP), Grid(cells, GAP, across=7, grow=1)], 2))
    return Column([Row(heading), grid], 4)


def _day(day: date, days: Days, choose: Callable[[date], None]) -> Node:
    if not days.can_choose(day):
        return Text(str(day.day), 19, theme.FADED_INK, align="centre", width=1)
    played, begun, chosen = day in days.played, day in days.begun, day == days.chosen
    state = pgettext("the day", "Played") if played else _("Begun") if begun else ""
    return Pressable(
        pictures.marked_number(
            day.day, "tick" if played else "right" if begun else "", theme.WHITE if played else theme.INK
        ),
        theme.LEAF if played else theme.MARIGOLD if day == days.today else theme.IVORY,
        theme.COBALT if chosen else theme.EDGE,
        (5, 2),
        5 if chosen else 1,
        id=("day", day.day),
        action=partial(choose, day),
        label=with_state(date_text(day), state),
        keypad=True,
    )
