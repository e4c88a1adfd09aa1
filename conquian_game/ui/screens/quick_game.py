"""Who sits down to a game that is started with one click."""

from dataclasses import replace
from functools import partial

from conquian_game.match.cast import computers_for, in_character
from conquian_game.match.match import Seat, Setup
from conquian_game.match.profile import Profile
from conquian_game.match.seating import is_default_name
from conquian_game.rules.ruleset import Rules
from conquian_game.ui.screen import Host
from conquian_game.words.games import current_person

TARGET = 3  # won deals


def usual_person(app: Host) -> Seat:
    person = current_person(app.settings)
    if app.settings.player or (app.settings.setup and app.settings.setup.people):
        return person
    # Deals may have been played with no setup stored, and in another language.
    unnamed = [name for name, _deals in app.store.people().most_common() if is_default_name(name)]
    return Seat(unnamed[0]) if unnamed else person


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
    """The newcomer has been asked his name."""
    keep_progress(app, person)
    last = app.settings.setup
    if last and last.people:  # he is its first person, and it is otherwise left as it is
        seats = tuple(person if at == last.people[0] else seat for at, seat in enumerate(last.seats))
        app.change(setup=replace(last, seats=seats), player=person, name_asked=True)
    else:
        app.change(setup=setup_for(person, last), player=person, name_asked=True)


def keep_progress(app: Host, person: Seat) -> None:
    """One who gives his name at last keeps all that he did without one."""
    before = current_person(app.settings)
    if is_default_name(before.name) and not is_default_name(person.name):
        app.store.change_profile(person, partial(_taking_over, app.store.profile(before)))


def _taking_over(unnamed: Profile, own: Profile) -> Profile:
    is_new = own == Profile(own.name, own.portrait)
    return replace(unnamed, name=own.name) if is_new else own
