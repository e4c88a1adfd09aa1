"""Names for the seats."""

from collections.abc import Sequence

from conquian_game.match.match import Seat

NAME_LIMIT = 16
COMPUTERS = ("Pilar", "Lupe", "Chuy", "Toña", "Beto", "Meche", "Pancho", "Chela", "Nacho", "Cuca", "Memo", "Lalo")


def told_apart(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """The same seats, with a number added to each name that an earlier seat has."""
    named: list[Seat] = []
    for seat in seats:
        name, number = seat.name, 1
        while name.casefold() in (other.name.casefold() for other in named):
            number += 1
            name = f"{seat.name[: NAME_LIMIT - 3]} {number}"
        named.append(seat._replace(name=name))
    return tuple(named)
