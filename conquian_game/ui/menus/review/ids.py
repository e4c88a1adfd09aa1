"""The review's controls, and what else its keys do."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from conquian_game.ui.routes import Action


class ReviewId(StrEnum):
    FIRST = auto()
    PREVIOUS = auto()
    PLAY = auto()
    NEXT = auto()
    LAST = auto()
    PREVIOUS_CHOICE = auto()
    NEXT_CHOICE = auto()
    PREVIOUS_MISTAKE = auto()  # these two go by cost
    NEXT_MISTAKE = auto()
    GRAPH = auto()
    MISTAKE = auto()  # on the graph, with its step
    TRY = auto()
    MORE = auto()
    PLAYER = auto()
    HANDS = auto()
    BACK = auto()


Actions: TypeAlias = Mapping[ReviewId, Action | None]  # None where there is nowhere to go
