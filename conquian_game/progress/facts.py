"""What is known of a person, as small facts that each have an id.

Of two facts with the same id, the later one holds. So `union` can merge a spare file, a second window, a joined person
or a loaded copy, and nothing counts twice. A fact is never deleted, only marked as discarded, because a union would
bring a deleted one back.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

from conquian_game.match.visit import Leg

NOW = -1  # a placeholder time, replaced by the real one when the fact is stored


class Topic(StrEnum):
    """A Topic is a kind of fact. Each comment below gives the fact's key and then, if it has one, its value."""

    CHOICE = auto()  # "name", "portrait", "puzzle", "pictures" or a personal setting; what was chosen
    TOUR = auto()  # the id of a match of version 1.1's tour; a TourResult
    SCORED = auto()  # a visit's match and a deal of it, as "MATCH/0"; a Scored
    BOUGHT = auto()  # something from the shop; its price
    COINS = auto()  # why coins changed hands outside a match; how many
    PRIZE = auto()  # a place whose postcard has been read, or "board" for the grandmother's last note
    DAY = auto()  # a date and a deal of it, as "2026-12-24/0"; a DailyResult
    PUZZLE = auto()  # a solved puzzle
    LESSON = auto()  # a finished lesson
    TIP = (
        auto()
    )  # something that has been explained once, "lesson" for the offer of one, or "note" for the tour's opening
    CARD = auto()  # a picture that version 1.1 gave for a feat; the record of the deal that earned it
    CLEARED = auto()  # any id; records that no longer count for the person
    ALIAS = auto()  # another id of the same person
    REMOVED = auto()  # an empty key: the person was removed


OF_THE_TOUR = (Topic.TOUR, Topic.SCORED, Topic.BOUGHT, Topic.COINS, Topic.PRIZE)  # what starting it again discards


class TourResult(NamedTuple):
    match: str  # the match's id
    challenge: str
    won: bool
    coins: int  # won, or lost if negative


class Scored(NamedTuple):
    """A Scored is one deal of a visit."""

    challenge: str
    points: int
    in_the_visit: int  # the points of this deal and the visit's earlier ones
    last: bool  # the visit ended with it
    reached: bool  # the target was reached by then
    leg: Leg | None = None


class DailyResult(NamedTuple):
    record: str  # the record's id
    winner: int | None


class Fact(NamedTuple):
    topic: Topic
    key: str
    value: Any = True
    at: int = NOW  # milliseconds since 1970
    discarded: bool = False

    @property
    def id(self) -> tuple[Topic, str]:
        return self.topic, self.key

    def says_the_same(self, other: "Fact | None") -> bool:
        return other is not None and other._replace(at=self.at) == self


Facts: TypeAlias = Mapping[tuple[Topic, str], Fact]


def union(*sources: Iterable[Fact]) -> Facts:
    found: dict[tuple[Topic, str], Fact] = {}
    for facts in sources:
        for fact in facts:
            held = found.get(fact.id)
            if held is None or fact.at > held.at:
                found[fact.id] = fact
    return found


def in_force(facts: Facts, *topics: Topic) -> list[Fact]:
    """Returns the facts on these topics that have not been discarded, oldest first."""
    found = (fact for fact in facts.values() if fact.topic in topics and not fact.discarded)
    return sorted(found, key=lambda fact: (fact.at, fact.key))


def chosen(**choices: object) -> list[Fact]:
    return [Fact(Topic.CHOICE, key, value) for key, value in choices.items()]


def renewed(fact: Fact) -> Fact:
    return fact._replace(at=NOW, discarded=False)


def discarded(fact: Fact) -> Fact:
    return fact._replace(at=NOW, discarded=True)
