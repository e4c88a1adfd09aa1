"""The people at one screen: whose cards are at the bottom, whose show, and who has answered a shared prompt."""

from dataclasses import dataclass

from conquian_game.match.match import Setup
from conquian_game.rules.position import Phase, Position


@dataclass(frozen=True)
class HotSeat:
    people: tuple[int, ...]
    open_hands: bool
    viewer: int  # the seat at the bottom
    uncovered: bool = False  # only the viewer's hand ever is
    waived: frozenset[int] = frozenset()  # have let this card go, though their turn to say so may not have come
    claimant: int | None = None  # said "me sirve" while others had priority

    @classmethod
    def of(cls, setup: Setup) -> "HotSeat":
        people = tuple(setup.people)
        if not people:  # whoever watches computers alone sees every hand
            return cls(people, open_hands=True, viewer=0)
        return cls(people, setup.open_hands, viewer=people[0])

    @property
    def several(self) -> bool:
        return len(self.people) > 1

    @property
    def covers_hands(self) -> bool:
        return self.several and not self.open_hands

    def shows(self, seat: int) -> bool:
        if self.open_hands:
            return True
        return seat == self.viewer and (self.uncovered or not self.several)

    def asked(self, position: Position) -> list[int]:
        """The people whom an open force or claim prompt is for, in order of priority."""
        seats: list[int] = []
        if position.phase is Phase.ASK and position.to_move is not None:
            opponents = position.rules.opponents(position.on_turn)
            seats = list(opponents[opponents.index(position.to_move) :])
        elif position.phase is Phase.CLAIM:
            seats = position.claimers()
        if self.claimant in seats:  # those after him have no say
            seats = seats[: seats.index(self.claimant) + 1]
        return [seat for seat in seats if seat in self.people and seat not in self.waived]
