"""What each happening at the table sounds like."""

from collections.abc import Iterable

from conquian_game.table.effects import Cue, Happening
from conquian_game.ui.kit.sound import Sound

_SOUNDS = {
    Happening.SHUFFLED: Sound.SHUFFLE,
    Happening.DEALT: Sound.DEAL,
    Happening.CHOSE: Sound.DEAL,
    Happening.CROSSED: Sound.LAY,
    Happening.TURNED: Sound.FLIP,
    Happening.DIED: Sound.DEAL,
    Happening.PLACED: Sound.LAY,
    Happening.TOOK: Sound.LAY,
    Happening.CORTE: Sound.LAY,
    Happening.DISCARDED: Sound.DISCARD,
    Happening.FORCED: Sound.FORCE,
    Happening.REFUSED: Sound.REFUSED,
    Happening.YOUR_TURN: Sound.TURN,
    Happening.ALL_CLEAR: Sound.CLEAR,
    Happening.WIN: Sound.WIN,
    Happening.LOSS: Sound.LOSS,
    Happening.TABLAS: Sound.TABLAS,
    Happening.PAID: Sound.CHIPS,
}


def sounds_for(cues: Iterable[Cue]) -> list[Sound]:
    """Each once, for cues that come together."""
    return list(dict.fromkeys(_SOUNDS[cue.happening] for cue in cues if cue.happening in _SOUNDS))
