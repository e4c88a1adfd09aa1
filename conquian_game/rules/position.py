"""What everyone at the table can see, and how a passed card travels."""

from enum import Enum
from typing import Literal, NamedTuple

from conquian_game.rules.cards import Card, Table, cards_of, without
from conquian_game.rules.melds import Bag, fits
from conquian_game.rules.ruleset import Rules


class Phase(Enum):
    CAMBIO = "cambio"  # choosing a card to give
    OFFER = "offer"  # on turn: take, force or pass
    ASK = "ask"  # the seat on turn passed a card that fits its melds: an opponent forces or allows
    FORCED = "forced"  # the forced seat must take the card
    CLAIM = "claim"  # me sirve: take out of turn, or pass
    OVER = "over"


CAMBIO, OFFER, ASK, FORCED, CLAIM, OVER = Phase  # plain names, as enum look-ups are slow in the rules' inner loops


EventKind = Literal[
    "chose",
    "crossed",
    "turned",
    "passed",
    "allowed",
    "declined",
    "forced",
    "took",
    "discarded",
    "died",
    "won",
    "fewest",
    "tablas",
]
ENDINGS: tuple[EventKind, ...] = ("won", "fewest", "tablas")  # "won" is going out; the others end an empty stock


class Event(NamedTuple):
    """An Event is something all saw. The cambio's ("chose", "crossed") name no card; "declined" is a passed claim."""

    kind: EventKind
    seat: int
    card: Card = ""
    target: int | None = None  # "forced": who must take
    melds: Table = ()  # "took": the taker's table afterwards
    laid: tuple[Card, ...] = ()  # "took": the cards that came from the taker's hand


class Position(NamedTuple):
    rules: Rules
    dealer: int
    phase: Phase
    to_move: int | None
    on_turn: int  # differs from `to_move` while other seats are asked about a card that this seat passed
    tables: tuple[Table, ...]
    table_bags: tuple[Bag, ...]
    stock_count: int
    centre: Card = ""
    source: int = 0  # who turned or discarded the centre card
    turned: bool = False
    opening: bool = False  # the centre card is on its opening round
    dead: tuple[Card, ...] = ()
    winner: int | None = None
    events: tuple[Event, ...] = ()

    def asking(self, phase: Phase, to_move: int, on_turn: int, event: Event) -> "Position":
        """Returns this position moved on to another decision. It avoids the slow `_replace`, as most moves end here."""
        return tuple.__new__(Position, (*self[:2], phase, to_move, on_turn, *self[5:-1], (*self.events, event)))

    def laid_count(self, seat: int) -> int:
        return sum(map(len, self.tables[seat]))

    def hand_count(self, seat: int) -> int:
        try:
            return max(0, self.rules.hand - self.laid_count(seat))
        except (IndexError, TypeError):
            raise ValueError(f"there is no seat {seat!r}") from None

    def hand_after(self, seat: int, hand: tuple[Card, ...], melds: Table) -> tuple[Card, ...]:
        """Returns what is left of `hand` after the seat takes the centre card and its table becomes `melds`."""
        return without((*cards_of(self.tables[seat]), self.centre, *hand), cards_of(melds))

    def forcible(self, seat: int) -> bool:
        """Returns whether the centre card fits this seat's melds and the rules allow forcing."""
        table = self.table_bags[seat]
        return table != 0 and self.rules.forcing and fits(table, self.centre, self.rules.identical_sets)

    def force_targets(self) -> list[int]:
        """Returns the seats that the deciding seat may force."""
        if self.phase is OFFER:
            return list(filter(self.forcible, self.rules.opponents(self.on_turn)))
        return [self.on_turn] if self.phase is ASK else []

    def offered_on(self) -> bool:
        """Returns whether the centre card goes to the next seat if the seat on turn passes and is not forced."""
        if self.opening:
            return self.on_turn != self.dealer
        return self.turned and self.source == self.on_turn

    def claimers(self) -> list[int]:
        """Returns the seats that may still claim the centre card before it dies, in order of priority."""
        if not self.rules.claims or self.opening:
            return []
        seats = [seat for seat in self.rules.others(self.on_turn) if seat != self.source]
        return seats[seats.index(self.to_move) :] if self.phase is CLAIM and self.to_move in seats else seats

    def winner_by_fewest(self) -> int | None:
        """Returns the seat that wins if the stock runs out now, or None. Of tied partners, first after dealer wins."""
        if not self.rules.fewest_wins:
            return None
        seats = (*self.rules.others(self.dealer), self.dealer)
        fewest = min(map(self.hand_count, seats))
        first, *tied = (seat for seat in seats if self.hand_count(seat) == fewest)
        return first if all(self.rules.same_side(first, seat) for seat in tied) else None

    def after_pass(self) -> Literal["offered", "claims", "turn", "fewest", "tablas"]:
        """Returns what follows a pass by the seat on turn, if that seat is not then forced."""
        if self.offered_on():
            return "offered"
        if self.claimers():
            return "claims"
        if self.stock_count:
            return "turn"
        return "tablas" if self.winner_by_fewest() is None else "fewest"
