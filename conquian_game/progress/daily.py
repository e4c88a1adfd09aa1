"""The daily deal: three deals, an opponent and that opponent's random choices, all fixed by the date alone."""

import calendar
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto

from conquian_game.bots import decide
from conquian_game.match.cast import bot_of, character_called
from conquian_game.match.match import DAILY_DEALS, Match, Seat, Setup
from conquian_game.match.records import Record
from conquian_game.match.saved import Saved
from conquian_game.match.seating import told_apart
from conquian_game.match.shuffle import roll
from conquian_game.progress.profile import Profile
from conquian_game.rules.ruleset import Rules

PERSON = 0  # the person's seat
HOSTS = ("lupe", "chuy", "meche", "nacho", "pancho")  # the opponents, one a day in rotation


class Medal(StrEnum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()
    CLAY = auto()


def today() -> date:
    return date.today()


def host_of(day: date) -> Seat:
    return character_called(HOSTS[day.toordinal() % len(HOSTS)]).seat


def start(day: date, person: Seat) -> Match:
    setup = Setup(Rules.preset("mexican"), told_apart((person, host_of(day))), day=day.isoformat())
    return with_its_seeds(Match.start(setup, roll(day.toordinal(), "daily cards")))


def with_its_seeds(match: Match) -> Match:
    """Returns the daily match with its date's seeds, which fix the coming deals and the host's choices."""
    day = date.fromisoformat(match.setup.day).toordinal()
    return replace(match, seed=roll(day, "daily cards"), bot_seed=roll(day, "daily dice"))


def played_by_expert(day: date, expert: Seat) -> list[Record]:
    """Returns records of the day's deals with Expert in the person's seat. Expert sees only that seat's view."""
    return played_by(day, expert._replace(level="expert", portrait=""))


def played_by(day: date, computer: Seat) -> list[Record]:
    match = start(day, computer)
    records = []
    for ordinal in range(DAILY_DEALS):
        if ordinal:
            match.next_deal()
        while (seat := match.deal.to_move) is not None:
            bot = bot_of(match.setup.seats[seat])
            assert bot
            match.play(decide(bot, match.dice_for(seat), match.deal.view(seat)))
        records.append(replace(Record.of(match), practice=True))
    return records


def wins(winners: Iterable[int | None]) -> int:
    """Counts the deals that were won from the person's seat."""
    return list(winners).count(PERSON)


def experts_wins(day: date) -> int:
    return wins(record.winner for record in played_by_expert(day, Seat("Expert")))


def medal_for(won: int, expert: int) -> Medal:
    """Returns a day's medal. Any metal takes a win, even on a day when Expert had none."""
    if not won:
        return Medal.CLAY
    if won > expert or won == DAILY_DEALS:
        return Medal.GOLD
    return Medal.SILVER if won == expert else Medal.BRONZE


def certain_medal(won: int) -> Medal | None:
    """Returns the medal for so many wins if it is the same whatever Expert did."""
    medal, *others = {medal_for(won, expert) for expert in range(DAILY_DEALS + 1)}
    return None if others else medal


def days_of_month(day: date) -> list[date]:
    return [day.replace(day=number + 1) for number in range(calendar.monthrange(day.year, day.month)[1])]


def days_played(profile: Profile) -> set[date]:
    return {date.fromisoformat(day) for day, results in profile.days.items() if len(results) == DAILY_DEALS}


def days_begun(saves: Iterable[Saved], person: str) -> dict[date, str]:
    """Returns the days that the person with this id has begun, each with the id of its match."""
    own = (saved for saved in saves if saved.setup.day and saved.counts_for(person))
    return {date.fromisoformat(saved.setup.day): saved.id for saved in own}


def streak(days: set[date], now: date) -> int:
    """Counts the consecutive days played up to today or yesterday. Tomorrow counts too, for a person who flew west."""
    played = {day.toordinal() for day in days}
    today = now.toordinal()
    last = today + 1 if {today, today + 1} <= played else today if today in played else today - 1
    first = last
    while first in played:
        first -= 1
    return last - first
