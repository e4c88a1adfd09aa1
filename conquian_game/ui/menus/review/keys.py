"""What each key stands for in a review."""

from conquian_game.table.keymap import Keymap
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.menus.review.ids import Id

_FIXED = {
    "home": Id.FIRST,
    "left": Id.PREVIOUS,
    "right": Id.NEXT,
    "end": Id.LAST,
    "up": Id.PREVIOUS_CHOICE,
    "down": Id.NEXT_CHOICE,
}
_SHORTCUTS = {
    Shortcut.PLAY_BACK: Id.PLAY,
    Shortcut.NEXT_MISTAKE: Id.NEXT_MISTAKE,
    Shortcut.NEXT_PLAYER: Id.PLAYER,
    Shortcut.SHOW_HANDS: Id.HANDS,
    Shortcut.TRY_AGAIN: Id.TRY,
}
_WITH_SHIFT = {
    Id.PREVIOUS_CHOICE: Id.PREVIOUS_MISTAKE,
    Id.NEXT_CHOICE: Id.NEXT_MISTAKE,
    Id.NEXT_MISTAKE: Id.PREVIOUS_MISTAKE,
}


def id_for(key: Key, keymap: Keymap) -> Id | None:
    keyed = (id for shortcut, id in _SHORTCUTS.items() if key.combination in keymap.of(shortcut))
    id = next(keyed, _FIXED.get(key.combination))
    return _WITH_SHIFT.get(id, id) if id and key.shift else id
