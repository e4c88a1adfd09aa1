"""Everyone whom this computer knows, and which of them sits at a seat."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from conquian_game.match.cast import PEOPLES_PORTRAITS, portraits_of
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import name_key, plain_name, told_apart
from conquian_game.progress.facts import Fact, Facts, Topic, union
from conquian_game.progress.person import Person, first_facts, id_at


class People:
    """People holds every known person. Iterating yields those who have not been removed, in order of name."""

    def __init__(self, stored: Mapping[str, Facts]) -> None:
        """Builds the people from `stored`, which maps each id to the facts kept under it."""
        self.ever_known = sorted(_joined(stored), key=lambda one: (one.unnamed, plain_name(one.name), one.id))
        self._by_id = {id: person for person in self.ever_known for id in person.ids}

    def __iter__(self) -> Iterator[Person]:
        return (person for person in self.ever_known if not person.removed)

    def __len__(self) -> int:
        return sum(1 for _person in self)

    def get(self, id: str) -> Person | None:
        """Returns the person who has this id, even if they were removed."""
        return self._by_id.get(id)

    def at(self, seat: Seat) -> Person:
        """Returns the person at a seat. An unknown person is made from the seat's name and portrait."""
        return self.get(id_at(seat)) or Person(id_at(seat), union(first_facts(seat)))

    def called(self, name: str) -> Person | None:
        return next((person for person in self if name_key(person.name) == name_key(name)), None)

    def resembling(self, name: str) -> Person | None:
        """Returns the person of this name, or else one whose name differs only as "José" does from "Jose"."""
        alike = (person for person in self if plain_name(person.name) == plain_name(name))
        return self.called(name) or next(alike, None)

    def free_portrait(self, taken: Sequence[str] = ()) -> str:
        """Returns a portrait that is not in `taken`, and if possible one that no person has."""
        owned = {portraits_of([person.seat])[0] for person in self}
        return min(PEOPLES_PORTRAITS, key=lambda portrait: (portrait in taken, portrait in owned))

    def seats_today(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Returns the seats with each person's current name and portrait."""
        return told_apart([seat if seat.level else self._seat_today(seat) for seat in seats])

    def setup_today(self, setup: Setup) -> Setup:
        return replace(setup, seats=self.seats_today(setup.seats))

    def all_removed(self, seats: Iterable[Seat]) -> bool:
        return all(self.at(seat).removed for seat in seats if seat.level is None)

    def _seat_today(self, seat: Seat) -> Seat:
        person = self.at(seat)
        return person.seat._replace(portrait=person.portrait or seat.portrait)


def _joined(stored: Mapping[str, Facts]) -> Iterator[Person]:
    """Yields one person for each group of ids that aliases connect, under the id that is nobody's alias."""
    own = {id: Person(id, facts).ids for id, facts in stored.items()}
    aliases = {alias for id, ids in own.items() for alias in ids - {id}}
    groups: list[frozenset[str]] = []
    for ids in own.values():
        touching = [group for group in groups if group & ids]
        groups = [*(group for group in groups if not group & ids), ids.union(*touching)]
    for group in groups:
        first, *others = sorted(group & stored.keys(), key=lambda id: (id in aliases, id))
        if others:
            links = [Fact(Topic.ALIAS, id, at=0) for id in others]
            yield Person(first, union(*(stored[id].values() for id in (first, *others)), links))
        else:
            yield Person(first, stored[first])
