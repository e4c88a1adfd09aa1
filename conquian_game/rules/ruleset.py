"""The four games and their house options. A variant is data here and nowhere else."""

from dataclasses import dataclass, fields
from enum import Enum
from typing import Any

from conquian_game.labels import N_, labelled, labels_of
from conquian_game.rules.cards import PACK, Card

HAND_SIZES = (8, 9, 10)
STAKES = ("none", "double", "pool", "pay_cards")
_OTHERS = [[(*range(seat + 1, players), *range(seat)) for seat in range(players)] for players in range(13)]


class Conflict(Enum):
    PLAYERS = "this game is not played by that many players"
    HAND = "a hand has 8, 9 or 10 cards"
    STOCK = "no stock would be left after the deal"
    PAY_CARDS = "Paco is always played for pay cards, and no other game is"
    TEAMS_GAME = "only Paco is played in teams"
    TEAMS_PLAYERS = "teams need an even number of players, four or more"


class ImpossibleRules(ValueError):
    def __init__(self, conflict: Conflict, detail: str = "") -> None:
        super().__init__(conflict, detail)
        self.conflict = conflict
        self._detail = detail

    def __str__(self) -> str:
        return self._detail or self.conflict.value


@dataclass(frozen=True, slots=True)
class Rules:
    """Every rule of a match, resolved. Make one with `Rules.preset`. The labelled fields are the house rules."""

    game: str
    players: int = 2
    packs: int = 1
    hand: int = labelled(10, "house", N_("Cards in hand"), options=HAND_SIZES)
    cambio: bool = labelled(False, "house", N_("Cambio"))
    opening_round: bool = False
    claims: bool = labelled(False, "table", N_("Me sirve"), N_("With three or more, take a card out of turn."))
    forcing: bool = labelled(True, "house", N_("Forcing"))
    identical_sets: bool = False
    teams: bool = labelled(False, "table", N_("Two teams"), N_("Odd seats play against even seats."))
    stakes: str = labelled("none", "house", N_("Stakes"), options=STAKES)
    winner_leads: bool = labelled(False, "house", N_("The winner leads the next deal"))
    cut_for_deal: bool = False
    faces: str = "spanish"
    clockwise: bool = False
    fewest_wins: bool = labelled(
        False, "table", N_("Fewest cards wins"), N_("When the stock runs out. Far fewer draws.")
    )

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if type(value) is not field.type:
                raise ValueError(f"{field.name} must be {getattr(field.type, '__name__', '')}, not {value!r}")
        if self.stakes not in STAKES:
            raise ValueError(f"stakes must be one of {', '.join(STAKES)}, not {self.stakes!r}")
        if self.faces not in ("spanish", "french"):
            raise ValueError(f"faces must be spanish or french, not {self.faces!r}")
        if not 1 <= self.packs <= 8:
            raise ValueError(f"packs must be from 1 to 8, not {self.packs}")
        for conflict, arises in (
            (Conflict.PLAYERS, not 2 <= self.players <= 12),
            (Conflict.HAND, self.hand not in HAND_SIZES),
            (Conflict.STOCK, self.players * self.hand >= self.packs * len(PACK)),
            (Conflict.PAY_CARDS, self.identical_sets != (self.stakes == "pay_cards")),
            (Conflict.TEAMS_GAME, self.teams and not self.identical_sets),
            (Conflict.TEAMS_PLAYERS, self.teams and (self.players < 4 or self.players % 2 == 1)),
        ):
            if arises:
                raise ImpossibleRules(conflict)

    @classmethod
    def preset(cls, name: str, players: int = 2, **options: Any) -> "Rules":
        """Returns one of the four games, with any of the house options in `OPTIONS`."""
        if not isinstance(name, str) or name not in GAMES:
            raise ValueError(f"unknown game {name!r}; choose from {', '.join(GAMES)}")
        if unknown := sorted(set(options) - set(OPTIONS)):
            raise ValueError(f"unknown option {unknown[0]!r}; choose from {', '.join(OPTIONS)}")
        game = GAMES[name]
        if players not in game.players:
            allowed = f"{game.players[0]} to {game.players[-1]}" if game.players[1:] else game.players[0]
            raise ImpossibleRules(Conflict.PLAYERS, f"{name} is played by {allowed} players, not {players!r}")
        packs = max(game.packs, -(-2 * players // 3)) if game.adds_packs else game.packs
        return cls(name, players, packs, **game.rules | options)

    @property
    def deck(self) -> tuple[Card, ...]:
        """Returns every card in play, unshuffled."""
        return PACK * self.packs

    @property
    def to_go_out(self) -> int:
        return self.hand + 1

    def next_seat(self, seat: int) -> int:
        return (seat + 1) % self.players

    def others(self, seat: int) -> tuple[int, ...]:
        """Returns the other seats, in order of play."""
        return _OTHERS[self.players][seat]

    def same_side(self, seat: int, other: int) -> bool:
        return seat == other or (self.teams and seat % 2 == other % 2)

    def opponents(self, seat: int) -> tuple[int, ...]:
        return _OTHERS[self.players][seat][:: 1 + self.teams]


OPTIONS = tuple(labels_of(Rules))


@dataclass(frozen=True)
class Game:
    players: range
    packs: int
    rules: dict[str, Any]
    adds_packs: bool = False


GAMES = {
    "mexican": Game(range(2, 4), 1, {"hand": 8, "cambio": True, "opening_round": True}),
    "anglo": Game(range(2, 3), 1, {"stakes": "double", "faces": "french", "cut_for_deal": True}),
    "paco": Game(range(2, 13), 5, {"cambio": True, "identical_sets": True, "stakes": "pay_cards"}, adds_packs=True),
    "navajo": Game(range(2, 8), 2, {"claims": True, "faces": "french", "clockwise": True}),
}
