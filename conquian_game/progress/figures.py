"""A person's progress in a few figures."""

from typing import NamedTuple

from conquian_game.progress.daily import days_played
from conquian_game.progress.person import Person
from conquian_game.progress.tour import pictures_won, places_won


class Figures(NamedTuple):
    name: str
    coins: int
    places: int
    days: int
    puzzles: int
    lessons: int
    cards: int


def figures_of(person: Person) -> Figures:
    profile = person.profile
    done = places_won(profile), days_played(profile), profile.puzzles, profile.lessons, pictures_won(profile)
    return Figures(person.name, profile.purse, *map(len, done))
