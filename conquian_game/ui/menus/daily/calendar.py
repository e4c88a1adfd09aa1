"""A month of days, laid over its picture. A day that is played uncovers its piece, and wears its medal."""

from collections.abc import Callable, Mapping, Set
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from conquian_game.progress.daily import Medal, days_of_month
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.layout.node import is_tall
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.daily.medals import draw_medal, medal_counts
from conquian_game.ui.menus.daily.month_picture import SCENE, draw_scene
from conquian_game.words.daily import date_text, medal_name, month_text, scene_name, weekdays
from conquian_game.words.i18n import _, pgettext

WIDTHS = (524, 380)  # of the calendar: at the normal text size, and at a larger one
FRAME = 5
MEDAL = 33  # at the most, and in a corner, so that the piece is seen
VEIL = theme.translucent(theme.IVORY, 0.74)  # the picture can be guessed through it


class Days(NamedTuple):
    chosen: date
    today: date
    played: Set[date]
    begun: Set[date]
    medals: Mapping[date, Medal]  # those of the chosen month that have been worked out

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


def month_of(ui: Canvas, days: Days, first_weekday: int, choose: Callable[[date], None]) -> Node:
    """Returns the month of the chosen day. Turning to another chooses the nearest day in it."""
    month = days_of_month(days.chosen)
    nearest = days.nearest(month[0], -1), days.nearest(month[-1], 1)
    earlier, later = (partial(choose, day) if day else None for day in nearest)
    heading = [
        Button(("month", -1), _("Previous month"), earlier, sign="left", stretch=0),
        Heading(month_text(days.chosen), 26, align="centre"),
        Button(("month", 1), _("Next month"), later, sign="right", stretch=0),
    ]
    names = [Text(name, 16, theme.FADED_INK, "bold", "centre", width=1) for name in weekdays(first_weekday)]
    width = WIDTHS[ui.large and not is_tall(ui.box.w, ui.box.h)]
    weeks = weeks_of(month, first_weekday)
    picture = Picture(lambda ui, box: _paint(ui, box, weeks, days, choose), SCENE, height=width / SCENE)
    # Each day that can be played has its own words.
    grid = Spoken(Column([Grid(names, 0), picture], 0))
    return Column([Row(heading), grid, _caption(month, days)], 2, width=width, widest=width, stretch=0.001)


def weeks_of(month: list[date], first_weekday: int) -> list[list[date | None]]:
    cells = [*[None] * ((month[0].weekday() - first_weekday) % 7), *month]
    cells += [None] * (-len(cells) % 7)
    return [cells[start : start + 7] for start in range(0, len(cells), 7)]


def _caption(month: list[date], days: Days) -> Node:
    played, counts = sum(day in days.played for day in month), medal_counts(days.medals.values())
    if played == len(month):
        whole = routes.MonthPicture(days.chosen)
        return Row([Button("picture", _("See the whole picture"), whole, theme.Style.ROSA, size=18), counts])
    progress = _(
        "{picture}: {played} of {count} days", picture=scene_name(days.chosen), played=played, count=len(month)
    )
    lines = [Text(progress, 18, face="bold"), Text(_("Each day that you play uncovers a piece."), 16)]
    return Row([Column(lines, 0, width=230), counts])


def _paint(ui: Canvas, box: Box, weeks: list[list[date | None]], days: Days, choose: Callable[[date], None]) -> None:
    done = [all(day in days.played for day in week if day) for week in weeks]
    inside = draw_scene(ui, box, days.chosen, all(done), FRAME)
    cells = []
    for week, row, whole in zip(weeks, inside.rows(len(weeks)), done, strict=True):
        for day, cell in zip(week, row.columns(7), strict=True):
            # The places before the first and after the last day are uncovered with the rest of their week.
            if not whole and day not in days.played:
                fill = theme.MARIGOLD if day == days.today else VEIL
                ui.plate(cell.inset(-0.5), fill, theme.SOFT_EDGE, radius=0, line=1)
            if day:
                cells.append((day, cell))
    for day, cell in cells:
        _paint_day(ui, cell, day, days, choose)


def _paint_day(ui: Canvas, cell: Box, day: date, days: Days, choose: Callable[[date], None]) -> None:
    number = str(day.day)
    if not days.can_choose(day):
        ui.text(number, cell, 17, theme.INK)
        return
    medal, played, begun = days.medals.get(day), day in days.played, day in days.begun
    state = medal_name(medal) if medal else pgettext("the day", "Played") if played else _("Begun") if begun else ""
    id = "day", day.day
    ui.add(Control(id, cell, partial(choose, day), label=with_state(date_text(day), state), keypad=True))
    if day == days.chosen or ui.hover == id:
        ui.plate(cell, theme.CLEAR, theme.WHITE, radius=6, line=6)
        ui.plate(cell, theme.CLEAR, theme.COBALT if day == days.chosen else theme.ROSA, radius=6, line=4)
    if played:
        side = min(MEDAL, cell.h * 0.6)
        badge = Box(cell.right - side, cell.bottom - side, side, side)
        if medal:
            draw_medal(ui, badge, medal)
        else:
            ui.plate(badge.inset(side / 8), theme.IVORY, radius=side)
        ui.text(number, badge, side * 0.44, theme.INK, "bold")
    else:
        ui.text(number, cell, 21, theme.INK, "bold")
        if begun:
            ui.sign("right", (cell.cx + 20, cell.cy), 14, theme.INK)
