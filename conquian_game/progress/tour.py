"""How far a person has come on the tour, and what they may do next."""

from collections.abc import Collection, Sequence
from enum import Enum, auto

from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.scoring import PICTURES, is_void
from conquian_game.match.visit import BROUGHT, Visit
from conquian_game.progress import first_tour
from conquian_game.progress.facts import Fact, Scored, Topic
from conquian_game.progress.favours import FAVOURS
from conquian_game.progress.person import Person
from conquian_game.progress.profile import Profile, profile_of
from conquian_game.progress.road import PLACES, RIVALS, ROAD, Place, Rival, home_of, place_called, setup_of

BEFORE_THE_HOST = 2  # how many of a town's other rivals must be beaten first
MOST_VISITS = 4  # after so many, a rival gives the picture whatever the score
NOTE_READ = "note"  # the key of the tip that says that the grandmother's note has been read
FULL_BOARD = "board"  # and of the prize that says so of her last one


class VisitEnd(Enum):
    """A VisitEnd is what a finished visit came to."""

    WON = auto()
    GIVEN = auto()  # short of the target, but at the last of `MOST_VISITS`
    OWNED = auto()  # the rival is beaten, but their picture was on the board already
    NOT_YET = auto()
    AGAIN = auto()  # the rival was beaten before


def place_of(setup: Setup) -> Place | None:
    """Returns where a match is played, or None if it is not of the tour."""
    if setup.visit and setup.visit.leg:
        return PLACES[setup.visit.leg.stop]
    if setup.visit:
        return home_of(RIVALS[setup.challenge])
    return place_called(setup.challenge.partition("-")[0]) if setup.challenge else None


def _deals_with(profile: Profile, rival: Rival) -> list[Scored]:
    return [deal for deal in profile.scored if deal.challenge == rival.picture]


def points_with(profile: Profile, rival: Rival) -> int:
    """Returns all that the person has scored against this rival."""
    return sum(deal.points for deal in _deals_with(profile, rival))


def visits_to(profile: Profile, rival: Rival) -> int:
    return sum(deal.last for deal in _deals_with(profile, rival))


def has_beaten(profile: Profile, rival: Rival) -> bool:
    earlier = (first_tour.CHALLENGES.get(result.challenge) for result in profile.tour if result.won)
    return (
        any(deal.reached for deal in _deals_with(profile, rival))
        or points_with(profile, rival) >= rival.target
        or visits_to(profile, rival) >= MOST_VISITS
        or any(challenge and challenge.picture == rival.picture for challenge in earlier)
    )


def has_a_star(profile: Profile, rival: Rival) -> bool:
    """Returns whether the person has scored the rival's whole target in one visit."""
    return any(deal.in_the_visit >= rival.target for deal in _deals_with(profile, rival))


def pictures_won(profile: Profile) -> list[str]:
    """Returns the pictures on the person's board, in its order."""
    return [id for id in PICTURES if id in profile.achievements or has_beaten(profile, RIVALS[id])]


def places_won(profile: Profile) -> list[Place]:
    return [place for place in PLACES if has_beaten(profile, place.host)]


def has_the_cup(profile: Profile) -> bool:
    return has_beaten(profile, ROAD[-1].host)


def can_reach(profile: Profile, place: Place) -> bool:
    return not place.after or has_beaten(profile, place_called(place.after).host)


def left_before_the_host(profile: Profile, place: Place) -> int:
    """Returns how many more of the place's rivals must be beaten before its host will play."""
    others = place.rivals[:-1]
    return max(0, min(BEFORE_THE_HOST, len(others)) - sum(has_beaten(profile, rival) for rival in others))


def is_open(profile: Profile, rival: Rival) -> bool:
    place = home_of(rival)
    is_waiting = rival is place.host and left_before_the_host(profile, place)
    return has_beaten(profile, rival) or (can_reach(profile, place) and not is_waiting)


def next_rival(profile: Profile, places: Sequence[Place] = (*ROAD, *PLACES)) -> Rival | None:
    """Returns the rival to suggest, or None if all are beaten.

    It is one of the first place not yet won, or failing that of any. A rival already visited comes before a new one.
    """
    won = places_won(profile)
    for place in sorted(places, key=won.__contains__):
        if left := [rival for rival in place.rivals if is_open(profile, rival) and not has_beaten(profile, rival)]:
            return max(left, key=lambda rival: points_with(profile, rival) > 0)
    return None


def postcard_due(profile: Profile) -> Place | None:
    return next((place for place in places_won(profile) if place.id not in profile.prizes), None)


def story_due(person: Person) -> Fact | None:
    """Returns the fact that will say that the next piece of the story has been read, if one is waiting."""
    profile = person.profile
    if NOTE_READ not in person.tips:
        return Fact(Topic.TIP, NOTE_READ)
    if place := postcard_due(profile):
        return Fact(Topic.PRIZE, place.id)
    # Her last note answers the ending, so it waits for the cup.
    is_full = len(pictures_won(profile)) == len(PICTURES) and has_the_cup(profile)
    return Fact(Topic.PRIZE, FULL_BOARD) if is_full and FULL_BOARD not in profile.prizes else None


def pictures_for(profile: Profile, rival: Rival) -> list[str]:
    """Returns the pictures that may be brought to a rival: those won, and the rival's own, which is lent."""
    won = pictures_won(profile)
    return [id for id in PICTURES if id in won or id == rival.picture]


def suggested(pictures: Collection[str], rival: Rival) -> tuple[str, ...]:
    """Returns the three of `pictures` that score most against this rival, or all if there are fewer."""
    ranked = dict.fromkeys((*FAVOURS[rival.picture], *PICTURES))
    held = (id for id in ranked if id in pictures)
    return tuple(sorted(held, key=lambda id: is_void(id, rival.condition)))[:BROUGHT]


def brought_to(person: Person, rival: Rival) -> tuple[str, ...]:
    """Returns the three that the person last chose, if all can be brought here and can score, or else the suggested."""
    pictures, own = pictures_for(person.profile, rival), person.choice("pictures", "").split()
    usable = {id for id in own if id in pictures and not is_void(id, rival.condition)}
    return tuple(own) if len(own) == len(usable) == BROUGHT else suggested(pictures, rival)


def bringing(person: Person, rival: Rival, pictures: Sequence[str]) -> Fact:
    """Returns the fact that keeps a choice. The suggested three are kept as none, since they change with the board."""
    is_own = {*pictures} != {*suggested(pictures_for(person.profile, rival), rival)}
    return Fact(Topic.CHOICE, "pictures", " ".join(pictures) if is_own else "")


def profile_before(person: Person, visit: Match) -> Profile:
    return profile_of({id: fact for id, fact in person.facts.items() if not fact.key.startswith(f"{visit.id}/")})


def outcome(person: Person, match: Match) -> VisitEnd:
    """Returns what a finished visit came to, for a person who has been credited with it."""
    assert match.setup.visit
    rival, reached = RIVALS[match.setup.challenge], match.setup.visit.is_reached(match.points)
    before = profile_before(person, match)
    if has_beaten(before, rival):
        return VisitEnd.AGAIN
    if not (reached or has_beaten(person.profile, rival)):
        return VisitEnd.NOT_YET
    if rival.picture in pictures_won(before):
        return VisitEnd.OWNED
    return VisitEnd.WON if reached else VisitEnd.GIVEN


def visit_to(profile: Profile, rival: Rival, person: Seat, pictures: Sequence[str]) -> Setup:
    """Returns the set-up of a visit. A rival who is already beaten is played from nothing, for coins."""
    carried = 0 if has_beaten(profile, rival) else points_with(profile, rival)
    visit = Visit(rival.target, tuple(pictures), rival.condition, carried)
    return setup_of(home_of(rival).rules, person, rival.character, rival.picture, visit)
