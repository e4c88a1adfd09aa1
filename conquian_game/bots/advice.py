"""Why one move is better than another, as fields that can be put into words and shown with cards."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.rules.cards import Card, Table
from conquian_game.rules.moves import Move


class Why(Enum):
    """The numbers are those after the better move, and after the other."""

    CLOSE = auto()  # no fact accounts for the difference
    NO_CHOICE = auto()
    GOES_OUT = auto()
    # The seat's own cards.
    WINNERS = auto()  # live cards that put it out
    OUTS = auto()  # live cards that it could take
    BIG_OUTS = auto()  # live cards that would bring its melds to `size` cards or more
    TWO_AWAY = auto()  # pairs of live cards that would put it out, one after the other
    MELDED = auto()  # its cards that make melds, laid or not
    WAYS = auto()  # melds of three that the card given up might yet be in
    SPARE = auto()  # it keeps `card`, which melds with nothing, for its next discard
    IN_HAND = auto()  # cards that it has not laid
    NEXT_IN_LINE = auto()  # it may take the centre card itself
    PAY = auto()  # the pay of its cards
    # What may be forced on it.
    EXPOSED = auto()  # live cards that fit its melds and do not put it out
    FORCED_ANYWAY = auto()
    # What the other move would offer to `seat`.
    PUTS_OUT = auto()
    FITS = auto()
    MAY_SERVE = auto()  # ways for him to meld `card`, with cards not seen
    FORCE_HELPS = auto()  # his laid cards, at least
    # What the better move does to `seat`.
    FORCE_HURTS = auto()  # `size` is his hand, of which he must discard one
    SETS_UP_FORCE = auto()
    # The end of the stock.
    TABLAS = auto()  # `size` is the stock
    FEWEST = auto()  # cards left in hand
    WINS_BY_FEWEST = auto()


class Evidence(NamedTuple):
    why: Why
    number: int = 0
    other_number: int = 0
    card: Card = ""
    seat: int | None = None
    size: int = 0
    safer: Card = ""  # what the better move parts with, in place of `card`


class Advice(NamedTuple):
    move: Move
    other: Move | None  # None if there is no other
    fact: Evidence
    centre: Card = ""
    forced: bool = False
    # The hand cards that only the one or only the other lays, where that matters.
    lays: tuple[Card, ...] = ()
    other_lays: tuple[Card, ...] = ()
    # The live cards that the fact counts, or else those that could be taken; with a copy for each that is live.
    live: tuple[Card, ...] = ()
    other_live: tuple[Card, ...] = ()
    melds: Table = ()  # after the move, if it is a take
    corte: bool = False
    may_be_forced: bool = False  # the move passes a card that fits the seat's melds
    shows_melds: bool = False  # they say more than the live cards would

    @property
    def has_cards(self) -> bool:
        """Whether a picture would bear out the fact."""
        about_own_cards = self.fact.seat is None and self.fact.why is not Why.GOES_OUT
        points_the_other_way = len(self.live) < len(self.other_live) and self.fact.why is not Why.EXPOSED
        return self.shows_melds or (about_own_cards and self.live != self.other_live and not points_the_other_way)
