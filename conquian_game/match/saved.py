"""As much of an unfinished match as a list of them needs."""

from datetime import datetime
from typing import NamedTuple

from conquian_game.match.match import Setup


class Saved(NamedTuple):
    id: str
    setup: Setup
    saved_at: datetime
    deals: int  # finished
    wins: list[int]
    practice: bool

    @property
    def owner(self) -> str | None:
        """The id of the person whose tour or daily deal these cards are from. Any other match is anyone's."""
        return self.setup.seats[0].person if self.setup.is_personal else None

    def counts_for(self, person: str) -> bool:
        """Whether it is a match of this person's tour or calendar, and not practice with its cards."""
        return self.owner == person and not self.practice
