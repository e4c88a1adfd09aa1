"""Giving each person at a shared table a controller of their own."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import TALLEST_PAGE, option, page
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.routes import Action, Go, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.devices import pad_name
from conquian_game.words.i18n import _

FRAME_HEIGHT = 220  # the heading, the advice and the button
ROW_HEIGHT = 68


class Id(StrEnum):
    PERSON = auto()
    DONE = auto()


class Controllers(Screen):
    overlay = True
    focus = (Id.PERSON, 0)

    def __init__(self, app: Host, people: tuple[str, ...]) -> None:
        super().__init__(app)
        self._people = people

    def shortcut(self, key: Key) -> Action | None:
        match self.focus:
            case Id.PERSON, int(at) if key.pad is not None and key.name == "return":
                name = self._people[at]
                if key.owner == name:
                    return partial(self.app.pads.give, key.pad, "")
                if any(pad.owner == name for pad in self.app.pads.connected.values()):
                    return partial(self.app.announce, _("{name} has a controller already.", name=name))
                return partial(self.app.pads.give, key.pad, name)
        return None

    def draw(self, ui: Canvas) -> None:
        height = min(TALLEST_PAGE, FRAME_HEIGHT + ROW_HEIGHT * len(self._people))
        with page(ui, _("Controllers"), Item(Id.DONE, _("Done"), Go.BACK), height=height) as column:
            text = _(
                "Go to your name and press A: that controller then plays for you alone. Press A again to share it."
            )
            column.text(text, 19, theme.FADED_INK)
            for at, name in enumerate(self._people):
                own = next((pad for pad in self.app.pads.connected.values() if pad.owner == name), None)
                has = pad_name(own.number) if own else _("No controller of their own")
                option(column, Item((Id.PERSON, at), name, partial(self._give_the_next, name)), [has], own is not None)

    def _give_the_next(self, name: str) -> None:
        """With the mouse or the keyboard: each free controller in turn, and then none."""
        pads = self.app.pads
        own = next((instance for instance, pad in pads.connected.items() if pad.owner == name), None)
        free = [instance for instance, pad in pads.connected.items() if pad.owner not in self._people]
        if later := [instance for instance in free if own is None or instance > own]:
            pads.give(min(later), name)
        elif own is not None:
            pads.give(own, "")
