"""Who of the family is sitting down, and the table that follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from conquian_game.match.match import Seat, Setup
from conquian_game.match.saved import Saved
from conquian_game.match.seating import told_apart
from conquian_game.progress.household import family_table, house_rules
from conquian_game.progress.people import People
from conquian_game.progress.person import Person
from conquian_game.rules.ruleset import GAMES, Rules

USUAL_GAME = "mexican"


@dataclass(frozen=True)
class Gathering:
    remembered: tuple[Setup, ...]  # the tables that have been played, the latest first
    seats: tuple[Seat, ...]  # in the order of play
    wanted: str = ""  # a game that has been asked for

    @classmethod
    def as_last_time(cls, tables: Sequence[Setup], people: People, player: Person) -> "Gathering":
        """Seats the last family table. Without one, it seats everyone if they fit the usual game, else the player."""
        if table := family_table(tables):
            return cls(tuple(tables), table.seats)
        named = [person for person in people if not person.unnamed]
        seated = named if len(named) <= GAMES[USUAL_GAME].players[-1] else [player]
        return cls(tuple(tables), tuple(person.seat for person in seated))

    @property
    def can_play(self) -> bool:
        return len(self.seats) > 1 and any(seat.level is None for seat in self.seats)

    @property
    def has_room(self) -> bool:
        """Returns whether one more person can sit down, in a new chair or in a character's."""
        return bool(_games_for(len(self.seats) + 1)) or len(self.seats) < 2 or any(seat.level for seat in self.seats)

    @property
    def games(self) -> list[str]:
        return _games_for(len(self.seats))

    @property
    def game(self) -> str:
        """Returns the game asked for, or else the family's latest, that so many can play."""
        played = (table.rules.game for table in self.remembered if len(table.people) > 1)
        return next(game for game in (self.wanted, *played, *self.games) if game in self.games)

    def joined_by(self, seat: Seat) -> "Gathering":
        """Seats one more. A person takes a character's chair rather than make the table too large for its game."""
        if seat in self.seats:
            return self
        fits = _games_for(len(self.seats) + 1)
        character = next((other for other in reversed(self.seats) if other.level), None)
        if seat.level is None and character and self.can_play and self.game not in fits:
            return replace(self, seats=tuple(seat if other == character else other for other in self.seats))
        return replace(self, seats=(*self.seats, seat)) if fits or not self.seats else self

    def without(self, seat: Seat) -> "Gathering":
        return replace(self, seats=tuple(other for other in self.seats if other != seat))

    def unfinished(self, saves: Sequence[Saved]) -> Saved | None:
        """Returns the latest unfinished match of this game with just these players, in whatever order."""
        players = {seat.person or seat.name for seat in self.seats}
        for saved in saves if self.can_play and len(self.setup().people) > 1 else ():
            theirs = {seat.person or seat.name for seat in saved.setup.seats}
            if theirs == players and saved.setup.rules.game == self.game and not saved.practice:
                return saved
        return None

    def setup(self) -> Setup:
        """Returns the table, with the house rules that the family last used for this game."""
        players = len(self.seats)
        families_first = sorted(self.remembered, key=lambda table: len(table.people) < 2)
        rules = Rules.preset(self.game, players, **house_rules(families_first, self.game, players))
        last = family_table(self.remembered) or Setup(rules, self.seats)
        return Setup(rules, told_apart(self.seats), last.open_hands, last.target)


def _games_for(players: int) -> list[str]:
    return [name for name, game in GAMES.items() if players in game.players]
