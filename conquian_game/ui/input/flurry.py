"""Presses in quick succession. However long they go on, they are all meant for the decision at which they began."""

import math
from collections.abc import Hashable

QUIET = 1.0  # seconds without a press that end a flurry


class Flurry:
    def __init__(self) -> None:
        self._last_press = -math.inf
        self._began_at: Hashable = None

    def press(self, now: float, moment: Hashable, same_thing: bool) -> bool:
        """Records a press, and returns whether it continues a flurry that began at an earlier decision."""
        if not same_thing or now - self._last_press >= QUIET:
            self._began_at = moment
        self._last_press = now
        return self._began_at != moment
