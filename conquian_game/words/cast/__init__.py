"""The characters' table talk, and what is told of them."""

from collections.abc import Sequence

from conquian_game.match.cast import bot_of
from conquian_game.match.match import Seat
from conquian_game.words.cast import easy, expert, normal
from conquian_game.words.cast.voice import Occasion, Trait
from conquian_game.words.i18n import _

__all__ = ["Occasion", "Trait", "about", "lines", "trait", "traits"]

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


def trait(seat: Seat, forcing: bool) -> Trait | None:
    """Returns the habit that a seat plays with, in a game with or without forcing. A borrowed face brings none."""
    voice = _VOICES.get(bot_of(seat) or "")
    if voice is None:
        return None
    told = voice.without_forcing if voice.needs_forcing and not forcing else voice.habit
    return Trait(_(told.habit), _(told.tip)) if told else None


def traits(seats: Sequence[Seat], forcing: bool, teams: bool) -> list[Trait | None]:
    """Returns each seat's habit. The tips are for opponents, so a partner of all the people at the table has none."""
    sides = {at % 2 for at, seat in enumerate(seats) if seat.level is None}
    return [None if teams and sides == {at % 2} else trait(seat, forcing) for at, seat in enumerate(seats)]
