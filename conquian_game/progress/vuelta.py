"""La vuelta: one visit at each of the six places, with rising targets. Its number fixes rivals, pictures and cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from conquian_game.match.match import Match, Seat, new_id
from conquian_game.match.scoring import PICTURES
from conquian_game.match.shuffle import roll
from conquian_game.match.visit import Leg, Visit
from conquian_game.progress.facts import Fact, Scored, Topic
from conquian_game.progress.favours import FAVOURS
from conquian_game.progress.profile import Profile
from conquian_game.progress.road import MEXICAN, RIVALS, VUELTA, Rival, setup_of

NUMBERS = 100_000  # a vuelta's number is below this
OFFERED = 3
GIVEN = 2  # pictures to start with; with fewer, the first stops are decided by luck
# For each stop: its target, and the rivals of the tour of whom the number picks one.
STOPS = (
    (1100, ("corona", "sandia")),
    (1200, ("alacran", "escalera")),
    (1300, ("tijeras", "sol")),
    (1400, ("tortuga", "cohete")),
    (1500, ("regalo", "mano", "nopal")),
    (1600, ("corazon",)),
)


class Vuelta(NamedTuple):
    """A Vuelta is one try, as it stands."""

    id: str
    number: int
    points: tuple[int, ...] = ()  # by finished stop
    held: tuple[str, ...] = ()  # the pictures picked at those stops
    failed: bool = False  # the last of them fell short

    @property
    def passed(self) -> int:
        return len(self.points) - self.failed

    @property
    def is_over(self) -> bool:
        return self.failed or self.passed == len(STOPS)

    @property
    def pictures(self) -> tuple[str, ...]:
        """Returns the pictures given at the start, and those picked since."""
        useful = FAVOURS[self.rival(0).picture]
        given = sorted(useful, key=lambda id: roll(self.number, "given", id))[:GIVEN]
        return (*given, *self.held)

    def rival(self, stop: int) -> Rival:
        target, rivals = STOPS[stop]
        return RIVALS[rivals[roll(self.number, "rival", stop) % len(rivals)]]._replace(target=target)

    def offer(self) -> tuple[str, ...]:
        """Returns the pictures to pick one from at the next stop."""
        free = set(PICTURES) - set(self.pictures)
        return tuple(sorted(free, key=lambda id: roll(self.number, "offer", self.passed, id)))[:OFFERED]

    def next_match(self, person: Seat, picked: str, pictures: Sequence[str]) -> Match:
        stop, rival = self.passed, self.rival(self.passed)
        leg = Leg(self.id, self.number, stop, (*self.held, picked))
        visit = Visit(rival.target, tuple(pictures), rival.condition, leg=leg)
        setup = setup_of(MEXICAN, person, rival.character, VUELTA, visit)
        return with_its_seeds(Match.start(setup, _seed(leg)))


def _seed(leg: Leg) -> int:
    return roll(leg.number, VUELTA, leg.stop)


def with_its_seeds(match: Match) -> Match:
    """Returns the match with the seeds that its vuelta's number fixes. Any other match is returned as it is."""
    leg = match.setup.visit and match.setup.visit.leg
    return replace(match, seed=_seed(leg), bot_seed=roll(_seed(leg), "rival")) if leg else match


def begin(number: int) -> Vuelta:
    return Vuelta(new_id(), number)


def any_number(seed: int | None = None) -> int:
    return 1 + roll(seed, VUELTA) % (NUMBERS - 1)


def vueltas(profile: Profile) -> list[Vuelta]:
    """Returns the person's tries that have a finished stop, oldest first."""
    found: dict[str, Vuelta] = {}
    for deal in profile.scored:
        if (leg := deal.leg) and deal.last:
            before = found.get(leg.run, Vuelta(leg.run, leg.number))
            if leg.stop == before.passed and not before.is_over:  # two windows may both have played the stop
                points = (*before.points, deal.in_the_visit)
                found[leg.run] = before._replace(points=points, held=leg.held, failed=not deal.reached)
    return list(found.values())


def under_way(profile: Profile) -> Vuelta | None:
    """Returns the latest try, if it is not over."""
    return next((vuelta for vuelta in vueltas(profile)[-1:] if not vuelta.is_over), None)


def giving_up(vuelta: Vuelta) -> list[Fact]:
    """Returns the facts that end a try: its next stop is missed, with no points. One with no stop behind needs none."""
    held = (*vuelta.held, *vuelta.offer())[: vuelta.passed + 1]  # every stop has its picture
    leg = Leg(vuelta.id, vuelta.number, vuelta.passed, held)
    missed = Fact(Topic.SCORED, f"{vuelta.id}/0", Scored(VUELTA, 0, 0, last=True, reached=False, leg=leg))
    return [missed] if vuelta.points and not vuelta.is_over else []


def best(profile: Profile) -> Vuelta | None:
    """Returns the try that passed most stops, and of those the one with most points."""
    return max(vueltas(profile), key=lambda vuelta: (vuelta.passed, sum(vuelta.points)), default=None)
