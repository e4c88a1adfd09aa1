"""Merging the people of a loaded copy with those on this computer ("here"). A copy only adds, and removes nothing."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from conquian_game.match.seating import numbered
from conquian_game.progress.changes import Part, counting_again, joining
from conquian_game.progress.facts import OF_THE_TOUR, Fact, Topic, chosen, discarded, in_force, renewed, union
from conquian_game.progress.people import People
from conquian_game.progress.person import Person, id_at
from conquian_game.progress.profile import Profile
from conquian_game.progress.statistics import DealSummary, deals_of


class Arrival(NamedTuple):
    """An Arrival is a person in a copy, with the people here who may be the same person."""

    person: Person  # as the copy has them
    deals: frozenset[str]  # the ids of the records that count for them in the copy
    same: tuple[Person, ...]  # the people here who share an id with them, or a seat at a deal
    namesake: Person | None  # someone else here who has their name, or one like it

    @property
    def started_again(self) -> list[Part]:
        """Returns the parts of the person's progress that the copy holds, but that have since been reset here."""
        topics = {fact.topic for here in self.same for fact in _discarded_here(here, self.person)}
        held = {
            Part.TOUR: bool(topics - {Topic.PUZZLE}),
            Part.PUZZLES: Topic.PUZZLE in topics,
            Part.RECORD: any(here.cleared & self.deals for here in self.same),
        }
        return [part for part in Part if held[part]]


def arrivals_of(
    theirs: People, their_deals: Sequence[DealSummary], people: People, deals: Sequence[DealSummary]
) -> list[Arrival]:
    """Returns an Arrival for each person of a copy, matched against this computer's `people` and `deals`."""
    same = _the_same(theirs, their_deals, people, deals)
    counting = deals_of(their_deals, theirs)
    claimed = {here.id for found in same.values() for here in found}
    namesakes: dict[str, Person] = {}
    for find in (people.called, people.resembling):  # two people of the copy never match the same person here
        for person in theirs:
            known = same[person.id]
            if person.id not in namesakes and all(here.removed for here in known):
                alike = find(known[0].name if known else person.name)
                if alike and alike.id not in claimed:
                    claimed.add(alike.id)
                    if not known and _is_a_double(person, alike):
                        same[person.id] = (alike,)
                    else:
                        namesakes[person.id] = alike
    return [
        Arrival(one, frozenset(counting.get(one.id, ())), same[one.id], namesakes.get(one.id))
        for one in theirs.ever_known
    ]


def _is_a_double(one: Person, other: Person) -> bool:
    """Returns whether both have the same name and progress, which identifies a person who has no deal to match by."""
    return one.name == other.name and one.profile == other.profile != Profile()


def _the_same(
    theirs: People, their_deals: Sequence[DealSummary], people: People, deals: Sequence[DealSummary]
) -> dict[str, tuple[Person, ...]]:
    """Matches the copy's people to those here by id, or by seat at a deal, as old hand-copied folders share no ids."""
    ids = {person.id: set(person.ids) for person in theirs.ever_known}
    seats_here = {deal.id: deal.seats for deal in deals}
    for there, here in {(deal.seats, seats_here[deal.id]) for deal in their_deals if deal.id in seats_here}:
        for their_seat, seat in zip(there, here, strict=False):
            if not (their_seat.level or seat.level) and (person := theirs.get(their_seat.person)):
                ids[person.id].add(id_at(seat))
    return {
        id: tuple({known.id: known for alias in sorted(aliases) if (known := people.get(alias))}.values())
        for id, aliases in ids.items()
    }


def taking_in(
    arriving: Arrival, people: People, deals: Mapping[str, DealSummary], apart: bool, bring_back: bool
) -> tuple[str, list[Fact]]:
    """Returns the id under which to keep the arriving person, and the facts to add under it.

    `deals` are this computer's deals, by id. With `apart`, a namesake here is treated as a different person. With
    `bring_back`, progress that was reset here is restored from the copy.
    """
    theirs = arriving.person
    known = (*arriving.same, arriving.namesake) if arriving.namesake and not apart else arriving.same
    if not known:
        name = numbered(theirs.name, [] if theirs.removed else [person.name for person in people])
        return theirs.id, [*theirs.facts.values(), *(chosen(name=name) if name != theirs.name else ())]
    if theirs.removed:
        return known[0].id, [Fact(Topic.ALIAS, id) for id in sorted(theirs.ids) if not people.get(id)]
    here = reduce(_as_one, known)
    counted = deals_of(deals.values(), people) if known[1:] else {}
    counting = {id for person in known for id in counted.get(person.id, ())}
    facts = [fact for other in known[1:] for fact in joining(known[0], other, counting)]
    facts += [Fact(Topic.ALIAS, id) for id in sorted(theirs.ids - here.ids)]
    facts += map(discarded, in_force(here.facts, Topic.REMOVED))
    facts += _lacking(here, theirs, deals)
    for fact in _discarded_here(here, theirs):
        if bring_back or fact.at > here.facts[fact.id].at:
            facts.append(renewed(fact))
    if bring_back:
        facts += counting_again(here, counting | arriving.deals)
    others = [person.name for person in people if person.id not in here.ids]
    name = numbered(theirs.name if known[0].unnamed and not theirs.unnamed else known[0].name, others)
    if name != known[0].name:
        facts += chosen(name=name)
    return here.id, facts


def _as_one(kept: Person, other: Person) -> Person:
    return Person(kept.id, union(kept.facts.values(), other.facts.values(), [Fact(Topic.ALIAS, other.id)]))


def _lacking(here: Person, theirs: Person, deals_here: Collection[str]) -> Iterator[Fact]:
    for fact in theirs.facts.values():
        if fact.id in here.facts or fact.topic in (Topic.ALIAS, Topic.REMOVED):
            continue
        if fact.topic is Topic.CLEARED:  # a deal that counts here goes on counting
            yield fact._replace(value=tuple(id for id in fact.value if id not in deals_here))
        elif fact.topic is not Topic.CHOICE or fact.at or fact.key == "portrait":  # skip the other computer's defaults
            yield fact


def _discarded_here(here: Person, theirs: Person) -> list[Fact]:
    progress = in_force(theirs.facts, *OF_THE_TOUR, Topic.PUZZLE)
    return [fact for fact in progress if fact.id in here.facts and here.facts[fact.id].discarded]
