"""The people who share the screen: whose cards are at the bottom, whose show, and who has answered a prompt."""

from conquian_game.match.match import Setup
from conquian_game.rules.position import Phase, Position


class Company:
    def __init__(self, setup: Setup) -> None:
        self.people = setup.people
        self.several = len(self.people) > 1
        self.covering = self.several and not setup.open_hands
        self._all_open = setup.open_hands or not self.people
        self.viewer = self.people[0] if self.people else 0
        self.uncovered = False  # only the viewer's hand ever is
        self.waived: set[int] = set()  # have let this card go, though their turn to say so may not have come
        self.claimant: int | None = None  # said "me sirve" while others had priority

    def shows(self, seat: int) -> bool:
        return self._all_open or (seat == self.viewer and (self.uncovered or not self.covering))

    def asked(self, position: Position) -> list[int]:
        """The people whom an open force or claim prompt is for, in order of priority."""
        if position.phase is Phase.ASK and position.to_move is not None:
            opponents = position.rules.opponents(position.on_turn)
            seats = list(opponents[opponents.index(position.to_move) :])
        else:
            seats = position.claimers() if position.phase is Phase.CLAIM else []
        if self.claimant in seats:
            seats = seats[: seats.index(self.claimant) + 1]
        return [seat for seat in seats if seat in self.people and seat not in self.waived]
