"""At a shared table, a press that may be a slip cannot show a hand or make a move until it is made again."""

from collections.abc import Hashable

from conquian_game.table.description import Description
from conquian_game.table.intents import Intent
from conquian_game.table.offer import Offer

PATIENCE = 30.0  # seconds for which a first press waits for its second; a slow reader needs more than ten


class SecondPress:
    def __init__(self) -> None:
        self._first: tuple[Intent, Hashable] | None = None
        self._waited = 0.0

    def wait(self, seconds: float) -> bool:
        """Returns whether a first press has just lapsed, so that two slips far apart do not add up."""
        self._waited += seconds
        lapsed = self._first is not None and self._waited >= PATIENCE
        if lapsed:
            self.forget()
        return lapsed

    def note(self, intent: Intent, description: Description, doubtful: bool) -> None:
        press = intent, description.moment
        self._first = press if doubtful and press != self._first else None
        self._waited = 0

    def forget(self) -> None:
        self._first = None

    def awaited(self, description: Description) -> Offer | None:
        """Returns the guarded offer that has been pressed once, and must be pressed again."""
        guarded = (offer for offer in description.offers if offer.guarded)
        return next((offer for offer in guarded if (offer.intent, description.moment) == self._first), None)
