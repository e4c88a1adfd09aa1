"""The characters (the computer players), and the portraits that people can choose from."""

from collections.abc import Collection, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from conquian_game.bots import LEVELS
from conquian_game.match.match import Seat


class Mood(StrEnum):
    """A Mood is one of the expressions that every portrait has."""

    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    SLY = auto()
    SURPRISED = auto()
    SAD = auto()


class Character(NamedTuple):
    id: str  # also names the character's portrait, lines and style
    name: str
    level: str

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.level, self.id)


# Within a level, characters are seated in this order. The first plays exactly as that level's bot does.
CAST = (
    Character("beto", "Beto", "easy"),
    Character("chela", "Chela", "easy"),
    Character("memo", "Memo", "easy"),
    Character("lalo", "Lalo", "easy"),
    Character("lupe", "Lupe", "normal"),
    Character("chuy", "Chuy", "normal"),
    Character("meche", "Meche", "normal"),
    Character("nacho", "Nacho", "normal"),
    Character("pancho", "Pancho", "normal"),
    Character("tona", "Toña", "expert"),
    Character("pilar", "Pilar", "expert"),
    Character("cuca", "Cuca", "expert"),
)
# The emblems come first, because they suit any person.
PEOPLES_PORTRAITS = ("sol", "luna", "estrella", "nopal", *(f"guest-{number}" for number in range(1, 9)))

_PLAYS_LIKE = {"random": "easy", "greedy": "easy"}


def character_called(id: str) -> Character:
    return next(character for character in CAST if character.id == id)


def character_for(level: str, seated: Collection[str] = ()) -> Character:
    """Returns the character nearest to this level whose id is not in `seated`."""
    wanted = LEVELS.index(_PLAYS_LIKE.get(level, level))
    free = (character for character in CAST if character.id not in seated)
    return min(free, key=lambda character: abs(LEVELS.index(character.level) - wanted))


def computers_for(levels: Sequence[str], people: Sequence[Seat] = ()) -> list[Seat]:
    """Returns a seat at each level, each with a different character. No character has the name of one of `people`."""
    names = {person.name.casefold() for person in people}
    seated = [character.id for character in CAST if character.name.casefold() in names]
    computers = []
    for level in levels:
        character = character_for(level, seated)
        seated.append(character.id)
        computers.append(character.seat._replace(level=level))
    return computers


def bot_of(seat: Seat) -> str | None:
    """Returns the seat's bot: its character's if both portrait and level match, else its level's. None for a person."""
    in_style = any((character.id, character.level) == (seat.portrait, seat.level) for character in CAST)
    return seat.portrait if in_style else seat.level


def in_character(seat: Seat) -> Seat:
    """Returns the seat with its character's own name, without any number added to tell it from a person's."""
    return next((seat._replace(name=character.name) for character in CAST if character.id == seat.portrait), seat)


def portraits_of(seats: Sequence[Seat]) -> tuple[str, ...]:
    """Returns a different portrait for each seat. A seat whose portrait is missing or unknown gets a suitable one."""
    chosen: dict[int, str] = {}
    for claim in (_own_portrait, _namesake):
        for at, seat in enumerate(seats):
            if at not in chosen and (portrait := claim(seat)) and portrait not in chosen.values():
                chosen[at] = portrait
    for at, seat in enumerate(seats):
        if at not in chosen:
            chosen[at] = _any_that_fits(seat, chosen.values())
    return tuple(chosen[at] for at in range(len(seats)))


def _own_portrait(seat: Seat) -> str | None:
    known = [character.id for character in CAST] if seat.level else PEOPLES_PORTRAITS
    return seat.portrait if seat.portrait in known else None


def _namesake(seat: Seat) -> str | None:
    name = seat.name.rstrip("0123456789 ")  # a number may have been added to tell it from a person's
    return next((character.id for character in CAST if seat.level and character.name == name), None)


def _any_that_fits(seat: Seat, taken: Collection[str]) -> str:
    if seat.level:
        return character_for(seat.level, taken).id
    return next(portrait for portrait in PEOPLES_PORTRAITS if portrait not in taken)
