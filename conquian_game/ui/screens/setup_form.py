"""What has been chosen on the new-game screen so far."""

from typing import Any

from conquian_game.match.cast import character_for, in_character, portraits_of
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import NAME_LIMIT, told_apart, typed_name
from conquian_game.match.shuffle import NUMBERS
from conquian_game.rules.ruleset import GAMES, OPTIONS, Rules
from conquian_game.ui.kit.field import Field
from conquian_game.words.games import default_name, default_seats

MOST_SEATS = max(game.players[-1] for game in GAMES.values())


class SetupForm:
    def __init__(self, last: Setup | None) -> None:
        if last is None or last.rules.game not in GAMES:
            last = Setup(Rules.preset("mexican"), default_seats([None, "normal"]))
        self.game = last.rules.game
        self.players = last.rules.players
        self.options = _options(last.rules)
        self.open_hands = last.open_hands
        self.target = last.target
        # Those beyond the number of players are kept, in case it grows again. People's names are in the fields.
        self._seats = dict(enumerate(map(in_character, last.seats)))
        self.names = [Field(NAME_LIMIT) for _ in range(MOST_SEATS)]
        for at in last.people:
            if last.seats[at].name != self.default_name(at):
                self.names[at].insert(last.seats[at].name)
        self.number = Field(len(str(NUMBERS - 1)), lambda char: char in "0123456789")

    def default_name(self, at: int) -> str:
        return default_name([self._seats[seat].level for seat in range(self.players)], at)

    def seats(self) -> tuple[Seat, ...]:
        return tuple(map(self._named, range(self.players)))

    def choose_game(self, game: str) -> None:
        if game != self.game:
            self.game = game
            self.options = _options(Rules.preset(game))
            self.players = min(self.players, GAMES[game].players[-1])

    def choose_players(self, players: int) -> None:
        for at in range(self.players, players):
            self._seats[at] = self._joining(at)
        self.players = players

    def choose_seat(self, at: int, seat: Seat) -> None:
        self._seats[at] = seat

    def setup(self) -> Setup:
        """Raises ImpossibleRules."""
        rules = Rules.preset(self.game, self.players, **self.options)
        return Setup(rules, told_apart(self.seats()), self.open_hands, self.target)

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


def _options(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in OPTIONS}
