"""What every screen has in common."""

from collections.abc import Hashable
from typing import TYPE_CHECKING

from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key

if TYPE_CHECKING:
    from conquian_game.ui.app import App


class Screen:
    """Only the topmost screen gets input and time, so a game waits under a menu."""

    overlay = False  # the screen beneath shows through, dimmed
    shared = False  # several people are playing on it
    reviewing = False  # it has the keys of a review, not those of the table
    focus: Hashable = None  # the id of the control that the keyboard is on

    def __init__(self, app: "App") -> None:
        self.app = app

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the screen must be drawn again."""
        return False

    def key(self, key: Key) -> bool:
        """A shortcut. Returns whether the key was one."""
        return False

    def skip(self) -> bool:
        """Finish any animation at once. Returns whether there was one."""
        return False

    def moment(self) -> Hashable:
        """Changes with each decision, so that a press made at one cannot answer the next."""
        return None

    def back(self) -> None:
        """Esc."""
        self.app.pop()

    def resurface(self) -> None:
        """The screen above this one has closed."""

    def leave(self) -> None:
        """The screen is closed for good."""
