"""The evening: all the matches that the same players have had in one sitting, and who owes whom for them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from conquian_game.match.match import Match, Totals

LONGEST_BREAK = timedelta(hours=6)


class Played(NamedTuple):
    """A match, as it stood when its table was last left."""

    id: str
    names: tuple[str, ...]
    totals: Totals
    left_at: datetime


class Debt(NamedTuple):
    debtor: int
    creditor: int
    chips: int


def carry_into(match: Match, evening: Sequence[Played], now: datetime) -> None:
    """Tell the match what its players have won in their other matches. It keeps that in its own file."""
    names = _names(match)
    for id, others, (wins, chips), _left_at in _still_going(evening, now):
        if id != match.id and sorted(others) == sorted(names) and len(wins) == len(chips) == len(names):
            seats = [others.index(name) for name in names]
            match.earlier[id] = Totals(tuple(wins[seat] for seat in seats), tuple(chips[seat] for seat in seats))


def after_leaving(match: Match, evening: Sequence[Played], now: datetime) -> tuple[Played, ...]:
    """The evening with this match in it, and any that the match has brought along from another day."""
    brought = {id: Played(id, _names(match), totals, now) for id, totals in match.earlier.items()}
    known = {played.id: played for played in _still_going(evening, now)}
    known[match.id] = Played(match.id, _names(match), totals_of(match), now)
    return tuple((brought | known).values())


def totals_of(match: Match) -> Totals:
    """Chips still in the pool go back to those who put them in."""
    ledger = match.ledger
    share = ledger.pool // match.rules.players
    return Totals(tuple(match.wins(len(match.results))), tuple(chips + share for chips in ledger.chips))


def evening_of(match: Match) -> Totals:
    matches = (*match.earlier.values(), totals_of(match))
    seats = range(match.rules.players)
    return Totals(
        wins=tuple(sum(totals.wins[seat] for totals in matches) for seat in seats),
        chips=tuple(sum(totals.chips[seat] for totals in matches) for seat in seats),
    )


def debts(chips: Sequence[int]) -> list[Debt]:
    """Payments that square everyone: again and again, whoever is furthest behind pays whoever is furthest ahead."""
    left = list(chips)
    payments = []
    while min(left) < 0 < max(left):
        debt = Debt(left.index(min(left)), left.index(max(left)), min(-min(left), max(left)))
        left[debt.debtor] += debt.chips
        left[debt.creditor] -= debt.chips
        payments.append(debt)
    return sorted(payments)


def _names(match: Match) -> tuple[str, ...]:
    return tuple(seat.name.casefold() for seat in match.setup.seats)


def _still_going(evening: Sequence[Played], now: datetime) -> Sequence[Played]:
    return evening if any(now - played.left_at <= LONGEST_BREAK for played in evening) else ()
