"""The places of the tour (la gira) and the rivals at each. Its deals are shuffled like any others."""

from typing import NamedTuple

from conquian_game.match.cast import character_called
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import told_apart
from conquian_game.match.visit import Visit
from conquian_game.rules.ruleset import Rules

MEXICAN = Rules.preset("mexican")
VUELTA = "vuelta"  # the challenge of every visit of a vuelta


class Rival(NamedTuple):
    picture: str  # the picture that they hold, which is also their id and their matches' challenge
    character: str
    target: int
    condition: str = ""


class Place(NamedTuple):
    id: str
    cloth: str
    rules: Rules
    rivals: tuple[Rival, ...]  # the last is the host
    after: str = ""  # the place to be won first

    @property
    def host(self) -> Rival:
        return self.rivals[-1]

    @property
    def is_side_trip(self) -> bool:
        return self.rules != MEXICAN


PLACES = (
    Place(
        "patio",
        "green",
        MEXICAN,
        (
            Rival("corona", "memo", 400),
            Rival("sandia", "lalo", 800),
            Rival("alacran", "chela", 1000),
            Rival("escalera", "beto", 1100, "no-courts"),
        ),
    ),
    Place(
        "mercado",
        "turquoise",
        MEXICAN,
        (
            Rival("tijeras", "chuy", 1300),
            Rival("sol", "meche", 1400),
            Rival("tortuga", "pancho", 1500),
            Rival("nopal", "lupe", 1600, "no-oros"),
        ),
        after="patio",
    ),
    Place(
        "estacion",
        "charcoal",
        Rules.preset("anglo", stakes="none"),
        (Rival("campana", "chuy", 1600),),
        after="patio",
    ),
    Place(
        "puerto",
        "indigo",
        Rules.preset("paco"),
        (Rival("paraguas", "pancho", 1800), Rival("cofre", "nacho", 2000)),
        after="mercado",
    ),
    Place("mesas", "clay", Rules.preset("navajo"), (Rival("machete", "pilar", 2200),), after="mercado"),
    Place(
        "feria",
        "wine",
        MEXICAN,
        (
            Rival("cohete", "nacho", 1800),
            Rival("regalo", "cuca", 1900),
            Rival("mano", "pilar", 2000),
            Rival("corazon", "tona", 2200, "no-runs"),
        ),
        after="mercado",
    ),
)
ROAD = tuple(place for place in PLACES if not place.is_side_trip)
RIVALS = {rival.picture: rival for place in PLACES for rival in place.rivals}


def place_called(id: str) -> Place:
    return next(place for place in PLACES if place.id == id)


def home_of(rival: Rival) -> Place:
    return next(place for place in PLACES if rival in place.rivals)


def setup_of(rules: Rules, person: Seat, character: str, challenge: str, visit: Visit) -> Setup:
    seats = told_apart((person, character_called(character).seat))
    return Setup(rules, seats, challenge=challenge, visit=visit)
