"""What `step` asks to have done outside the table's state."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from conquian_game.match.match import Told
from conquian_game.rules.cards import Card, Table
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View
from conquian_game.table.intents import Exit, OpenLesson, OpenPuzzle


@dataclass(frozen=True)
class PlayMove:
    move: Move


@dataclass(frozen=True)
class Rewind:
    """Rewind asks the match to forget the moves that were made after `deal`."""

    deal: Deal


@dataclass(frozen=True)
class Save:
    """Save asks for the match to be saved, with the things that no move records."""

    orders: Mapping[int, tuple[Card, ...]]
    picked: Card | None
    told: Told
    at_once: bool = True  # if not, they are written with the next move, or when the table closes


@dataclass(frozen=True)
class Think:
    """Think asks for the characters' moves to be planned from `deal`, dropping any earlier plan."""

    deal: Deal


@dataclass(frozen=True)
class FindHint:
    view: View
    laid: Table | None = None  # the melds of a take that lacks only its discard, which the hint must keep


@dataclass(frozen=True)
class Said:
    """Said asks the match to remember that a character has said this line."""

    id: str


class Request(Enum):
    """A Request asks for something that only the match can do."""

    NEXT_DEAL = auto()
    TAKE_BACK = auto()
    END_MATCH = auto()


@dataclass(frozen=True)
class ChangeSetting:
    name: str
    value: object
    seat: int | None = None  # the seat of the person whose own setting it is


@dataclass(frozen=True)
class LessonDone:
    id: str


@dataclass(frozen=True)
class PuzzleSolved:
    id: str


class Happening(Enum):
    SHUFFLED = auto()
    TURNED = auto()
    CORTE = auto()
    DISCARDED = auto()
    FORCED = auto()
    PASSED = auto()
    ALLOWED = auto()
    SPOKE = auto()
    ONE_TO_GO = auto()  # a lone person has come within one card of going out
    RAISED = auto()
    TURNED_UP = auto()  # a card of their list lies in the centre
    REFUSED = auto()
    YOUR_TURN = auto()
    ALL_CLEAR = auto()  # a look has ended
    WIN = auto()  # a person at the table won
    LOSS = auto()
    TABLAS = auto()
    PAID = auto()
    # In a visit, where WIN is for reaching the target.
    SCORED = auto()  # by a picture, in mid-deal
    WENT_OUT = auto()
    COUNTED = auto()  # a line of the count, or its total
    BANKED = auto()  # the total begins to run into the bar


@dataclass(frozen=True)
class Cue:
    """A Cue tells the window of something to be heard or celebrated."""

    happening: Happening
    seat: int = 0
    gains: tuple[int, ...] = ()  # each seat's, when chips are paid
    words: str = ""
    causes: tuple[str, ...] = ()  # of the points that are scored or counted
    step: int = 0  # of the count


ForWindow: TypeAlias = Cue | ChangeSetting | LessonDone | PuzzleSolved | Exit | OpenLesson | OpenPuzzle
Effect: TypeAlias = PlayMove | Rewind | Save | Think | FindHint | Said | Request | ForWindow
