"""Names and colours for the seats."""

import re
from collections.abc import Sequence

from conquian_game.match.characters import first, visible
from conquian_game.match.match import Seat, Setup

NAME_LIMIT = 24  # characters
# A stored name stays in the language that it was given in.
_DEFAULT_NAME = re.compile(r"(Player|Jugador|Joueur|Spieler)( \d+)?")


def is_default_name(name: str) -> bool:
    return bool(_DEFAULT_NAME.fullmatch(name))


def person_key(name: str) -> str:
    """The same for one person however the name is capitalised, and in any language if he has not given one."""
    unnamed = _DEFAULT_NAME.fullmatch(name)
    return f"player{unnamed[2] or ''}" if unnamed else name.casefold()


def belongs_to(setup: Setup, person: Seat) -> bool:
    """A match of the tour or a daily deal is one person's. Any other is anyone's."""
    return not setup.is_personal or person_key(setup.seats[0].name) == person_key(person.name)


def typed_name(text: str) -> str:
    """The name in a field, or nothing if it has nothing to be seen."""
    return text.strip() if visible(text).strip() else ""


def shown_name(name: str) -> str:
    """A file may hold a longer name than can be typed. It is kept whole, and shortened only to be shown."""
    if len(name) <= NAME_LIMIT or first(name, NAME_LIMIT) == name:
        return name
    return first(name, NAME_LIMIT - 1) + "…"


def shown_names(seats: Sequence[Seat]) -> tuple[str, ...]:
    return tuple(shown_name(seat.name) for seat in seats)


def colour_of(seat: int, teams: bool, people: int) -> int | None:
    """The number of the seat's colour, which is the same at set-up and at the table. Partners share one."""
    if teams:
        return seat % 2
    return seat if people > 1 else None


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same seats, with a number added to each name that an earlier seat has."""
    named: list[Seat] = []
    for seat in seats:
        name, number = seat.name, 1
        while name.casefold() in (other.name.casefold() for other in named):
            number += 1
            name = f"{first(seat.name, NAME_LIMIT - 3)} {number}"
        named.append(seat._replace(name=name))
    return tuple(named)
