"""What the game may do with people: look them up, seat them, and change them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Seat, Setup, new_id
from conquian_game.progress import changes
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import Fact, chosen, union
from conquian_game.progress.household import one_of_each_kind, seats_for, table_today
from conquian_game.progress.people import People
from conquian_game.progress.person import Person, first_facts
from conquian_game.progress.statistics import deals_of
from conquian_game.store.parts import Parts


class Register:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def everyone(self) -> People:
        return self._parts.people()

    def player(self) -> Person:
        """Returns the person whose progress the title screen shows. A newcomer is not stored until they have some."""
        self._parts.people()
        return self._parts.player()

    def latest(self, person: Person) -> Person:
        return self.everyone().get(person.id) or person

    def can_keep(self, person: Person) -> bool:
        """Returns whether anything can be added to this person's profile. It cannot if a newer version wrote it."""
        return not self._parts.profiles.is_newer(self.latest(person).id)

    def deals_of(self, person: Person) -> list[str]:
        """Returns the ids of the records that count for this person."""
        return deals_of(self._parts.deals(), self.everyone()).get(person.id, [])

    def deal_counts(self) -> Counter[str]:
        """Returns how many records count for each person, by id."""
        return Counter({id: len(own) for id, own in deals_of(self._parts.deals(), self.everyone()).items()})

    def tables(self) -> list[Setup]:
        """Returns the remembered tables, latest first."""
        people, player = self.everyone(), self.player()
        return [table_today(table, people, player) for table in self._parts.household.value.tables]

    def choose(self, person: Person) -> None:
        """Makes this person the one who is playing."""
        self._parts.change(self._parts.household, player=person.id)

    def note(self, person: Person, facts: Iterable[Fact]) -> None:
        """Adds to the person those of the facts that say something new."""
        person = self.latest(person)
        self._add(person, [fact for fact in facts if not fact.says_the_same(person.facts.get(fact.id))])

    def add(self, name: str, portrait: str) -> Person:
        person = Person(new_id(), {})
        self.rename(person, name, portrait)
        return self.latest(person)

    def rename(self, person: Person, name: str, portrait: str) -> None:
        self.note(person, chosen(name=name, portrait=portrait))

    def join(self, kept: Person, other: Person) -> None:
        """Makes the two one person, with the name and portrait of `kept`."""
        kept, other = self.latest(kept), self.latest(other)
        self._add(kept, changes.joining(kept, other, {*self.deals_of(kept), *self.deals_of(other)}))

    def start_again(self, person: Person, part: Part) -> None:
        person = self.latest(person)
        if part is Part.TOUR:  # delete unfinished tour matches too, as they may be far along the old tour
            for saved in self._parts.matches.listed():
                if saved.setup.challenge and self.everyone().at(saved.setup.seats[0]).id == person.id:
                    self._parts.matches.delete(saved.id)
        self.note(person, changes.starting_again(person, part, self.deals_of(person) if part is Part.RECORD else ()))

    def remove(self, person: Person) -> None:
        self.note(person, changes.removal())
        self._parts.flush()
        self._parts.keep_a_player()

    def seat(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Returns the seats with an id at each person's: that of the known person with that name, or else a new one."""
        seated = list(seats)
        for at, (seat, portrait) in enumerate(zip(seats, portraits_of(seats), strict=True)):
            if seat.level is None:
                people = self.everyone()
                person = people.get(seat.person) or people.called(seat.name) or Person(seat.person or new_id(), {})
                self.rename(
                    person, person.name if person.facts else seat.name, seat.portrait or person.portrait or portrait
                )
                seated[at] = self.latest(person).seat
        return tuple(seated)

    def usual_seats(self, levels: Sequence[str | None]) -> tuple[Seat, ...]:
        """Returns a seat per level. The people's seats go to whoever is playing, then to the last table's people."""
        player = self.player()
        last = [table.seats[at] for table in self.tables()[:1] for at in table.people]
        return self.seat(seats_for(levels, [player.seat, *(seat for seat in last if seat.person != player.id)]))

    def set_table(self, setup: Setup) -> Setup:
        """Gives the table's people their ids, remembers the table and returns it."""
        setup = replace(setup, seats=self.seat(setup.seats))
        household = self._parts.household
        self._parts.change(household, tables=one_of_each_kind((setup, *household.value.tables)))
        return setup

    def _add(self, person: Person, facts: list[Fact]) -> None:
        if not person.facts:
            person = Person(person.id, union(first_facts(person.seat)))
        self._parts.keep_a_player(person)
        self._parts.later(partial(self._parts.profiles.note, person, facts))
