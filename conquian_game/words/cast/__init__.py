"""The characters' table talk."""

from conquian_game.words.cast import normal
from conquian_game.words.cast.voice import Occasion
from conquian_game.words.i18n import _

__all__ = ["Occasion", "about", "lines"]

_VOICES = {
    "lupe": normal.LUPE,
}


def lines(character_id: str, occasion: Occasion) -> tuple[str, ...]:
    """Still in English, so that the game can remember which were said whatever the language. `_` translates them."""
    return _VOICES.get(character_id, normal.LUPE).lines[occasion]


def about(character_id: str) -> str:
    """Who they are and where they come from."""
    return _(_VOICES.get(character_id, normal.LUPE).about)
