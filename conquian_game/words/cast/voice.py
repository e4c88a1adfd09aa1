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


class Repertoire(NamedTuple):
    """A Repertoire is a character's text. A line mentions only what all can see, and suits any gender and number."""

    about: str
    habit: str
    lines: Mapping[Occasion, tuple[str, ...]]
