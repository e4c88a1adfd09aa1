"""What is remembered from one match to the next: the people who have played, and the tables that they sat at."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import is_default_name, person_key
from conquian_game.match.settings import Settings
from conquian_game.rules.ruleset import OPTIONS, Rules

T = TypeVar("T")

LARGEST_FAMILY = 12
SUGGESTED_FOR_THREE = {"claims": True, "fewest_wins": True}  # without them, most Mexican deals for three are drawn


def tables(settings: Settings) -> list[Setup]:
    """The latest first."""
    remembered = filter(None, (settings.setup, *settings.tables))
    return firsts(remembered, lambda setup: (setup.rules.game, setup.rules.players, len(setup.people) > 1))


def people(settings: Settings) -> list[Seat]:
    """Those who have given a name, the latest to play first, each with a portrait."""
    latest = _people_at(settings.setup) if settings.setup else []
    known = (*latest, *filter(None, [settings.player]), *settings.family)
    named = (person for person in known if person.level is None and not is_default_name(person.name))
    return firsts(named, lambda person: person.name.casefold())[:LARGEST_FAMILY]


def with_table(settings: Settings, setup: Setup) -> dict[str, Any]:
    """The settings that change when a new table is set."""
    seated = _people_at(setup)
    usual = [
        person for person in seated if settings.player and person_key(person.name) == person_key(settings.player.name)
    ]
    player = next(iter(usual or seated), settings.player)
    return {"setup": setup, "tables": tuple(tables(settings)), "family": tuple(people(settings)), "player": player}


def with_player(settings: Settings, person: Seat) -> dict[str, Any]:
    """The settings that change when someone else takes the title's tour, daily deal and puzzles."""
    return {"player": person, "family": tuple(people(settings))}


def last_table(settings: Settings) -> Setup | None:
    """One person at plain Mexican for two does not count, since that is always on offer."""
    plain = Rules.preset("mexican")
    return next((setup for setup in tables(settings) if setup.rules != plain or len(setup.people) > 1), None)


def house_rules(remembered: list[Setup], game: str, players: int) -> dict[str, Any]:
    """Those last played in this game, by as near this many players as can be found."""
    played = [setup.rules for setup in remembered if setup.rules.game == game]
    alike = [rules for rules in played if (rules.players > 2) == (players > 2)]
    same = [rules for rules in alike if rules.players == players]
    rules = next(iter(same or alike or played), Rules.preset(game))
    options = {name: getattr(rules, name) for name in OPTIONS}
    if not alike:  # these two depend on the size of the table
        options |= {name: getattr(Rules.preset(game), name) for name in SUGGESTED_FOR_THREE}
    options["teams"] &= players > 2 and players % 2 == 0
    return options | SUGGESTED_FOR_THREE if (game, players) == ("mexican", 3) and not alike else options


def _people_at(setup: Setup) -> list[Seat]:
    portraits = portraits_of(setup.seats)
    return [setup.seats[at]._replace(portrait=portraits[at]) for at in setup.people]


def firsts(items: Iterable[T], key: Callable[[T], Hashable]) -> list[T]:
    found: dict[Hashable, T] = {}
    for item in items:
        found.setdefault(key(item), item)
    return list(found.values())
