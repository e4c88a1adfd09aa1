"""What the table is doing. It is in exactly one stage, and each holds only its own data."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from conquian_game.bots.advice import Advice
from conquian_game.rules.cards import Card
from conquian_game.rules.position import Event
from conquian_game.table.draft import Draft
from conquian_game.table.tableau import Handled, Melds, Token


class Act(Enum):
    REST = auto()
    SHUFFLE = auto()
    RIFFLE = auto()  # part the pack, or push it together again
    DEAL_CARD = auto()
    CROSS = auto()  # the cambio cards pass each other, still face down
    PUT_DOWN = auto()  # the mover's cards go back to their seat


@dataclass(frozen=True)
class Cut:
    cards: tuple[Card, ...]  # one for each seat; or none, to put them back


@dataclass(frozen=True)
class Show:
    event: Event
    handled: Handled
    corte: bool


class Beat(NamedTuple):
    """A Beat is one thing that is seen to happen, and the seconds for which it is left to be seen."""

    act: Act | Cut | Show
    hold: float


@dataclass(frozen=True)
class Dealing:
    beats: tuple[Beat, ...]
    wait: float = 0


@dataclass(frozen=True)
class Showing:
    """Showing is the stage in which the deal has moved on, and the cards are catching up with it."""

    beats: tuple[Beat, ...]
    wait: float = 0
    mover: int | None = None


@dataclass(frozen=True)
class Pausing:
    """Pausing is the wait before a character's move or an automatic answer, or between two people's answers."""

    waited: float = 0


@dataclass(frozen=True)
class Answering:
    """Answering is a decision with no card to lay: the viewer's hand is covered, or the card is not theirs to take."""


@dataclass(frozen=True)
class Giving:
    picked: Token | None = None


@dataclass(frozen=True)
class Deciding:
    """Deciding is a decision in which the viewer may take the centre card."""

    draft: Draft


Decision: TypeAlias = Answering | Giving | Deciding


@dataclass(frozen=True)
class Choosing:
    """Choosing is the stage in which the player picks one of several ways to take the card."""

    decision: Deciding
    takes: tuple[Melds, ...]


@dataclass(frozen=True)
class Confirming:
    """Confirming warns of a force that would put the seat `target` out or, with None, of passing a winning card."""

    decision: Decision
    target: int | None = None


@dataclass(frozen=True)
class Hinting:
    decision: Decision
    hint: Advice | None = None  # None until the hint is found


@dataclass(frozen=True)
class Ended:
    waited: float = 0
    stock_turned: bool = False


Busy: TypeAlias = Dealing | Showing
Aside: TypeAlias = Choosing | Confirming | Hinting  # opened over a decision, and closed by whatever is done next
Stage: TypeAlias = Busy | Pausing | Decision | Aside | Ended
