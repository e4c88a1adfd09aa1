"""What a person can mean to do at the table. A drag, two clicks and a key give the same intent."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from conquian_game.progress.puzzles import Kind
from conquian_game.rules.cards import Card
from conquian_game.table.tableau import Token, Tokens


@dataclass(frozen=True)
class AtHand:
    index: int | None = None  # the position among the cards that stay; with None, each goes back where it was


@dataclass(frozen=True)
class AtMeld:
    index: int


@dataclass(frozen=True)
class AtFelt:
    """AtFelt is the free part of the player's own table, where a new meld is begun."""


@dataclass(frozen=True)
class AtCentre:
    """AtCentre is where the centre card lies, and where a discard or a cambio card goes."""


@dataclass(frozen=True)
class AtSeat:
    number: int


Target: TypeAlias = AtHand | AtMeld | AtFelt | AtCentre | AtSeat


@dataclass(frozen=True)
class Select:
    """Select selects these cards, or deselects them if they are all selected already."""

    tokens: Tokens


@dataclass(frozen=True)
class Lift:
    """Lift picks these cards up, to be put somewhere or released."""

    tokens: Tokens


@dataclass(frozen=True)
class Put:
    tokens: Tokens
    target: Target


@dataclass(frozen=True)
class Nudge:
    """Nudge moves a card along the hand."""

    token: Token
    by: int


@dataclass(frozen=True)
class Sort:
    order: str


@dataclass(frozen=True)
class Choose:
    """Choose picks one of the takes on show."""

    index: int


@dataclass(frozen=True)
class Force:
    seat: int


@dataclass(frozen=True)
class Call:
    """Call says that this person wants to look at their hand, so the others are told to look away."""

    seat: int


@dataclass(frozen=True)
class Look:
    """Look uncovers the hand of this person, who has been called."""

    seat: int


@dataclass(frozen=True)
class TickCard:
    """TickCard ticks a card of the viewer's list, or unticks it."""

    card: Card


class Command(Enum):
    PASS = auto()  # also lets a card go, rather than force it
    PASS_ANYWAY = auto()  # pass although the card would put the player out
    TAKE = auto()
    LAY_SELECTED = auto()  # lay the selected cards with the centre card
    GO_OUT = auto()
    GIVE = auto()
    UNDO = auto()
    PUT_BACK = auto()
    DONE = auto()  # end a look, and make the move chosen in it
    TURN = auto()  # turn the next card of the stock
    COVER = auto()
    AFTER_ALL = auto()  # take back one's pass of a card that everyone has passed
    UNDO_ANSWER = auto()
    PAUSE = auto()
    RESUME = auto()
    HINT = auto()
    PLAY_HINT = auto()
    TAKE_BACK = auto()
    TOGGLE_LOG = auto()
    TOGGLE_DEAD = auto()
    RELEASE = auto()  # lifted cards go back where they were
    DISMISS = auto()  # close a hint, a choice or a warning
    CANCEL = auto()  # clear the selection; or else dismiss; or else open the menu
    SKIP = auto()  # show the rest of the last move at once
    TURN_STOCK = auto()  # turn the rest of the stock over after the deal, or turn it back
    NEXT_DEAL = auto()
    END_MATCH = auto()
    LEAVE_DEAL = auto()


class Exit(Enum):
    """An Exit is a way from the table to something else. `step` hands it on as an effect."""

    MENU = auto()
    BACK = auto()
    REVIEW = auto()
    SAME_CARDS = auto()
    EXPORT = auto()
    SCORE_SHEET = auto()
    PHONES = auto()
    FINALE = auto()
    FIRST_GAME = auto()
    QUICK_GAME = auto()
    MAP = auto()
    PICTURES = auto()
    CALENDAR = auto()


@dataclass(frozen=True)
class OpenLesson:
    id: str


@dataclass(frozen=True)
class OpenPuzzle:
    id: str
    kind: Kind | None  # the kind of the puzzles that follow this one


# These have too many forms to list as offers, so their cards need only be within reach. Other intents must be offered.
Handling: TypeAlias = Select | Lift | Put | Nudge
Intent: TypeAlias = Handling | Sort | Choose | Force | Call | Look | TickCard | Command | Exit | OpenLesson | OpenPuzzle
