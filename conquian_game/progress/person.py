"""A person: an id that never changes, and facts. The name and the portrait are only how the person is shown."""

import re
import zlib
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conquian_game.match.match import Seat
from conquian_game.match.seating import UNNAMED, is_default_name, name_key
from conquian_game.progress.facts import Fact, Facts, Topic, in_force
from conquian_game.progress.profile import Profile, profile_of
from conquian_game.settings import CHOICES, PERSONAL, Settings


@dataclass(frozen=True)
class Person:
    id: str
    facts: Facts  # empty for a newcomer, who is not stored yet

    @cached_property
    def name(self) -> str:
        return str(self.choice("name", UNNAMED))

    @property
    def portrait(self) -> str:
        return str(self.choice("portrait", ""))

    @property
    def unnamed(self) -> bool:
        return is_default_name(self.name)

    @property
    def seat(self) -> Seat:
        return Seat(self.name, None, self.portrait, self.id)

    @cached_property
    def ids(self) -> frozenset[str]:
        """Returns the person's id, and the ids of everyone who has been joined to them."""
        return frozenset({self.id, *(fact.key for fact in in_force(self.facts, Topic.ALIAS))})

    @cached_property
    def removed(self) -> bool:
        return bool(in_force(self.facts, Topic.REMOVED))

    @cached_property
    def profile(self) -> Profile:
        return profile_of(self.facts)

    @cached_property
    def cleared(self) -> frozenset[str]:
        """Returns the ids of records that no longer count. They are listed, not dated, as a clock can be set back."""
        return frozenset(id for fact in in_force(self.facts, Topic.CLEARED) for id in fact.value)

    @cached_property
    def tips(self) -> frozenset[str]:
        return frozenset(fact.key for fact in in_force(self.facts, Topic.TIP))

    def choice(self, key: str, default: Any) -> Any:
        fact = self.facts.get((Topic.CHOICE, key))
        return fact.value if fact and not fact.discarded and type(fact.value) is type(default) else default

    def settings_over(self, computers: Settings) -> Settings:
        """Returns the computer's settings, overridden by this person's own."""
        own = {name: self.choice(name, getattr(computers, name)) for name in PERSONAL}
        return replace(computers, **{name: own[name] for name in own if own[name] in CHOICES.get(name, (True, False))})


def id_at(seat: Seat) -> str:
    """Returns the id of the person at this seat. A seat from before there were ids gets one made from its name."""
    if seat.person:
        return seat.person
    key = name_key(seat.name)
    letters = re.sub("[^a-z0-9]", "", key)[:16] or "person"
    return f"{letters}-{zlib.crc32(key.encode(errors='replace')):08x}"


def comes_from_a_name(id: str) -> bool:
    """Returns whether the id was made from a name. Such an id may be someone else's on another computer."""
    return "-" in id


def first_facts(seat: Seat, at: int = 0) -> list[Fact]:
    """Returns the seat's name and portrait as facts, dated so early that any real choice overrides them."""
    shown = {"name": seat.name, "portrait": seat.portrait}
    return [Fact(Topic.CHOICE, key, value, at) for key, value in shown.items() if value or key == "name"]
