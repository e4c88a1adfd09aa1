"""What has been chosen on the new-game screen so far."""

from typing import Any

from conquian_game.match.cast import character_for, in_character, portraits_of
from conquian_game.match.graphemes import first
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import (
    NAME_LIMIT,
    default_name,
    is_default_name,
    is_nearly,
    name_key,
    plain_name,
    told_apart,
    typed_name,
)
from conquian_game.match.shuffle import NUMBERS
from conquian_game.progress.household import house_rules, seats_for, with_the_player
from conquian_game.progress.people import People
from conquian_game.progress.person import Person
from conquian_game.rules.ruleset import GAMES, Rules
from conquian_game.ui.kit.field import Field

MOST_SEATS = max(game.players[-1] for game in GAMES.values())


class SetupForm:
    """The choices for a new game. Whatever has not been changed by hand follows the remembered tables."""

    def __init__(self, remembered: list[Setup], known: People, player: Person) -> None:
        self._remembered = remembered
        self._known = known
        self._player = player
        self._picked: dict[int, str] = {}  # by seat, a portrait that was chosen here
        self._identified: dict[str, Person | None] = {}  # whose a typed name has been said to be; None for someone new
        last = remembered[0] if remembered else Setup(Rules.preset("mexican"), seats_for([None, "normal"]))
        self.game = last.rules.game
        self.players = last.rules.players
        self.open_hands = last.open_hands
        self.target = last.target
        self.number = Field(len(str(NUMBERS - 1)), lambda char: char in "0123456789")
        self._changed: dict[str, Any] = {}  # of this game's house rules
        # Those beyond the number of players are kept, in case it grows again. People's names are in the fields.
        self._seats: dict[int, Seat] = {}
        self.names = [Field(NAME_LIMIT) for _ in range(MOST_SEATS)]
        self._seat_as_at(last)
        self._as_offered: tuple[Seat, ...] | None = self.seats()  # None once they have been changed by hand

    @property
    def options(self) -> dict[str, Any]:
        return house_rules(self._remembered, self.game, self.players) | self._changed

    @property
    def people(self) -> int:
        return sum(seat.level is None for seat in self.seats())

    def default_name(self, at: int) -> str:
        """Returns the name of whoever sits here while the field is empty."""
        if is_default_name(self._seats[at].name):
            return self._seats[at].name
        return default_name([self._seats[seat].level for seat in range(self.players)], at)

    def seats(self) -> tuple[Seat, ...]:
        """Returns the seats as they stand. Someone new has no id yet."""
        named = told_apart([self._named(at) for at in range(self.players)])
        seats = [seat if seat.level else self._whoever_is_called(at, seat.name) for at, seat in enumerate(named)]
        for at, seat in enumerate(seats):
            if not (seat.level or seat.portrait or seat.person):
                shown = portraits_of([other for other in seats if other.portrait or other.person])
                seats[at] = seat._replace(portrait=self._known.free_portrait(shown))
        return tuple(seats)

    def doubt(self) -> tuple[int, Person] | None:
        """Returns a seat whose typed name is nobody's, and an absent person who might have typed it."""
        seats = self.seats()
        for at, seat in enumerate(seats):
            if not (seat.level or seat.person or is_default_name(seat.name) or name_key(seat.name) in self._identified):
                offered = self._known.get(self._seats[at].person)
                is_corrected = offered and (offered.unnamed or is_nearly(seat.name, offered.name))
                for person in (self._known.resembling(seat.name), offered if is_corrected else None):
                    if person and all(other.person != person.id for other in seats):
                        return at, person
        return None

    def identify(self, at: int, person: Person | None) -> None:
        """Answers a `doubt`. A name that differs by more than its accents and capitals becomes the person's own."""
        if person and not person.unnamed and plain_name(person.name) == plain_name(self.seats()[at].name):
            self.choose_seat(at, person.seat)
        else:
            self._identified[name_key(self.seats()[at].name)] = person

    def newly_named(self) -> list[tuple[Person, str]]:
        """Returns the people who have given or corrected their name, each with the new one."""
        return [(person, seat.name) for seat in self.seats() if (person := self._identified.get(name_key(seat.name)))]

    def choose_option(self, name: str, value: object) -> None:
        self._changed[name] = value

    def choose_game(self, game: str) -> None:
        if game != self.game:
            self.game = game
            self._changed = {}
            if self.players not in GAMES[game].players:
                self.choose_players(GAMES[game].players[-1])

    def choose_players(self, players: int) -> None:
        if players == self.players:
            return
        untouched = self.seats() == self._as_offered
        for at in range(self.players, players):
            self._seats[at] = self._joining(at)
        self.players = players
        if untouched and (table := next((table for table in self._remembered if len(table.seats) == players), None)):
            self._seat_as_at(table)
        self._as_offered = self.seats() if untouched else None

    def choose_seat(self, at: int, seat: Seat) -> None:
        """Puts someone in a seat. A portrait with no name keeps the name that is in the field."""
        if seat.level is None and not seat.name:
            self._picked[at] = seat.portrait
            if self._seats[at].level:
                self._seats[at] = seat
            return
        self._seats[at] = seat
        self._picked.pop(at, None)
        if seat.level is None:
            self._write_name(at, seat.name)

    def setup(self) -> Setup:
        """Returns the table, or raises ImpossibleRules."""
        rules = Rules.preset(self.game, self.players, **self.options)
        return Setup(rules, self.seats(), self.open_hands, self.target)

    def _seat_as_at(self, table: Setup) -> None:
        table = with_the_player(table, self._player)
        self._seats |= dict(enumerate(map(in_character, table.seats)))
        for at, seat in enumerate(table.seats):
            self._write_name(at, "" if seat.level or is_default_name(seat.name) else seat.name)

    def _write_name(self, at: int, name: str) -> None:
        self.names[at] = Field(NAME_LIMIT)
        self.names[at].insert(name)

    def _named(self, at: int) -> Seat:
        seat, typed = self._seats[at], typed_name(self.names[at].text)
        if seat.level or (typed and typed == first(seat.name, NAME_LIMIT)):  # a stored name may not fit in the field
            return seat
        return seat._replace(name=typed or self.default_name(at))

    def _whoever_is_called(self, at: int, name: str) -> Seat:
        offered = self._seats[at]
        if name == offered.name:
            seat = offered
        else:
            person = self._known.called(name) or self._identified.get(name_key(name))
            seat = person.seat if person else Seat(name)
        name = seat.name if name_key(seat.name) == name_key(name) else name
        return seat._replace(name=name, portrait=self._picked.get(at, seat.portrait))

    def _joining(self, at: int) -> Seat:
        """Returns who fills an added seat: whoever sat there before, unless their portrait has been taken."""
        taken = portraits_of([self._seats[earlier] for earlier in range(at)])
        seat = self._seats.get(at)
        if seat is None:
            return character_for("normal", taken).seat
        if seat.portrait not in taken:
            return seat
        return character_for(seat.level, taken).seat if seat.level else seat._replace(portrait="")
