"""The people who share one display: whose cards are at the near edge, and who has answered what."""

from dataclasses import dataclass
from enum import Enum, auto

from conquian_game.match.match import Setup
from conquian_game.rules.position import Phase, Position


class Looking(Enum):
    """Looking is how far a person's look at their hand has come, at a table of several people."""

    NOBODY = auto()
    CALLED = auto()  # the others have been told to look away
    OPEN = auto()


@dataclass(frozen=True)
class HotSeat:
    people: tuple[int, ...]
    open_hands: bool
    viewer: int  # the seat at the near edge; among several people, the last one called to look
    looking: Looking = Looking.NOBODY
    waived: frozenset[int] = frozenset()  # seats that let this card go; their moves are not yet played
    claimant: int | None = None  # the seat that said "me sirve" while others had priority
    not_forcing: bool = False  # the seat on turn has declined to force this card
    handing_over: bool = False  # someone has just answered, and a second press must not answer for the next
    paused: bool = False

    @classmethod
    def of(cls, setup: Setup) -> "HotSeat":
        people = tuple(setup.people)
        if not people:  # a match of characters alone is watched with every hand open
            return cls(people, open_hands=True, viewer=0)
        return cls(people, setup.open_hands, viewer=people[0])

    @property
    def several(self) -> bool:
        return len(self.people) > 1

    @property
    def covers_hands(self) -> bool:
        return self.several and not self.open_hands

    @property
    def near(self) -> bool:
        """Returns whether the viewer's cards lie face up at the near edge."""
        return self.looking is Looking.OPEN or not self.several

    def shows(self, seat: int) -> bool:
        return self.open_hands or (seat == self.viewer and self.near)

    def asked(self, position: Position, everyone: bool) -> list[int]:
        """Returns the seats of the people whom a force or claim prompt is for, in order of priority.

        A claim is put to them all at once only if `everyone` is set; otherwise they are asked one by one.
        """
        seats: list[int] = []
        if position.phase is Phase.ASK and position.to_move is not None:
            opponents = position.rules.opponents(position.on_turn)
            seats = list(opponents[opponents.index(position.to_move) :])
        elif position.phase is Phase.CLAIM:
            seats = position.claimers() if everyone and self.covers_hands else position.claimers()[:1]
        if self.claimant in seats:  # seats after the claimant have no say
            seats = seats[: seats.index(self.claimant) + 1]
        return [seat for seat in seats if seat in self.people and seat not in self.waived]
