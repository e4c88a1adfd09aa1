"""The evening: all the matches that the same players have had in one sitting, and who owes whom for them."""

from collections.abc import Sequence
from typing import NamedTuple

from conquian_game.match.match import Match, Totals

LONGEST_BREAK = 12 * 60 * 60  # seconds, for a game that is left open overnight


class Debt(NamedTuple):
    debtor: int
    creditor: int
    chips: int


class Evening:
    """The matches opened since the game was started."""

    def __init__(self) -> None:
        self._matches: dict[str, Match] = {}
        self._last_played = 0.0

    def play(self, match: Match, now: float) -> None:
        """Tell the match what its players have won in their other matches. It keeps that in its own file."""
        if now - self._last_played > LONGEST_BREAK:
            self._matches = {}
        self._last_played = now
        self._matches.pop(match.id, None)
        names = _names(match)
        company = [other for other in self._matches.values() if sorted(_names(other)) == sorted(names)]
        # What an open match says of itself is newer than what another remembers of it, so it comes last.
        carried = [(other, id, totals) for other in company for id, totals in other.earlier.items()]
        for other, id, totals in (*carried, *((other, other.id, totals_of(other)) for other in company)):
            if id != match.id and any(totals.wins):
                match.earlier[id] = _reseated(totals, _names(other), names)
        self._matches[match.id] = match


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


def _names(match: Match) -> list[str]:
    return [seat.name.casefold() for seat in match.setup.seats]


def _reseated(totals: Totals, before: list[str], now: list[str]) -> Totals:
    seats = [before.index(name) for name in now]
    return Totals(tuple(totals.wins[seat] for seat in seats), tuple(totals.chips[seat] for seat in seats))
