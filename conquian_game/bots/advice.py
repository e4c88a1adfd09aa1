"""Why one move is better than another, as fields that can be put into words and shown with cards."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.rules.cards import Card, Table
from conquian_game.rules.moves import Move


class Why(Enum):
    """A Why is a kind of reason. Its Evidence has one count after the better move and one after the other move."""

    CLOSE = auto()  # no fact accounts for the difference
    NO_CHOICE = auto()
    GOES_OUT = auto()
    # Reasons about the seat's own cards.
    WINNERS = auto()  # live cards that would put the seat out
    OUTS = auto()  # live cards that the seat could take
    BIG_OUTS = auto()  # live cards that would bring the seat's melds to `size` cards or more
    TWO_AWAY = auto()  # pairs of live cards that would put the seat out, one after the other
    MELDED = auto()  # the seat's cards that make melds, laid or not
    WAYS = auto()  # melds of three that the card given up could still be part of
    SPARE = auto()  # the seat keeps `card`, which melds with nothing, for its next discard
    IN_HAND = auto()  # cards that the seat has not laid
    NEXT_IN_LINE = auto()  # the seat will be offered the centre card next
    PAY = auto()  # the pay value of the seat's cards
    # Reasons about what may be forced on the seat.
    EXPOSED = auto()  # live cards that fit the seat's melds and do not put it out
    FORCED_ANYWAY = auto()
    # Reasons about what the other move would offer to `seat`.
    PUTS_OUT = auto()
    FITS = auto()
    MAY_SERVE = auto()  # ways for `seat` to meld `card` with unseen cards
    FORCE_HELPS = auto()  # the cards `seat` has laid, and the least it would have once forced
    # Reasons about what the better move does to `seat`.
    FORCE_HURTS = auto()  # `size` is the number of cards in the hand of `seat`, which must discard one
    SETS_UP_FORCE = auto()
    # Reasons about the end of the stock.
    TABLAS = auto()  # `size` is the number of cards left in the stock
    FEWEST = auto()  # cards left in hand
    WINS_BY_FEWEST = auto()


class Evidence(NamedTuple):
    why: Why
    number: int = 0
    other_number: int = 0
    card: Card = ""
    seat: int | None = None
    size: int = 0
    safer: Card = ""  # the card that the better move gives up instead of `card`


class Advice(NamedTuple):
    move: Move
    other: Move | None  # None if there is no other legal move
    fact: Evidence
    centre: Card = ""
    forced: bool = False
    # The hand cards laid only by `move`, and only by `other`. Both are empty unless the difference matters.
    lays: tuple[Card, ...] = ()
    other_lays: tuple[Card, ...] = ()
    # The live cards that the fact counts, or else those that could be taken. A card is listed once per live copy.
    live: tuple[Card, ...] = ()
    other_live: tuple[Card, ...] = ()
    melds: Table = ()  # the seat's melds after the move, if it is a take
    corte: bool = False
    laid: bool = False  # the player has laid `melds` already, so only the discard is left
    may_be_forced: bool = False  # the move passes a card that fits the seat's melds
    shows_melds: bool = False  # a picture of the melds explains more than one of the live cards

    @property
    def has_cards(self) -> bool:
        """Returns whether a picture of the cards would support the fact."""
        about_own_cards = self.fact.seat is None and self.fact.why is not Why.GOES_OUT
        points_the_other_way = len(self.live) < len(self.other_live) and self.fact.why is not Why.EXPOSED
        return self.shows_melds or (about_own_cards and self.live != self.other_live and not points_the_other_way)
