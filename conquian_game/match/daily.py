"""The daily deal: three deals, an opponent and his dice, all fixed by the date alone."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta

from conquian_game.bots import decide
from conquian_game.match.cast import bot_of, character_called
from conquian_game.match.match import DAILY_DEALS, Match, Seat, Setup
from conquian_game.match.profile import Profile
from conquian_game.match.records import Record
from conquian_game.match.seating import belongs_to, told_apart
from conquian_game.match.shuffle import roll
from conquian_game.match.unfinished import Saved
from conquian_game.rules.ruleset import Rules

PERSON = 0  # the seat
HOSTS = ("lupe", "chuy", "meche", "nacho", "pancho")  # they take the days in turn
ONE_DAY = timedelta(days=1)


def today() -> date:
    return date.today()


def host_of(day: date) -> Seat:
    return character_called(HOSTS[day.toordinal() % len(HOSTS)]).seat


def start(day: date, person: Seat) -> Match:
    setup = Setup(Rules.preset("mexican"), told_apart((person, host_of(day))), day=day.isoformat())
    return replace(
        Match.start(setup, roll(day.toordinal(), "daily cards")), bot_seed=roll(day.toordinal(), "daily dice")
    )


def played_by_expert(day: date, expert: Seat) -> list[Record]:
    """The day's deals with Expert in the person's seat. He sees only that seat's view, as always."""
    match = start(day, expert._replace(level="expert", portrait=""))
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


def days_played(profile: Profile) -> set[date]:
    return {date.fromisoformat(day) for day, results in profile.days.items() if len(results) == DAILY_DEALS}


def days_begun(saves: Iterable[Saved], person: Seat) -> dict[date, str]:
    """Each with the id of its match."""
    own = (saved for saved in saves if saved.setup.day and belongs_to(saved.setup, person))
    return {date.fromisoformat(saved.setup.day): saved.id for saved in own}


def streak(days: set[date], now: date) -> int:
    """The unbroken run of days that reaches today or yesterday. If the clock was set back, the next one after."""
    reached = min((day for day in days if day >= now - ONE_DAY), default=None)
    if reached is None:
        return 0
    ordinals = {day.toordinal() for day in days}
    first = last = reached.toordinal()
    while first - 1 in ordinals:
        first -= 1
    while last + 1 in ordinals:
        last += 1
    return last - first + 1
