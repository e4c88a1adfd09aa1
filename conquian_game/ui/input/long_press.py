"""A button or key that does something for as long as it is held down."""

from collections.abc import Hashable
from dataclasses import dataclass

from conquian_game.ui.kit.controls import WhileHeld
from conquian_game.ui.routes import Action

HOLD = 0.5  # seconds; anything shorter is a click, or a key touched by mistake
MOUSE = "mouse"


@dataclass
class _Hold:
    does: WhileHeld
    by: Hashable  # the mouse, or a key's name and its controller
    moment: Hashable
    lasted: float = 0
    begun: bool = False


class LongPress:
    def __init__(self) -> None:
        self._hold: _Hold | None = None

    def press(self, does: WhileHeld, by: Hashable, moment: Hashable) -> None:
        self._hold = _Hold(does, by, moment)

    def wait(self, seconds: float, moment: Hashable) -> Action | None:
        """Lets time pass, and returns the action to begin once held long enough, if the decision has not changed."""
        hold = self._hold
        if hold is None or hold.begun or hold.moment != moment:
            return None
        hold.lasted += seconds
        hold.begun = hold.lasted >= HOLD
        return hold.does.begin if hold.begun else None

    def release(self, by: Hashable) -> Action | None:
        """Ends the hold, and returns its ending action if it had begun."""
        hold = self._hold
        if hold is None or hold.by != by:
            return None
        self._hold = None
        return hold.does.end if hold.begun else None

    def slip_off(self) -> None:
        """Cancels a mouse hold that has not begun, as the pointer has left the button to take the click back."""
        if self._hold and self._hold.by == MOUSE and not self._hold.begun:
            self._hold = None

    def forget(self) -> None:
        self._hold = None
