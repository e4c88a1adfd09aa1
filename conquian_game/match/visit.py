"""The terms of a visit on the tour: up to three deals against one rival, for points."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, TypeAlias

from conquian_game.match.scoring import CONDITIONS, PICTURES, ScoreLine, score_lines
from conquian_game.rules.view import View

TRAVELLER = 0  # the person's seat
VISIT_DEALS = 3
BROUGHT = 3  # the most pictures at a table


def parse_picture(text: str) -> str:
    if text not in PICTURES:
        raise ValueError(f"{text!r} is not a picture of the lotería")
    return text


def parse_condition(text: str) -> str:
    if text and text not in CONDITIONS:
        raise ValueError(f"{text!r} is not a host's condition")
    return text


PictureId: TypeAlias = Annotated[str, parse_picture]
ConditionId: TypeAlias = Annotated[str, parse_condition]


class Leg(NamedTuple):
    """A Leg says which part of which vuelta a visit is."""

    run: str  # the id of this try at the vuelta
    number: int
    stop: int  # from 0
    held: tuple[PictureId, ...]  # the pictures picked so far


class Visit(NamedTuple):
    target: int
    pictures: tuple[PictureId, ...]
    condition: ConditionId = ""
    carried: int = 0  # the points from earlier visits to this rival
    leg: Leg | None = None

    @property
    def causes(self) -> tuple[str, ...]:
        return (*self.pictures, self.condition) if self.condition else self.pictures

    def lines(self, view: View) -> list[ScoreLine]:
        return score_lines(view, self.causes)

    def is_reached(self, points: Sequence[int]) -> bool:
        """Returns whether deals that scored `points` reach the target."""
        return self.carried + sum(points) >= self.target

    def ends_after(self, points: Sequence[int]) -> bool:
        """Returns whether the visit is over. A vuelta plays every deal, as its total is compared with others'."""
        return len(points) >= VISIT_DEALS or (self.leg is None and bool(points) and self.is_reached(points))
