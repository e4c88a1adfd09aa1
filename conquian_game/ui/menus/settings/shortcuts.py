"""Changing the shortcuts: their list, and the wait for a new key."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.table.keymap import CHANGEABLE, FREE_BUTTONS, RESERVED, keymap_of, rebound
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import GAP, Column, least_height, page
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.routes import Action, Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.devices import key_name
from conquian_game.words.i18n import _

KEYS_WIDTH = 190
WAITING_HEIGHT = 340
_MODIFIERS = ("shift", "ctrl", "alt", "meta", "gui", "lock")  # the last word of their names


class Id(StrEnum):
    SHORTCUT = auto()
    RESET = auto()
    DONE = auto()


class Shortcuts(Screen):
    focus = (Id.SHORTCUT, CHANGEABLE[0].name)

    def draw(self, ui: Canvas) -> None:
        reset = Item(Id.RESET, _("Reset all"), self._ask_to_reset if self.app.settings.shortcuts else None)
        with page(ui, _("Keys and buttons"), reset, Item(Id.DONE, _("Done"), Go.BACK)) as column:
            column.text(_("Choose one to give it another key, or a controller's button."), 18, theme.FADED_INK)
            for shortcut in CHANGEABLE:
                self._draw_shortcut(column, shortcut)

    def _draw_shortcut(self, column: Column, shortcut: Shortcut) -> None:
        ui = column.ui
        keymap = keymap_of(self.app.settings.shortcuts)
        meaning = _(shortcut.value.meaning)
        names = [key_name(keymap.keys[shortcut][0]), keymap.buttons[shortcut] if self.app.pads.connected else ""]
        keys = "  /  ".join(filter(None, names))
        row = column.row(max(least_height(ui), column.height_of(meaning, 18, less=KEYS_WIDTH + GAP)), gap=GAP / 2)
        cell, words = row.cut_right(KEYS_WIDTH, GAP)
        with ui.told(""):
            ui.text(meaning, words, 18, theme.INK, align="left")
        button = cell.at_most(cell.w, least_height(ui))
        widgets.button(ui, (Id.SHORTCUT, shortcut.name), button, keys, routes.NewKey(shortcut), about=meaning)

    def _ask_to_reset(self) -> Route:
        confirm = routes.Confirm(_("Reset all"), partial(self.app.change, shortcuts=()))
        return routes.Notice(_("Keys and buttons"), _("Every shortcut gets its usual key and button back."), confirm)


class NewKey(Screen):
    overlay = True

    def __init__(self, app: Host, shortcut: Shortcut) -> None:
        super().__init__(app)
        self._shortcut = shortcut
        self._objection = ""

    def shortcut(self, key: Key) -> Action | None:
        if key.name == "escape":
            return Go.BACK
        is_a_key = key.name and key.name.split()[-1] not in _MODIFIERS
        return partial(self._choose, key) if is_a_key else Go.STAY

    def draw(self, ui: Canvas) -> None:
        cancel = Item(Id.DONE, _("Cancel"), Go.BACK)
        with page(ui, _(self._shortcut.value.meaning), cancel, height=WAITING_HEIGHT) as column:
            column.text(self._objection, 20, theme.ALARM, "bold", "centre")
            column.text(_("Press the new key, or a button on the controller."), 20, align="centre")

    def _choose(self, key: Key) -> Route | None:
        changes = self.app.settings.shortcuts
        name = key.combination
        if key.pad is not None and name not in FREE_BUTTONS:
            self._objection = _("Only these buttons can be given: {buttons}.", buttons=", ".join(FREE_BUTTONS))
        elif name in RESERVED:
            self._objection = _("{key} is needed on every screen. Try another.", key=key_name(name))
        elif other := keymap_of(changes).clash(self._shortcut, name):
            meaning = _(other.value.meaning)
            self._objection = _("{key} is already for “{meaning}”. Try another.", key=key_name(name), meaning=meaning)
        else:
            self.app.change(shortcuts=rebound(changes, self._shortcut, name))
            return Go.BACK
        return None
