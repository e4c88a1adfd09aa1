"""The facts that a change to a person adds. Each change goes into one file, so a kill cannot leave half of it."""

from collections.abc import Iterable
from enum import StrEnum, auto

from conquian_game.match.match import new_id
from conquian_game.progress.facts import Fact, Topic, discarded, in_force, renewed, union
from conquian_game.progress.person import Person


class Part(StrEnum):
    """What a person can start again."""

    TOUR = auto()
    PUZZLES = auto()
    RECORD = auto()


def joining(kept: Person, other: Person) -> list[Fact]:
    """For `kept`. All that is in force for either stays in force; where they differ, `kept` has the last word."""
    together = union(kept.facts.values(), other.facts.values())
    wanted = {fact.id: fact for person in (other, kept) for fact in in_force(person.facts, *Topic)}
    overruled = [fact for fact in wanted.values() if not fact.says_the_same(together[fact.id])]
    return [Fact(Topic.ALIAS, other.id), *map(renewed, overruled)]


def starting_again(person: Person, part: Part, deals: Iterable[str]) -> list[Fact]:
    """`deals` are the records that count for the person now."""
    match part:
        case Part.TOUR:
            ended = in_force(person.facts, Topic.TOUR, Topic.COINS, Topic.PRIZE)
        case Part.PUZZLES:
            in_hand = [fact for fact in in_force(person.facts, Topic.CHOICE) if fact.key == "puzzle"]
            ended = [*in_force(person.facts, Topic.PUZZLE), *in_hand]
        case Part.RECORD:
            ids = tuple(deals)
            return [Fact(Topic.CLEARED, new_id(), ids)] if ids else []
    return list(map(discarded, ended))


def removal() -> list[Fact]:
    return [Fact(Topic.REMOVED, "")]
