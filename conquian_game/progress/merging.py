"""How the people of a copy meet those who are here. A copy only adds: it takes nothing from anyone."""

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from typing import NamedTuple

from conquian_game.match.seating import numbered
from conquian_game.progress.changes import Part, joining
from conquian_game.progress.facts import Fact, Topic, chosen, discarded, in_force, renewed, union
from conquian_game.progress.people import People
from conquian_game.progress.person import Person


class Arrival(NamedTuple):
    """A person in a copy."""

    person: Person  # as the copy has them
    deals: frozenset[str]  # the records that count for them there
    same: tuple[Person, ...]  # those here who share an id with them
    namesake: Person | None  # if nobody does, the one here who has their name

    @property
    def started_again(self) -> list[Part]:
        """What the copy holds, and has since been discarded here."""
        topics = {fact.topic for here in self.same for fact in _discarded_here(here, self.person)}
        held = {
            Part.TOUR: bool(topics - {Topic.PUZZLE}),
            Part.PUZZLES: Topic.PUZZLE in topics,
            Part.RECORD: any(here.cleared & self.deals for here in self.same),
        }
        return [part for part in Part if held[part]]


def arrival(person: Person, deals: frozenset[str], people: People) -> Arrival:
    same = {here.id: here for id in sorted(person.ids) if (here := people.get(id))}
    return Arrival(person, deals, tuple(same.values()), None if same or person.removed else people.called(person.name))


def taking_in(
    arriving: Arrival, people: People, deals_here: Collection[str], apart: bool, bring_back: bool
) -> tuple[str, list[Fact]]:
    """The id under which to keep the arriving person, and the facts to add there.

    With `apart`, a namesake is someone else. With `bring_back`, what was started again here returns.
    """
    theirs = arriving.person
    known = arriving.same or ((arriving.namesake,) if arriving.namesake and not apart else ())
    if not known:
        name = numbered(theirs.name, [] if theirs.removed else [person.name for person in people])
        return theirs.id, [*theirs.facts.values(), *(chosen(name=name) if name != theirs.name else ())]
    if theirs.removed:
        return known[0].id, []
    here = reduce(_as_one, known)
    facts = [fact for other in known[1:] for fact in joining(known[0], other)]
    facts += [Fact(Topic.ALIAS, id) for id in sorted(theirs.ids - here.ids)]
    facts += map(discarded, in_force(here.facts, Topic.REMOVED))
    facts += _lacking(here, theirs, deals_here)
    for fact in _discarded_here(here, theirs):
        if bring_back or fact.at > here.facts[fact.id].at:
            facts.append(renewed(fact))
    if bring_back:
        facts += _counted_again(here, arriving.deals)
    if here.unnamed and not theirs.unnamed:
        facts += chosen(name=numbered(theirs.name, [person.name for person in people if person not in known]))
    return here.id, facts


def _as_one(kept: Person, other: Person) -> Person:
    return Person(kept.id, union(kept.facts.values(), other.facts.values(), [Fact(Topic.ALIAS, other.id)]))


def _lacking(here: Person, theirs: Person, deals_here: Collection[str]) -> Iterator[Fact]:
    for fact in theirs.facts.values():
        if fact.id in here.facts or fact.topic in (Topic.ALIAS, Topic.REMOVED):
            continue
        if fact.topic is Topic.CLEARED:  # a deal that counts here goes on counting
            yield fact._replace(value=tuple(id for id in fact.value if id not in deals_here))
        elif fact.topic is not Topic.CHOICE or fact.at or fact.key == "portrait":  # not the other computer's defaults
            yield fact


def _discarded_here(here: Person, theirs: Person) -> list[Fact]:
    progress = in_force(theirs.facts, Topic.TOUR, Topic.COINS, Topic.PRIZE, Topic.PUZZLE)
    return [fact for fact in progress if fact.id in here.facts and here.facts[fact.id].discarded]


def _counted_again(here: Person, deals: frozenset[str]) -> Iterable[Fact]:
    for fact in in_force(here.facts, Topic.CLEARED):
        if not deals.isdisjoint(fact.value):
            yield renewed(fact._replace(value=tuple(id for id in fact.value if id not in deals)))
