"""Why one move is better than another, as fields that can be put into words and shown with cards."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.rules.cards import Card, Table
from conquian_game.rules.moves import Move


class Why(Enum):
    """A Why is a kind of reason. Its Evidence has one count after the better move and one after the other move."""

    # The moves are worth nearly the same. It may name the meld `cards` that a take makes, the `card` that puts `seat`
    # out after either move, or a `card` that goes with nothing, like the one given up.
    CLOSE = auto()
    UNEXPLAINED = auto()  # the better move is clearly ahead, and no fact accounts for it
    NO_CHOICE = auto()
    GOES_OUT = auto()
    # Reasons about the seat's own cards.
    MAKES = auto()  # cards laid; the centre card makes the meld `cards`
    WINNERS = auto()  # live cards that would put the seat out; `cards` names them if the other move has none
    BREAKS = auto()  # `card`, which the other move gives up, makes a meld with `cards` in hand
    LONER = auto()  # `safer` goes with none of the seat's cards, and `card` waits with `cards` for a third
    PAIRED = auto()  # as OUTS, where `card` waits with `cards` for a third
    WAITS = auto()  # `card` waits with the first of `cards` for the second, and the better move splits no such pair
    SWAPS = auto()  # the other move takes the centre card and discards its twin, `card`
    OUTS = auto()  # live cards that the seat could take
    BIG_OUTS = auto()  # live cards that would bring the seat's melds to `size` cards or more; `card` is one
    PAIRS = auto()  # separate pairs in hand that a live card would complete
    WAYS_TO_WIN = auto()  # sets of `size` live cards that would put the seat out, one after the other
    MELDED = auto()  # the seat's cards that make melds, laid or not
    WAYS = auto()  # melds of three that the card given up could still be part of
    SPARE = auto()  # the seat keeps `card`, which melds with nothing, for its next discard
    IN_HAND = auto()  # cards that the seat has not laid
    NEXT_IN_LINE = auto()  # the seat will be offered the centre card next
    PAY = auto()  # the pay value of the seat's cards
    # Reasons about what may be forced on the seat.
    EXPOSED = auto()  # live cards that fit the seat's melds and do not put it out; `card` is one that is avoided
    FORCED_ANYWAY = auto()
    # Reasons about what the other move would offer to `seat`.
    PUTS_OUT = auto()
    FITS = auto()
    LINKED = auto()  # `seat` may hold the one of `cards`, and needs no other card from its hand to lay `card`
    MAY_SERVE = auto()  # ways for `seat` to meld `card` with unseen cards
    GIFT = auto()  # `card` goes with `cards`, which `seat` got in the cambio and still holds; `safer` does not
    SHUNNED = auto()  # `safer` is, or goes with, the one of `cards` that `seat` did not want; `card` does not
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
    cards: tuple[Card, ...] = ()


# The reasons that are about live cards, which can be pictured.
COUNTS_CARDS = Why.WINNERS, Why.LONER, Why.PAIRED, Why.OUTS, Why.BIG_OUTS, Why.EXPOSED


class Advice(NamedTuple):
    move: Move
    other: Move | None  # None if there is no other legal move
    fact: Evidence
    centre: Card = ""
    goal: int = 0  # the cards needed to go out
    forced: bool = False
    # The hand cards laid only by `move`, and only by `other`. Both are empty unless the difference matters.
    lays: tuple[Card, ...] = ()
    other_lays: tuple[Card, ...] = ()
    # The live cards that the fact counts, if it counts any. A card is listed once per live copy.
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
        return self.shows_melds or (self.fact.why in COUNTS_CARDS and self.live != self.other_live)
