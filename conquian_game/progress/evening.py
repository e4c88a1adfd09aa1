"""The evening: all the matches that the same players have had in one sitting, and who owes whom for them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Match, Seat
from conquian_game.match.records import Record, origin_of
from conquian_game.progress.people import People
from conquian_game.progress.statistics import DealSummary, side_of
from conquian_game.rules.stakes import Ledger

LONGEST_BREAK = timedelta(hours=6)


class Evening(NamedTuple):
    matches: int
    wins: tuple[int, ...]  # by seat
    chips: tuple[int, ...]


class Debt(NamedTuple):
    debtor: int
    creditor: int
    chips: int


def same_evening(match: Match, deals: Sequence[DealSummary], people: People, now: datetime) -> list[list[DealSummary]]:
    """Returns the deals of each other match that the same players had in a sitting that this match is part of.

    A sitting ends with a long break. A match that is continued on another day links the sittings of both days.
    """
    players = cache(lambda seats: sorted(_players(seats, people)))
    played = [deal for deal in deals if not deal.practice]
    sitting = _sittings([match.begun_at, now, *(deal.finished_at for deal in played)])
    matches: dict[str, list[DealSummary]] = defaultdict(list)
    for deal in played:
        if players(deal.seats) == players(match.setup.seats):
            matches[origin_of(deal.id)[0]].append(deal)
    sittings = {id: {sitting[deal.finished_at] for deal in own} for id, own in matches.items()}
    reached = {sitting[match.begun_at], sitting[now], *sittings.pop(match.id, ())}
    found = []
    while linked := [id for id, own in sittings.items() if own & reached]:
        for id in linked:
            reached |= sittings.pop(id)
            found.append(matches[id])
    return found


def evening_of(match: Match, others: Iterable[tuple[Sequence[DealSummary], Record]], people: People) -> Evening:
    """Returns the evening's totals. `others` has the deals of each match from `same_evening`, and its last record."""
    players = _players(match.setup.seats, people)
    count, wins, chips = int(bool(match.results)), match.wins(len(match.results)), _squared(match.ledger)
    for deals, last in others:
        if not last.setup.is_personal:
            count += 1
            then = _players(last.setup.seats, people)
            for seat, player in enumerate(players):
                side = side_of(then.index(player), len(players), last.setup.rules.teams)
                wins[seat] += sum(deal.winner in side for deal in deals)
                chips[seat] += _squared(last.ledger)[then.index(player)]
    return Evening(count, tuple(wins), tuple(chips))


def debts(chips: Sequence[int]) -> list[Debt]:
    """Returns payments that settle up: whoever is furthest behind pays whoever is furthest ahead, repeatedly."""
    left = list(chips)
    payments = []
    while min(left) < 0 < max(left):
        debt = Debt(left.index(min(left)), left.index(max(left)), min(-min(left), max(left)))
        left[debt.debtor] += debt.chips
        left[debt.creditor] -= debt.chips
        payments.append(debt)
    return sorted(payments)


def _players(seats: Sequence[Seat], people: People) -> list[tuple[bool, str]]:
    """Returns, for each seat, whether a character sits there, and the id of that character or person."""
    shown = zip(seats, portraits_of(seats), strict=True)
    return [(True, portrait) if seat.level else (False, people.at(seat).id) for seat, portrait in shown]


def _squared(ledger: Ledger) -> list[int]:
    """Returns each seat's chips after the pool has gone back to the players who paid into it."""
    return [chips + ledger.pool // len(ledger.chips) for chips in ledger.chips]


def _sittings(moments: Iterable[datetime]) -> Mapping[datetime, datetime]:
    """Maps each moment to the time when its sitting began."""
    began: dict[datetime, datetime] = {}
    previous = None
    for moment in sorted(moments):
        began[moment] = began[previous] if previous and moment - previous <= LONGEST_BREAK else moment
        previous = moment
    return began
