"""What `step` asks to have done outside the table's state."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from conquian_game.rules.cards import Card
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View
from conquian_game.table.intents import Exit, OpenLesson, OpenPuzzle


@dataclass(frozen=True)
class PlayMove:
    move: Move


@dataclass(frozen=True)
class Rewind:
    """Forget the moves that were made after this point."""

    deal: Deal


@dataclass(frozen=True)
class Save:
    """Save the match, with these things that no move records."""

    orders: Mapping[int, tuple[Card, ...]]
    picked: Card | None


@dataclass(frozen=True)
class Think:
    """Plan the computers' moves from here, and forget any earlier plan."""

    deal: Deal


@dataclass(frozen=True)
class FindHint:
    view: View


@dataclass(frozen=True)
class Said:
    """Remember that this line has been said."""

    id: str


class Request(Enum):
    """Something that only the match can do."""

    NEXT_DEAL = auto()
    TAKE_BACK = auto()
    END_MATCH = auto()


@dataclass(frozen=True)
class ChangeSetting:
    name: str
    value: object
    seat: int | None = None  # whose own it is


@dataclass(frozen=True)
class LessonDone:
    id: str


@dataclass(frozen=True)
class PuzzleSolved:
    id: str


class Happening(Enum):
    SHUFFLED = auto()
    DEALT = auto()
    CHOSE = auto()
    CROSSED = auto()
    TURNED = auto()
    DIED = auto()
    PLACED = auto()
    TOOK = auto()
    CORTE = auto()
    DISCARDED = auto()
    FORCED = auto()
    PASSED = auto()
    ALLOWED = auto()
    SPOKE = auto()
    REFUSED = auto()
    YOUR_TURN = auto()
    WIN = auto()  # for someone at the screen
    LOSS = auto()
    TABLAS = auto()
    PAID = auto()


@dataclass(frozen=True)
class Cue:
    """Something to be heard or celebrated."""

    happening: Happening
    seat: int = 0
    gains: tuple[int, ...] = ()  # each seat's, when chips are paid
    words: str = ""


ForWindow: TypeAlias = Cue | ChangeSetting | LessonDone | PuzzleSolved | Exit | OpenLesson | OpenPuzzle
Effect: TypeAlias = PlayMove | Rewind | Save | Think | FindHint | Said | Request | ForWindow
