"""What is known of a person, as small facts that each have an id.

Of two facts with one id the later holds. So a spare file, a second window, a joined person and a loaded copy are all
taken in by `union`, and nothing counts twice. A fact is never deleted, only marked, or a union would bring it back.
"""

from collections.abc import Iterable, Mapping
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias

NOW = -1  # in place of a time, which the fact gets when it is stored


class Topic(StrEnum):
    """Each with what its facts have for a key, and for a value."""

    CHOICE = auto()  # "name", "portrait", "puzzle" or a personal setting; what was chosen
    TOUR = auto()  # a match's id; a TourResult
    COINS = auto()  # why they changed hands outside a match; how many
    PRIZE = auto()  # a place whose prize has been handed over
    DAY = auto()  # a date and a deal of it, as "2026-12-24/0"; a DailyResult
    PUZZLE = auto()  # a solved puzzle
    LESSON = auto()  # a finished lesson
    CARD = auto()  # an achievement; the record of the deal that earned it
    CLEARED = auto()  # any id; records that no longer count for the person
    ALIAS = auto()  # another id of the same person
    REMOVED = auto()  # nothing


class TourResult(NamedTuple):
    match: str  # its id
    challenge: str
    won: bool
    coins: int  # won, or lost if negative


class DailyResult(NamedTuple):
    record: str  # its id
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
    """The facts on these topics that have not been discarded, the oldest first."""
    found = (fact for fact in facts.values() if fact.topic in topics and not fact.discarded)
    return sorted(found, key=lambda fact: (fact.at, fact.key))


def chosen(**choices: object) -> list[Fact]:
    return [Fact(Topic.CHOICE, key, value) for key, value in choices.items()]


def renewed(fact: Fact) -> Fact:
    return fact._replace(at=NOW, discarded=False)


def discarded(fact: Fact) -> Fact:
    return fact._replace(at=NOW, discarded=True)
