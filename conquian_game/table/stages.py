"""What the table is doing. It is in exactly one stage, and each holds only its own data."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from conquian_game.bots.advice import Advice
from conquian_game.rules.cards import Card
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event
from conquian_game.table.draft import Draft
from conquian_game.table.tableau import Handled, Melds, Token


class Act(Enum):
    REST = auto()
    SHUFFLE = auto()
    RIFFLE = auto()  # part the pack, or push it together again
    DEAL_CARD = auto()
    CROSS = auto()  # the cambio cards pass each other, still face down
    RAISE = auto()  # the next card is lifted slowly, if it could put a lone person out
    ALL_CLEAR = auto()  # the others are told that they may look
    PLAY_ON = auto()  # and have had time to
    COUNT = auto()  # one more step of a visit's count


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
    """Pausing is the wait before a character's move or an automatic answer, or for as long as the table is paused."""

    waited: float = 0


@dataclass(frozen=True)
class Turning:
    """Turning is the wait, among several people, for the stock to be turned, and for the looks that come first."""


@dataclass(frozen=True)
class Awaiting:
    """Awaiting is the wait for another screen: the shared one waits for a phone, and a phone for the shared one."""


@dataclass(frozen=True)
class Answering:
    """Answering is a decision with no card to lay: the viewer's hand is covered, or the card is not theirs to take."""

    win: Move | None = None  # a take that goes out, which is made in the open since it leaves nothing to hide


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
    """Confirming warns of a force on the seat `target`, or with None of a pass, that would throw the deal away."""

    decision: Decision
    target: int | None = None


@dataclass(frozen=True)
class Settled:
    """Settled holds a pass or a force that was chosen in a look, until the look ends."""

    decision: Deciding
    move: Move


@dataclass(frozen=True)
class Hinting:
    decision: Decision
    hint: Advice | None = None  # None until the hint is found


@dataclass(frozen=True)
class Ended:
    waited: float = 0
    stock_turned: bool = False
    ready: frozenset[int] = frozenset()  # the seats that have asked for the next deal on their phones


Busy: TypeAlias = Dealing | Showing
Aside: TypeAlias = Choosing | Confirming | Settled | Hinting  # opened over a decision, and closed by what is done next
Stage: TypeAlias = Busy | Pausing | Turning | Awaiting | Decision | Aside | Ended
