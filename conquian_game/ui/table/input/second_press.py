"""At a shared table, a press that may be a slip cannot show a hand or make a move until it is made again."""

from collections.abc import Hashable

from conquian_game.table.description import Description
from conquian_game.table.intents import Intent
from conquian_game.table.offer import Offer


class SecondPress:
    def __init__(self) -> None:
        self._first: tuple[Intent, Hashable] | None = None

    def note(self, intent: Intent, description: Description, doubtful: bool) -> None:
        press = intent, description.moment
        self._first = press if doubtful and press != self._first else None

    def forget(self) -> None:
        self._first = None

    def awaited(self, description: Description) -> Offer | None:
        """Returns the guarded offer that has been pressed once, and must be pressed again."""
        guarded = (offer for offer in description.offers if offer.guarded)
        return next((offer for offer in guarded if (offer.intent, description.moment) == self._first), None)
