"""Dates, and the daily deal's results in words."""

from datetime import date, datetime

from conquian_game.match.match import DAILY_DEALS
from conquian_game.progress.daily import PERSON
from conquian_game.words.i18n import N_, _, game_title, ngettext, pgettext
from conquian_game.words.review import accuracy_text

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def month_name(day: date) -> str:
    return _(_MONTHS[day.month - 1])


def weekdays(first: int) -> list[str]:
    """Returns the short names of the weekdays, starting with `first`, where 0 is Monday."""
    return [_(name) for name in (*_WEEKDAYS[first:], *_WEEKDAYS[:first])]


def month_text(day: date) -> str:
    text = _("{month} {year}", month=month_name(day), year=day.year)
    return text[0].upper() + text[1:]


def date_text(day: date) -> str:
    return _("{day} {month} {year}", day=day.day, month=month_name(day), year=day.year)


def moment_text(moment: datetime) -> str:
    """Returns the date and time in figures, for use in a list."""
    day = _("{year}-{month}-{day}", year=moment.year, month=f"{moment:%m}", day=f"{moment:%d}")
    return f"{day} {moment:%H:%M}"


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days)


def outcome_text(winner: int | None) -> str:
    if winner is None:
        return _("Tablas")
    return pgettext("outcome", "Win") if winner == PERSON else pgettext("outcome", "Loss")


def comparison_text(won: int, expert: int) -> str:
    if won > expert:
        return _("You did better than Expert: {won} to {expert}!", won=won, expert=expert)
    if won == expert:
        return _("You won as many as Expert: {won}.", won=won)
    return _("You won {won}, and Expert {expert}.", won=won, expert=expert)


def share_line(day: date, won: int, expert: int, accuracy: float | None, streak: int) -> str:
    """Returns a result to share. It has only totals, as even which deal was won would tell a friend of the cards."""
    parts = [
        f"{game_title()}, {date_text(day)}",
        _("I won {won} of {count}, Expert {expert}", won=won, count=DAILY_DEALS, expert=expert),
        _("Accuracy: {accuracy}", accuracy=accuracy_text(accuracy)),
    ]
    return " · ".join([*parts, streak_text(streak)] if streak > 1 else parts)
