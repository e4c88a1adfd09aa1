"""The review's controls."""

from collections.abc import Mapping
from enum import StrEnum, auto
from typing import TypeAlias

from conquian_game.ui.routes import Action


class Id(StrEnum):
    FIRST = auto()
    PREVIOUS = auto()
    PLAY = auto()
    NEXT = auto()
    LAST = auto()
    PREVIOUS_CHOICE = auto()
    NEXT_CHOICE = auto()
    PREVIOUS_MISTAKE = auto()
    NEXT_MISTAKE = auto()
    GRAPH = auto()
    MISTAKE = auto()  # on the graph, with its step
    COSTLY = auto()  # in the overview, with its rank
    TRY = auto()
    PLAYER = auto()
    HANDS = auto()
    BACK = auto()


Actions: TypeAlias = Mapping[Id, Action | None]  # None where there is nowhere to go
