"""Names and colours for the seats."""

import re
import unicodedata
from collections.abc import Sequence

from conquian_game.match.graphemes import first, visible
from conquian_game.match.match import Seat

NAME_LIMIT = 24  # the longest name, in letters as people count them
UNNAMED = "Player"  # translated where it is shown
# Earlier versions stored the default name in whichever language was in use.
DEFAULT_NAME = re.compile(r"(?:Player|Jugador|Joueur|Spieler)( \d+)?")


def is_default_name(name: str) -> bool:
    return bool(DEFAULT_NAME.fullmatch(name))


def default_name(levels: Sequence[str | None], seat: int) -> str:
    """Returns the name for a person at this seat who has not given one."""
    return UNNAMED if levels.count(None) == 1 else f"{UNNAMED} {seat + 1}"


def name_key(name: str) -> str:
    """Returns a key for comparing names, which ignores case and the language of a default name."""
    unnamed = DEFAULT_NAME.fullmatch(name)
    return f"player{unnamed[1] or ''}" if unnamed else name.casefold()


def plain_name(name: str) -> str:
    """Returns a looser key for comparing names, which also ignores accents, spaces, hyphens and full stops."""
    letters = unicodedata.normalize("NFKD", name_key(name))
    return "".join(letter for letter in letters if letter not in " .-" and not unicodedata.combining(letter))


def is_nearly(name: str, other: str) -> bool:
    """Returns whether one name could be a correction of the other, such as "Jose" of "Jos"."""
    from difflib import SequenceMatcher  # launch is quicker without it

    short, long = sorted(map(plain_name, (name, other)), key=len)
    return short in long or SequenceMatcher(None, short, long).ratio() >= 0.7


def typed_name(text: str) -> str:
    """Returns the name typed in a field, trimmed, or an empty string if none of it is visible."""
    return text.strip() if visible(text).strip() else ""


def numbered(name: str, taken: Sequence[str]) -> str:
    """Returns the name, with a number added if it is already taken."""
    keys = set(map(name_key, taken))
    free, number = name, 1
    while name_key(free) in keys:
        number += 1
        free = f"{UNNAMED if is_default_name(name) else first(name, NAME_LIMIT - 3)} {number}"
    return free


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Returns the seats with a different name at each. If a character and a person clash, the person keeps the name."""
    names: dict[int, str] = {}
    for at in sorted(range(len(seats)), key=lambda at: seats[at].level is not None):
        names[at] = numbered(seats[at].name, list(names.values()))
    return tuple(seat._replace(name=names[at]) for at, seat in enumerate(seats))


def colour_of(seat: int, teams: bool, people: int) -> int | None:
    """Returns the number of the seat's colour, if any, for both set-up and the table. Partners share a colour."""
    if teams:
        return seat % 2
    return seat if people > 1 else None
