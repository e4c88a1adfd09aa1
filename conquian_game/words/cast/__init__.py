"""The characters' table talk."""

from conquian_game.words.cast import easy, expert, normal
from conquian_game.words.cast.voice import Occasion
from conquian_game.words.i18n import _

__all__ = ["Occasion", "about", "habit", "lines"]

_VOICES = {
    "beto": easy.BETO,
    "chela": easy.CHELA,
    "memo": easy.MEMO,
    "lalo": easy.LALO,
    "lupe": normal.LUPE,
    "chuy": normal.CHUY,
    "meche": normal.MECHE,
    "nacho": normal.NACHO,
    "pancho": normal.PANCHO,
    "tona": expert.TONA,
    "pilar": expert.PILAR,
    "cuca": expert.CUCA,
}


def lines(character_id: str, occasion: Occasion) -> tuple[str, ...]:
    """Still in English, so that the game can remember which were said whatever the language. `_` translates them."""
    return _VOICES[character_id].lines[occasion]


def about(character_id: str) -> str:
    """Who they are and where they come from."""
    return _(_VOICES[character_id].about)


def habit(character_id: str) -> str:
    """What one would notice of how they play."""
    return _(_VOICES[character_id].habit)
