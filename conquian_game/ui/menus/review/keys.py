"""What each key stands for in a review."""

from conquian_game.table.keymap import Keymap
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.menus.review.ids import ReviewId

_FIXED = {
    "home": ReviewId.FIRST,
    "left": ReviewId.PREVIOUS,
    "right": ReviewId.NEXT,
    "end": ReviewId.LAST,
    "up": ReviewId.PREVIOUS_CHOICE,
    "down": ReviewId.NEXT_CHOICE,
}
_SHORTCUTS = {
    Shortcut.PLAY_BACK: ReviewId.PLAY,
    Shortcut.NEXT_MISTAKE: ReviewId.NEXT_MISTAKE,
    Shortcut.NEXT_PLAYER: ReviewId.PLAYER,
    Shortcut.SHOW_HANDS: ReviewId.HANDS,
    Shortcut.TRY_AGAIN: ReviewId.TRY,
}
_WITH_SHIFT = {
    ReviewId.PREVIOUS_CHOICE: ReviewId.PREVIOUS_MISTAKE,
    ReviewId.NEXT_CHOICE: ReviewId.NEXT_MISTAKE,
    ReviewId.NEXT_MISTAKE: ReviewId.PREVIOUS_MISTAKE,
}


def id_for(key: Key, keymap: Keymap) -> ReviewId | None:
    keyed = (id for shortcut, id in _SHORTCUTS.items() if key.combination in keymap.of(shortcut))
    id = next(keyed, _FIXED.get(key.combination))
    return _WITH_SHIFT.get(id, id) if id and key.shift else id
