"""Giving each person at a shared table a controller of their own."""

from functools import partial

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.layout import Column, Node, Option, Sheet, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.routes import Action
from conquian_game.ui.screen import Host
from conquian_game.words.devices import pad_name, select_name
from conquian_game.words.i18n import _


class ControllersMenu(Menu):
    overlay = True
    focus = ("person", 0)

    def __init__(self, app: Host, people: tuple[str, ...], asked: bool) -> None:
        super().__init__(app)
        self._people = people
        self._asked = asked

    def shortcut(self, key: Key) -> Action | None:
        match self.focus:
            case "person", int(at) if key.pad is not None and key.name == "return":
                name = self._people[at]
                if key.owner == name:
                    return partial(self.app.pads.give, key.pad, "")
                if any(pad.owner == name for pad in self.app.pads.connected.values()):
                    return partial(self.app.announce, _("{name} has a controller already.", name=name))
                return partial(self.app.pads.give, key.pad, name)
        return None

    def sheet(self, ui: Canvas) -> Sheet:
        text = _(
            "Go to your name and press {select}: that controller then plays for you alone. Press it again to share it.",
            select=select_name(self.app.pads.make),
        )
        people = [self._person(at, name) for at, name in enumerate(self._people)]
        title = _("Whose controller is this?") if self._asked else _("Controllers")
        return Sheet(title, Column([Text(text, 19, theme.FADED_INK), *people]), [done_button()], widest=DIALOG)

    def _person(self, at: int, name: str) -> Node:
        own = next((pad for pad in self.app.pads.connected.values() if pad.owner == name), None)
        has = pad_name(own.number) if own else _("No controller of their own")
        return Option(("person", at), name, partial(self._give_the_next, name), [has], chosen=own is not None)

    def _give_the_next(self, name: str) -> None:
        """Gives the person each free controller in turn, and then none. It is for the mouse and the keyboard."""
        pads = self.app.pads
        own = next((instance for instance, pad in pads.connected.items() if pad.owner == name), None)
        free = [instance for instance, pad in pads.connected.items() if pad.owner not in self._people]
        if later := [instance for instance in free if own is None or instance > own]:
            pads.give(min(later), name)
        elif own is not None:
            pads.give(own, "")
