"""The shop (La tiendita): what the tour's coins buy, and what is owned. Nothing in it helps anyone win."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from conquian_game.progress.facts import Fact, Topic, discarded
from conquian_game.progress.first_tour import PRIZES
from conquian_game.progress.person import Person
from conquian_game.progress.road import Place
from conquian_game.settings import Settings


class Ware(NamedTuple):
    id: str  # the value that it gives its setting
    setting: str
    price: int  # coins

    def is_in_use(self, settings: Settings) -> bool:
        return bool(getattr(settings, self.setting) == self.id)

    def tried_on(self, settings: Settings) -> Settings:
        change: dict[str, Any] = {self.setting: self.id}
        return replace(settings, **change)


# The whole tour earns about 1,500 coins and a vuelta 400, so the last of these takes a vuelta or two.
WARES = (
    Ware("pan", "keepsake", 40),
    Ware("bugambilia", "back", 50),
    Ware("turquoise", "cloth", 60),
    Ware("candle", "keepsake", 70),
    Ware("clay", "cloth", 80),
    Ware("mariposa", "back", 90),
    Ware("marigolds", "keepsake", 100),
    Ware("indigo", "cloth", 120),
    Ware("radio", "keepsake", 140),
    Ware("olive", "cloth", 160),
    Ware("oro", "back", 180),
    Ware("tenango", "cloth", 200),
    Ware("alebrije", "keepsake", 230),
    Ware("tehuana", "cloth", 260),
    Ware("cat", "keepsake", 320),
)


def buying(ware: Ware) -> Fact:
    return Fact(Topic.BOUGHT, ware.id, ware.price)


def giving_back(ware: Ware) -> Fact:
    """Returns the fact that undoes a purchase. It has no price, unlike one that starting the tour again discarded."""
    return discarded(Fact(Topic.BOUGHT, ware.id, 0))


def for_sale(people: Iterable[Person], settings: Settings) -> list[Ware]:
    """Returns the wares that nobody owns. What one person has, everyone on the computer has."""
    owned = {ware.id for ware in WARES if ware.is_in_use(settings)}
    for person in people:
        owned.update(_belongings(person))
    return [ware for ware in WARES if ware.id not in owned]


def _belongings(person: Person) -> Iterator[str]:
    """Yields what the person uses, and all that they ever bought or won, even in a tour that was started again."""
    own = person.settings_over(Settings())
    yield from (ware.id for ware in WARES if ware.is_in_use(own))
    for fact in person.facts.values():
        if fact.topic is Topic.BOUGHT and fact.value:
            yield fact.key
        elif fact.topic is Topic.TOUR and fact.value.won and fact.value.challenge in PRIZES:
            yield PRIZES[fact.value.challenge]


def looks_at(place: Place, chosen: Settings) -> Settings:
    """Returns the settings for a table of the tour: the place's own cloth, unless one from the shop is in use."""
    bought = any(ware.id == chosen.cloth for ware in WARES)
    return chosen if bought else replace(chosen, cloth=place.cloth)
