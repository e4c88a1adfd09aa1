"""The tour (la gira): six places, and the matches to be won at each. Its deals are shuffled like any others."""

from collections.abc import Iterable
from typing import NamedTuple

from conquian_game.match.cast import character_called
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.seating import told_apart
from conquian_game.progress.facts import Topic, TourResult
from conquian_game.progress.person import Person
from conquian_game.progress.profile import Profile
from conquian_game.rules.ruleset import Rules

TRAVELLER = 0  # the person's seat


class Challenge(NamedTuple):
    id: str
    rules: Rules
    characters: tuple[str, ...]  # the ids of the characters in the seats after the traveller's
    target: int  # the number of won deals that ends the match
    wager: int  # coins

    def setup(self, person: Seat) -> Setup:
        seats = (person, *(character_called(id).seat for id in self.characters))
        return Setup(self.rules, told_apart(seats), target=self.target, challenge=self.id)


class Prize(NamedTuple):
    setting: str
    value: str


class Place(NamedTuple):
    id: str
    cloth: str
    prize: Prize
    challenges: tuple[Challenge, ...]


_MEXICAN = Rules.preset("mexican")
_THREE = Rules.preset("mexican", 3, claims=True, fewest_wins=True)
_DOUBLING = Rules.preset("anglo")
_PACO = Rules.preset("paco")
_TEAMS = Rules.preset("paco", 4, teams=True)
_NAVAJO = Rules.preset("navajo")

PLACES = (
    Place(
        "patio",
        "green",
        Prize("back", "bugambilia"),
        (Challenge("patio-1", _MEXICAN, ("memo",), 1, 2), Challenge("patio-2", _MEXICAN, ("beto",), 1, 3)),
    ),
    Place(
        "mercado",
        "turquoise",
        Prize("cloth", "turquoise"),
        (
            Challenge("mercado-1", _THREE, ("beto", "lalo"), 1, 4),
            Challenge("mercado-2", _THREE, ("lalo", "chela"), 1, 5),
        ),
    ),
    Place(
        "estacion",
        "charcoal",
        Prize("back", "mariposa"),
        (Challenge("estacion-1", _DOUBLING, ("chuy",), 2, 8), Challenge("estacion-2", _DOUBLING, ("meche",), 2, 10)),
    ),
    Place(
        "puerto",
        "indigo",
        Prize("cloth", "indigo"),
        (
            Challenge("puerto-1", _PACO, ("pancho",), 2, 15),
            Challenge("puerto-2", _TEAMS, ("pancho", "lupe", "nacho"), 2, 20),
        ),
    ),
    Place(
        "mesas",
        "clay",
        Prize("cloth", "clay"),
        (Challenge("mesas-1", _NAVAJO, ("nacho",), 2, 25), Challenge("mesas-2", _NAVAJO, ("lupe",), 2, 30)),
    ),
    Place(
        "feria",
        "wine",
        Prize("back", "oro"),
        (
            Challenge("feria-1", _MEXICAN, ("cuca",), 3, 40),
            Challenge("feria-2", _MEXICAN, ("pilar",), 3, 50),
            Challenge("feria-3", _MEXICAN, ("tona",), 3, 100),
        ),
    ),
)
CHALLENGES = {challenge.id: challenge for place in PLACES for challenge in place.challenges}


def place_called(id: str) -> Place:
    return next(place for place in PLACES if place.id == id)


def place_of(challenge: str) -> Place:
    return next(place for place in PLACES if CHALLENGES[challenge] in place.challenges)


def has_won(profile: Profile, challenge: Challenge) -> bool:
    return any(result.won and result.challenge == challenge.id for result in profile.tour)


def places_won(profile: Profile) -> list[Place]:
    return [place for place in PLACES if all(has_won(profile, challenge) for challenge in place.challenges)]


def next_challenge(profile: Profile) -> Challenge | None:
    """Returns the first challenge that is not yet won, or None if all are."""
    return next((challenge for challenge in CHALLENGES.values() if not has_won(profile, challenge)), None)


def is_open(profile: Profile, challenge: Challenge) -> bool:
    """Returns whether the challenge may be played: it is the next one or already won. The purse does not matter."""
    return has_won(profile, challenge) or challenge == next_challenge(profile)


def prize_due(profile: Profile) -> Place | None:
    return next((place for place in places_won(profile) if place.id not in profile.prizes), None)


def prizes_won(people: Iterable[Person]) -> set[Prize]:
    """Returns every prize that any of these people has ever won, even if they have since started the tour again."""
    results = (fact.value for person in people for fact in person.facts.values() if fact.topic is Topic.TOUR)
    won = {result.challenge for result in results if result.won}
    return {place.prize for place in PLACES if all(challenge.id in won for challenge in place.challenges)}


def result_of(match: Match) -> TourResult:
    """Returns the result of a tour match. Its coins are the wager, won or lost, plus one for each chip."""
    challenge = CHALLENGES[match.setup.challenge]
    won = match.wins(len(match.results))[TRAVELLER] >= challenge.target
    wager = challenge.wager if won else -challenge.wager
    return TourResult(match.id, challenge.id, won, wager + match.ledger.chips[TRAVELLER])
