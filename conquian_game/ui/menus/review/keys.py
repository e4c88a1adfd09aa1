"""What each key stands for in a review."""

from conquian_game.table.keymap import Keymap
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui.kit.controls import Key

_FIXED = {
    "home": "first",
    "left": "previous",
    "right": "next",
    "end": "last",
    "up": "previous_choice",
    "down": "next_choice",
}
_SHORTCUTS = {
    Shortcut.PLAY_BACK: "play",
    Shortcut.NEXT_MISTAKE: "next_mistake",
    Shortcut.NEXT_PLAYER: "player",
    Shortcut.SHOW_HANDS: "hands",
    Shortcut.TRY_AGAIN: "try",
}
_WITH_SHIFT = {
    "previous_choice": "previous_mistake",
    "next_choice": "next_mistake",
    "next_mistake": "previous_mistake",
}


def id_for(key: Key, keymap: Keymap) -> str | None:
    keyed = (id for shortcut, id in _SHORTCUTS.items() if key.combination in keymap.of(shortcut))
    id = next(keyed, _FIXED.get(key.combination))
    return _WITH_SHIFT.get(id, id) if id and key.shift else id
