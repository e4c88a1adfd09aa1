"""Between deals: who pays what, and who deals next."""

from collections.abc import Callable
from typing import NamedTuple

from conquian_game.rules.cards import SUITS, Card, cards_of, rank, suit
from conquian_game.rules.position import Position
from conquian_game.rules.ruleset import Rules

PAY_RANKS = (1, 3, 5, 7, 10, 12)


class Ledger(NamedTuple):
    """A Ledger holds the play money. The chips and the pool always sum to zero."""

    chips: tuple[int, ...]
    stake: int = 1
    pool: int = 0


def pay_value(card: Card) -> int:
    return SUITS.index(suit(card)) + 1 if rank(card) in PAY_RANKS else 0


def settle(ledger: Ledger, end: Position) -> Ledger:
    """Returns the ledger after a finished deal."""
    rules, winner = end.rules, end.winner
    if winner is None:
        if rules.stakes == "double":
            return ledger._replace(stake=2 * ledger.stake)
        if rules.stakes == "pool":
            return Ledger(tuple(chips - 1 for chips in ledger.chips), pool=ledger.pool + rules.players)
        return ledger
    table_value = sum(map(pay_value, cards_of(end.tables[winner])))
    due = {"none": 0, "double": ledger.stake, "pool": 1, "pay_cards": table_value}[rules.stakes]
    losers = rules.opponents(winner)
    share = (due * len(losers) + ledger.pool) // (rules.players - len(losers))
    return Ledger(tuple(chips + (-due if seat in losers else share) for seat, chips in enumerate(ledger.chips)))


def next_dealer(rules: Rules, dealer: int, winner: int | None) -> int:
    if rules.winner_leads and winner is not None:
        return (winner - 1) % rules.players
    return rules.next_seat(dealer)


def cut_for_deal(cut: Callable[[], tuple[Card, ...]]) -> tuple[int, tuple[tuple[Card, ...], ...]]:
    """Returns the first dealer and each round of cuts. `cut` gives a card per seat; lowest deals, a tie cuts again."""
    rounds = []
    while True:
        rounds.append(cut())
        ranks = list(map(rank, rounds[-1]))
        if ranks.count(min(ranks)) == 1:
            return ranks.index(min(ranks)), tuple(rounds)
