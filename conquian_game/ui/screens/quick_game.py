"""Who sits down to a game that is started with one click."""

from dataclasses import replace

from conquian_game.match.cast import computers_for, in_character
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import is_default_name
from conquian_game.rules.ruleset import Rules
from conquian_game.ui.screen import Host
from conquian_game.words.games import default_seats

TARGET = 3  # won deals


def usual_person(app: Host) -> Seat:
    last = app.settings.setup
    if last and last.people:
        return last.seats[last.people[0]]
    # Deals may have been played with no setup stored, and in another language.
    unnamed = [name for name, _deals in app.store.people().most_common() if is_default_name(name)]
    return Seat(unnamed[0]) if unnamed else default_seats([None])[0]


def asks_name(app: Host, person: Seat) -> bool:
    return not app.settings.name_asked and is_default_name(person.name)


def setup_for(person: Seat, last: Setup | None, level: str | None = None) -> Setup:
    """Mexican Conquian for two: against a character of this level, or else against the one last chosen."""
    chosen = next((in_character(seat) for seat in (last.seats if last else ()) if seat.level), None)
    if level or chosen is None:
        chosen = computers_for([level or "normal"], [person])[0]
    elif chosen.level and chosen.name.casefold() == person.name.casefold():
        chosen = computers_for([chosen.level], [person])[0]
    return Setup(Rules.preset("mexican"), (person, chosen), target=TARGET)


def remember(app: Host, person: Seat) -> None:
    """As the first person of the stored setup, which is otherwise left as it is."""
    last = app.settings.setup
    if last and last.people:
        seats = tuple(person if at == last.people[0] else seat for at, seat in enumerate(last.seats))
        app.change(setup=replace(last, seats=seats))
    else:
        app.change(setup=setup_for(person, last))
