"""Deals won, lost and drawn, counted from the summaries of finished deals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from conquian_game.bots import BOTS
from conquian_game.match.match import Seat
from conquian_game.match.records import Record
from conquian_game.progress.people import People
from conquian_game.progress.person import Person


class DealSummary(NamedTuple):
    """A DealSummary holds as much of a record as the statistics and the list of deals need."""

    finished_at: datetime
    id: str
    game: str
    teams: bool
    seats: tuple[Seat, ...]
    winner: int | None
    helped: bool
    practice: bool

    @classmethod
    def of(cls, id: str, record: Record) -> "DealSummary":
        rules = record.setup.rules
        result = record.winner, record.helped, record.practice
        return cls(record.finished_at, id, rules.game, rules.teams, record.setup.seats, *result)


class Sitter(NamedTuple):
    """A Sitter is a person, with their seat and side in one deal."""

    person: Person
    seat: int
    side: range  # the seats that win together
    against: str | None  # the level of the strongest opposing character


class Statistic(NamedTuple):
    player: str
    game: str
    level: str | None  # the level of the strongest opposing character; None if all opponents are people
    helped: bool
    won: int
    lost: int
    drawn: int
    streak: int  # wins since the last loss
    best_streak: int


def with_sitters(deals: Iterable[DealSummary], people: People) -> Iterator[tuple[DealSummary, Sitter]]:
    """Yields each deal with a Sitter, once for each person for whom the deal counts."""
    tables: dict[tuple[tuple[Seat, ...], bool], list[Sitter]] = {}  # thousands of deals share a few tables
    for deal in deals:
        sitters = tables.get((deal.seats, deal.teams))
        if sitters is None:
            sitters = tables[deal.seats, deal.teams] = _sitters(deal.seats, deal.teams, people)
        for sitter in sitters:
            if deal.id not in sitter.person.cleared:
                yield deal, sitter


def still_counting(deals: list[DealSummary], people: People) -> list[DealSummary]:
    """Returns the deals that still count for at least one person."""
    if not any(person.cleared or person.removed for person in people.ever_known):
        return deals
    return list({deal.id: deal for deal, _sitter in with_sitters(deals, people)}.values())


def deals_of(deals: Iterable[DealSummary], people: People) -> dict[str, list[str]]:
    """Returns the ids of the records that count for each person, by the person's id."""
    found = defaultdict(list)
    for deal, sitter in with_sitters(deals, people):
        found[sitter.person.id].append(deal.id)
    return found


def tally(deals: Iterable[DealSummary], people: People) -> list[Statistic]:
    """Returns a row for each person, game, level and use of help. `deals` must be in order, oldest first."""
    outcomes: dict[tuple[str, str, str, str | None, bool], list[str]] = defaultdict(list)
    for deal, (person, _seat, side, level) in with_sitters(deals, people):
        if not deal.practice:
            outcomes[person.id, person.name, deal.game, level, deal.helped].append(outcome(deal.winner, side))
    rows = []
    for key, letters in outcomes.items():
        runs = streaks(letters)
        rows.append(Statistic(*key[1:], sum(runs), letters.count("l"), letters.count("d"), runs[-1], max(runs)))
    return sorted(rows, key=lambda row: (row.player.casefold(), row.player, row.game, _strength(row.level), row.helped))


def side_of(seat: int, players: int, teams: bool) -> range:
    return range(seat % 2, players, 2) if teams else range(seat, seat + 1)


def outcome(winner: int | None, side: range) -> str:
    """Returns "w", "l" or "d", for a deal that this side won, lost or drew."""
    return "d" if winner is None else "w" if winner in side else "l"


def streaks(outcomes: Iterable[str]) -> list[int]:
    """Returns the number of wins in each stretch between losses."""
    return [run.count("w") for run in "".join(outcomes).split("l")]


def _strength(level: str | None) -> int:
    return -1 if level is None else BOTS.index(level)


def _sitters(seats: Sequence[Seat], teams: bool, people: People) -> list[Sitter]:
    """Returns the people at these seats. Two who were later joined count once, at the first of their seats."""
    found: dict[str, Sitter] = {}
    for at, seat in enumerate(seats):
        if seat.level is None and not (person := people.at(seat)).removed:
            side = side_of(at, len(seats), teams)
            levels = [other.level for place, other in enumerate(seats) if place not in side]
            found.setdefault(person.id, Sitter(person, at, side, max(levels, key=_strength)))
    return list(found.values())
