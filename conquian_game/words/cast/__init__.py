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
    """Returns the character's lines in English, so that those said are remembered in any language. `_` translates."""
    return _VOICES[character_id].lines[occasion]


def about(character_id: str) -> str:
    """Returns a sentence on who the character is and where they come from."""
    return _(_VOICES[character_id].about)


def habit(character_id: str) -> str:
    """Returns a sentence on what stands out in the character's play."""
    return _(_VOICES[character_id].habit)
