"""What every screen has in common, and what it may ask of the application."""

from collections.abc import Hashable
from typing import Any, Protocol

from conquian_game.match.settings import Settings
from conquian_game.match.store import Store
from conquian_game.match.thinker import Thinker
from conquian_game.ui import routes
from conquian_game.ui.geometry import LEAST, Point
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId, Key
from conquian_game.ui.kit.room import paint_room
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.routes import Action, Go, Route


class Host(Protocol):
    settings: Settings
    store: Store
    thinker: Thinker
    seed: int | None

    @property
    def pointer(self) -> Point: ...

    @property
    def by_keyboard(self) -> bool:
        """Whether the keyboard is in use, and its focus is shown."""

    def change(self, **settings: Any) -> None: ...

    def sound(self, sound: Sound) -> None: ...


class Screen:
    """Only the topmost screen gets input and time, so a game waits under a menu."""

    overlay = False  # the screen beneath shows through, dimmed
    busy = False  # reading files; notices wait until it has finished, and then come as one
    shared = False  # several people use it in turn, so a flurry of presses must not run on into the next one's turn
    focus: ControlId | None = None

    def __init__(self, app: Host) -> None:
        self.app = app

    @property
    def looks(self) -> Settings:
        """The settings that it is drawn with."""
        return self.app.settings

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether the screen must be drawn again."""
        return False

    def least_size(self, pixels: Point) -> Point:
        """The points that it needs, in a window of this shape."""
        return LEAST

    def arrange(self, ui: Canvas) -> None:
        """Before each drawing: settle where things go, so that `draw` need change nothing."""

    def draw_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_room)

    def draw(self, ui: Canvas) -> None:
        raise NotImplementedError

    def shortcut(self, key: Key) -> Action | None:
        """What this key does here, if it is a shortcut."""
        return None

    def scroll(self, pages: int) -> None:
        """The wheel, or Page Up and Page Down."""

    def skip(self) -> bool:
        """Finish any animation at once. Returns whether there was one."""
        return False

    def moment(self) -> Hashable:
        """Changes with each decision, so that a press made at one cannot answer the next."""
        return None

    def needs_focus(self) -> bool:
        """Whether the keyboard can go on from here only with its focus shown."""
        return False

    def back(self) -> Route | None:
        """Esc."""
        return Go.BACK

    def keys_page(self) -> Route:
        """F1."""
        return routes.Keys()

    def settings_changed(self) -> None:
        """Called on every open screen, not only the topmost."""

    def pause(self) -> None:
        """Another screen has opened over this one."""

    def lose_focus(self) -> None:
        """Another window has come to the front."""

    def resurface(self) -> None:
        """The screen above this one has closed."""

    def leave(self) -> None:
        """The screen is closed for good."""
