"""The facts that a change to a person adds. Each change goes into one file, so a kill cannot leave half of it."""

from collections.abc import Iterable, Set
from enum import StrEnum, auto

from conquian_game.match.match import new_id
from conquian_game.progress.facts import OF_THE_TOUR, Fact, Topic, discarded, in_force, renewed, union
from conquian_game.progress.person import Person
from conquian_game.progress.profile import profile_of


class Part(StrEnum):
    """A Part is a part of a person's progress that they can start again."""

    TOUR = auto()
    PUZZLES = auto()
    RECORD = auto()


def joining(kept: Person, other: Person, deals: Set[str]) -> list[Fact]:
    """Returns the facts to add to `kept` to join `other` to them.

    Whatever is in force for either person stays in force; where they differ, `kept` wins. `deals` are the ids of the
    records that count for either. Each goes on counting, even if the other person has cleared it.
    """
    together = union(kept.facts.values(), other.facts.values())
    topics = set(Topic) - {Topic.REMOVED, Topic.CLEARED}  # these topics take things away, so they are not renewed
    wanted = {fact.id: fact for person in (other, kept) for fact in in_force(person.facts, *topics)}
    overruled = [fact for fact in wanted.values() if not fact.says_the_same(together[fact.id])]
    return [Fact(Topic.ALIAS, other.id), *map(renewed, overruled), *counting_again(Person(kept.id, together), deals)]


def counting_again(person: Person, deals: Set[str]) -> list[Fact]:
    """Returns the facts that take the records in `deals` off the person's lists of cleared records."""
    lists = (fact for fact in in_force(person.facts, Topic.CLEARED) if not deals.isdisjoint(fact.value))
    return [renewed(fact._replace(value=tuple(id for id in fact.value if id not in deals))) for fact in lists]


def purse_together(one: Person, other: Person) -> int:
    return profile_of(union(in_force(one.facts, *Topic), in_force(other.facts, *Topic))).purse


def starting_again(person: Person, part: Part, deals: Iterable[str]) -> list[Fact]:
    """Returns the facts that reset this part of a person's progress. `deals` are the records that count for them."""
    match part:
        case Part.TOUR:
            ended = in_force(person.facts, *OF_THE_TOUR)
        case Part.PUZZLES:
            in_hand = [fact for fact in in_force(person.facts, Topic.CHOICE) if fact.key == "puzzle"]
            ended = [*in_force(person.facts, Topic.PUZZLE), *in_hand]
        case Part.RECORD:
            ids = tuple(deals)
            return [Fact(Topic.CLEARED, new_id(), ids)] if ids else []
    return list(map(discarded, ended))


def removal() -> list[Fact]:
    return [Fact(Topic.REMOVED, "")]
