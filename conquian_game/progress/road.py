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
    favours: tuple[str, ...]  # the pictures that score most here, best first; `tools.bench.tour --favours` ranks them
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


def _rival(picture: str, character: str, target: int, favours: str, condition: str = "") -> Rival:
    return Rival(picture, character, target, tuple(favours.split()), condition)


PLACES = (
    Place(
        "patio",
        "green",
        MEXICAN,
        (
            _rival("corona", "memo", 300, ""),
            _rival("sandia", "lalo", 450, ""),
            _rival("alacran", "chela", 500, ""),
            _rival("escalera", "beto", 700, "", "no-courts"),
        ),
    ),
    Place(
        "mercado",
        "turquoise",
        MEXICAN,
        (
            _rival("tijeras", "chuy", 800, ""),
            _rival("sol", "meche", 850, ""),
            _rival("tortuga", "pancho", 900, ""),
            _rival("nopal", "lupe", 1000, "", "no-sets"),
        ),
        after="patio",
    ),
    Place(
        "estacion",
        "charcoal",
        Rules.preset("anglo", stakes="none"),
        (_rival("campana", "chuy", 900, ""),),
        after="patio",
    ),
    Place(
        "puerto",
        "indigo",
        Rules.preset("paco"),
        (_rival("paraguas", "pancho", 900, ""), _rival("cofre", "nacho", 1000, "")),
        after="mercado",
    ),
    Place("mesas", "clay", Rules.preset("navajo"), (_rival("machete", "pilar", 1000, ""),), after="mercado"),
    Place(
        "feria",
        "wine",
        MEXICAN,
        (
            _rival("cohete", "nacho", 1050, ""),
            _rival("regalo", "cuca", 1100, ""),
            _rival("mano", "pilar", 1150, ""),
            _rival("corazon", "tona", 1300, "", "no-oros"),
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
