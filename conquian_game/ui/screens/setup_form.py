"""What has been chosen on the new-game screen so far."""

from typing import Any

from conquian_game.match.characters import visible
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import NAME_LIMIT, told_apart
from conquian_game.match.shuffle import NUMBERS
from conquian_game.rules.ruleset import GAMES, OPTIONS, Rules
from conquian_game.ui.kit.field import Field
from conquian_game.words.games import default_seats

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
        self.levels = [*(seat.level for seat in last.seats), *["normal"] * (MOST_SEATS - self.players)]
        self.names = [Field(NAME_LIMIT) for _ in range(MOST_SEATS)]
        for field, seat, usual in zip(self.names, last.seats, self.unnamed(), strict=False):
            field.insert("" if seat == usual else seat.name)
        self.number = Field(len(str(NUMBERS - 1)), lambda char: char in "0123456789")

    def unnamed(self) -> tuple[Seat, ...]:
        return default_seats(self.levels[: self.players])

    def choose_game(self, game: str) -> None:
        if game != self.game:
            self.game = game
            self.options = _options(Rules.preset(game))
            self.players = min(self.players, GAMES[game].players[-1])

    def choose_level(self, seat: int, level: str | None) -> None:
        self.levels[seat] = level

    def setup(self) -> Setup:
        """Raises ImpossibleRules."""
        seats = [
            seat._replace(name=field.text.strip() if visible(field.text).strip() else seat.name)
            for seat, field in zip(self.unnamed(), self.names, strict=False)
        ]
        return Setup(
            Rules.preset(self.game, self.players, **self.options), told_apart(seats), self.open_hands, self.target
        )


def _options(rules: Rules) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in OPTIONS}
