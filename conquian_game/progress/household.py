"""What is remembered from one match to the next: who is playing, and the tables that have been set."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from conquian_game.match.cast import character_for, computers_for, in_character, portraits_of
from conquian_game.match.match import PersonId, Seat, Setup
from conquian_game.match.seating import default_name, told_apart
from conquian_game.progress.people import People
from conquian_game.progress.person import Person
from conquian_game.rules.ruleset import OPTIONS, Rules

SUGGESTED_FOR_THREE = {"claims": True, "fewest_wins": True}  # without these, most Mexican deals for three are drawn
QUICK_TARGET = 3  # the number of won deals that ends a quick match


@dataclass(frozen=True)
class Household:
    player: PersonId = ""  # the person whose tour, daily deal and puzzles the title screen shows
    tables: tuple[Setup, ...] = ()  # the latest first


def one_of_each_kind(tables: Iterable[Setup]) -> tuple[Setup, ...]:
    """Keeps only the first table for each mix of game, number of players, and whether several people play."""
    found: dict[tuple[str, int, bool], Setup] = {}
    for table in tables:
        found.setdefault((table.rules.game, table.rules.players, len(table.people) > 1), table)
    return tuple(found.values())


def table_today(table: Setup, people: People, player: Person) -> Setup:
    """Brings a remembered table up to date. A removed person's seat goes to a character, or if alone, to `player`."""
    seats = list(people.seats_today(table.seats))
    for at in table.people:
        if people.at(seats[at]).removed:
            seats[at] = player.seat if table.people == [at] else character_for("normal", portraits_of(seats)).seat
    return replace(table, seats=told_apart(seats))


def with_the_player(table: Setup, player: Person) -> Setup:
    """Returns the table with `player` in the first person's seat, unless `player` is already seated."""
    if not table.people or any(seat.person == player.id for seat in table.seats):
        return table
    return replace(table, seats=tuple(player.seat if at == table.people[0] else s for at, s in enumerate(table.seats)))


def family_table(tables: Sequence[Setup]) -> Setup | None:
    """Returns the latest table with several people at it."""
    return next((table for table in tables if len(table.people) > 1), None)


def other_game(tables: Sequence[Setup], player: Person) -> Setup | None:
    """Returns the latest table for one person, with the player at it. Plain Mexican for two is always on offer."""
    plain = Rules.preset("mexican")
    alone = (table for table in tables if len(table.people) == 1 and table.rules != plain)
    return next((with_the_player(table, player) for table in alone), None)


def quick_table(person: Seat, tables: Sequence[Setup], level: str | None = None) -> Setup:
    """Returns a table of Mexican Conquian for two, against a character of `level`, or else the one last chosen."""
    chosen = next((in_character(seat) for table in tables for seat in table.seats if seat.level), None)
    if level or chosen is None:
        chosen = computers_for([level or "normal"], [person])[0]
    elif chosen.level and chosen.name.casefold() == person.name.casefold():
        chosen = computers_for([chosen.level], [person])[0]
    return Setup(Rules.preset("mexican"), (person, chosen), target=QUICK_TARGET)


def seats_for(levels: Sequence[str | None], people: Sequence[Seat] = ()) -> tuple[Seat, ...]:
    """Returns a seat per level. A level gets a character; None gets the next of `people`, or else an unnamed person."""
    known = iter(people)
    seated = {at: next(known, Seat(default_name(levels, at))) for at, level in enumerate(levels) if level is None}
    computers = iter(computers_for([level for level in levels if level], list(seated.values())))
    return told_apart([next(computers) if level else seated[at] for at, level in enumerate(levels)])


def house_rules(remembered: Sequence[Setup], game: str, players: int) -> dict[str, Any]:
    """Returns the house options last used in this game, preferring a table with a similar number of players."""
    played = [setup.rules for setup in remembered if setup.rules.game == game]
    alike = [rules for rules in played if (rules.players > 2) == (players > 2)]
    same = [rules for rules in alike if rules.players == players]
    rules = next(iter(same or alike or played), Rules.preset(game))
    options = {name: getattr(rules, name) for name in OPTIONS}
    if not alike:  # the options in SUGGESTED_FOR_THREE depend on the number of players
        options |= {name: getattr(Rules.preset(game), name) for name in SUGGESTED_FOR_THREE}
    options["teams"] &= players > 2 and players % 2 == 0
    return options | SUGGESTED_FOR_THREE if (game, players) == ("mexican", 3) and not alike else options
