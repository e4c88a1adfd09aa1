"""When a character speaks, and all that one character can say."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Occasion(Enum):
    GREETING = auto()
    FORCING = auto()  # the speaker forces someone
    FORCED = auto()  # the speaker is forced
    CORTE = auto()  # the speaker regroups their melds
    NEARLY_OUT = auto()  # the speaker's table is nearly complete
    THREATENED = auto()  # an opponent's table is nearly complete
    WON = auto()  # the speaker won a deal, not the match
    LOST = auto()
    TABLAS = auto()


class Trait(NamedTuple):
    """A Trait is a character's habit as players are told it."""

    habit: str  # in two to four words
    tip: str  # a sentence on how to use it


class Repertoire(NamedTuple):
    """A Repertoire is a character's text. A line mentions only what all can see, and suits any gender and number."""

    about: str
    habit: Trait
    lines: Mapping[Occasion, tuple[str, ...]]
    needs_forcing: bool = False  # the habit, or its tip, is true only in a game with forcing
    without_forcing: Trait | None = None  # what is then told in a game without
