"""What has been chosen on the new-game screen so far."""

from typing import Any

from conquian_game.match.cast import character_for, in_character, portraits_of
from conquian_game.match.family import house_rules
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import NAME_LIMIT, told_apart, typed_name
from conquian_game.match.shuffle import NUMBERS
from conquian_game.rules.ruleset import GAMES, Rules
from conquian_game.ui.kit.field import Field
from conquian_game.words.games import default_name, default_seats

MOST_SEATS = max(game.players[-1] for game in GAMES.values())


class SetupForm:
    """Whatever has not been changed by hand follows the tables that are remembered."""

    def __init__(self, remembered: list[Setup]) -> None:
        self._remembered = remembered
        last = remembered[0] if remembered else Setup(Rules.preset("mexican"), default_seats([None, "normal"]))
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
        return default_name([self._seats[seat].level for seat in range(self.players)], at)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(self._named, range(self.players)))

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
        """A person who comes without a name keeps the one in the field."""
        self._seats[at] = seat
        if seat.level is None and seat.name:
            self._write_name(at, seat.name)

    def setup(self) -> Setup:
        """Raises ImpossibleRules."""
        rules = Rules.preset(self.game, self.players, **self.options)
        return Setup(rules, told_apart(self.seats()), self.open_hands, self.target)

    def _seat_as_at(self, table: Setup) -> None:
        self._seats |= dict(enumerate(map(in_character, table.seats)))
        for at, seat in enumerate(table.seats):
            self._write_name(at, "" if seat.level or seat.name == self.default_name(at) else seat.name)

    def _write_name(self, at: int, name: str) -> None:
        self.names[at] = Field(NAME_LIMIT)
        self.names[at].insert(name)

    def _named(self, at: int) -> Seat:
        seat = self._seats[at]
        return seat if seat.level else seat._replace(name=typed_name(self.names[at].text) or self.default_name(at))

    def _joining(self, at: int) -> Seat:
        """Whoever sat here before, though not with a portrait that has been taken since."""
        taken = portraits_of([self._seats[earlier] for earlier in range(at)])
        seat = self._seats.get(at)
        if seat is None:
            return character_for("normal", taken).seat
        if seat.portrait not in taken:
            return seat
        return character_for(seat.level, taken).seat if seat.level else seat._replace(portrait="")
