"""Names and colours for the seats."""

import re
import unicodedata
from collections.abc import Sequence

from conquian_game.match.graphemes import first, visible
from conquian_game.match.match import Seat

NAME_LIMIT = 24  # characters
UNNAMED = "Player"  # translated where it is shown
# Earlier versions stored it in the language of the day.
DEFAULT_NAME = re.compile(r"(?:Player|Jugador|Joueur|Spieler)( \d+)?")


def is_default_name(name: str) -> bool:
    return bool(DEFAULT_NAME.fullmatch(name))


def default_name(levels: Sequence[str | None], seat: int) -> str:
    """The name of a person at this seat who has not given one."""
    return UNNAMED if levels.count(None) == 1 else f"{UNNAMED} {seat + 1}"


def name_key(name: str) -> str:
    """The same for a name however it is capitalised, and for a default name in any language."""
    unnamed = DEFAULT_NAME.fullmatch(name)
    return f"player{unnamed[1] or ''}" if unnamed else name.casefold()


def plain_name(name: str) -> str:
    """The same for names that differ only in capitals, accents, spaces and full stops."""
    letters = unicodedata.normalize("NFKD", name_key(name))
    return "".join(letter for letter in letters if letter not in " .-" and not unicodedata.combining(letter))


def typed_name(text: str) -> str:
    """The name in a field, or nothing if it has nothing to be seen."""
    return text.strip() if visible(text).strip() else ""


def numbered(name: str, taken: Sequence[str]) -> str:
    """The name, with a number added if it is one of those taken."""
    keys = set(map(name_key, taken))
    free, number = name, 1
    while name_key(free) in keys:
        number += 1
        free = f"{UNNAMED if is_default_name(name) else first(name, NAME_LIMIT - 3)} {number}"
    return free


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same seats, with a different name at each. A character yields its name to a person."""
    names: dict[int, str] = {}
    for at in sorted(range(len(seats)), key=lambda at: seats[at].level is not None):
        names[at] = numbered(seats[at].name, list(names.values()))
    return tuple(seat._replace(name=names[at]) for at, seat in enumerate(seats))


def colour_of(seat: int, teams: bool, people: int) -> int | None:
    """The number of the seat's colour, which is the same at set-up and at the table. Partners share one."""
    if teams:
        return seat % 2
    return seat if people > 1 else None
