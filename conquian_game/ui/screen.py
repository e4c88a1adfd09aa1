"""What every screen has in common, and what it may ask of the application."""

from collections.abc import Hashable
from typing import Any, Protocol

from conquian_game.match.thinker import Thinker
from conquian_game.progress.person import Person
from conquian_game.settings import Settings
from conquian_game.store.store import Store
from conquian_game.ui import routes
from conquian_game.ui.input.pads import Pads
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId, Key
from conquian_game.ui.kit.geometry import LEAST, Point
from conquian_game.ui.kit.room import paint_room
from conquian_game.ui.kit.scroller import Scrolled
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.kit.voice import Voice
from conquian_game.ui.routes import Action, Go, Route
from conquian_game.words.devices import Device


class Host(Protocol):
    settings: Settings
    store: Store
    thinker: Thinker
    seed: int | None

    @property
    def person(self) -> Person:
        """The one whose settings are in use."""

    @property
    def pointer(self) -> Point: ...

    @property
    def device(self) -> Device:
        """The one that was last used."""

    @property
    def by_keyboard(self) -> bool:
        """Whether the keyboard or a controller is in use, and the focus is shown."""

    @property
    def pads(self) -> Pads: ...

    @property
    def voice(self) -> Voice: ...

    def change(self, person: str = "", /, **settings: Any) -> None:
        """Personal settings go to the person with that id, or else to the one whose settings are in use."""

    def sound(self, sound: Sound) -> None: ...

    def announce(self, message: str) -> None:
        """Show it for a moment, over any screen, and speak it."""


class Screen:
    """Only the topmost screen gets input and time, so a game waits under a menu."""

    overlay = False  # the screen beneath shows through, dimmed
    busy = False  # reading files; notices wait until it has finished, and then come as one
    shared = False  # several people use it in turn, so a flurry of presses must not run on into the next one's turn
    narrates = False  # it says for itself what is new on it; of any other, the new texts are read out
    focus: ControlId | None = None
    whose = ""  # the id of the person whose settings hold here and above, if not those of whoever is playing
    onward: Route | None = None  # where to go, once it has finished by itself

    def __init__(self, app: Host) -> None:
        self.app = app
        self.scrolled = Scrolled()

    @property
    def looks(self) -> Settings:
        """The settings that it is drawn with."""
        return self.app.settings

    @property
    def is_read_by_lines(self) -> bool:
        """Each line of its page is then a stop for Up and Down."""
        return self.app.voice.on and not self.narrates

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

    def reflows(self, ui: Canvas) -> bool:
        """One thing under another is also the clearest order to be heard in."""
        return ui.large or self.app.voice.on

    def draw_reflowed(self, ui: Canvas) -> None:
        """In place of `draw`, with its words in one column. There may be as few as 640 by 360 points."""
        self.draw(ui)

    def shortcut(self, key: Key) -> Action | None:
        """What this key does here, if it is a shortcut."""
        return None

    def hears(self, key: Key) -> bool:
        """If not, the key is from the controller of someone who must wait, and can only be a shortcut."""
        return True

    def answers(self, key: Key) -> bool:
        """Whether this is a key that hurries an animation, and that people press in a flurry."""
        return key.name in ("space", "return")

    def retell(self) -> str:
        """What one that `narrates` says on F3."""
        return ""

    def is_hushed(self) -> bool:
        """Whether the focus may be on something that must not be said aloud."""
        return False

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
