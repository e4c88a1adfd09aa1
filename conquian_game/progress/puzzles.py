"""The puzzles of assets/puzzles.jsonl, the easiest first."""

import json
import zlib
from collections import Counter
from collections.abc import Container
from enum import StrEnum, auto
from functools import cache
from typing import Any, NamedTuple

from conquian_game.match.cast import computers_for
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.paths import ASSETS
from conquian_game.progress.facts import Fact, chosen
from conquian_game.progress.person import Person
from conquian_game.rules.cards import Card, Table, by_suit
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.ruleset import Rules
from conquian_game.rules.view import View

PUZZLES_FILE = ASSETS / "puzzles.jsonl"
STARS = 3


class Kind(StrEnum):
    GO_OUT = auto()
    BEST_WAIT = auto()
    ENDGAME = auto()


class Puzzle(NamedTuple):
    kind: Kind
    game: str
    options: dict[str, Any]
    deck: list[Card]
    dealer: int
    moves: list[str]  # the moves that lead to the puzzle's position
    answer: str
    number: int = 0  # the puzzle's number among those of its kind, from 1

    @property
    def id(self) -> str:
        """Returns an id made from the position, so that a puzzle stays solved if others are added or moved."""
        return f"{zlib.crc32(' '.join((self.kind, *self.deck, *self.moves)).encode()):08x}"

    @property
    def deal(self) -> Deal:
        deal = Deal.start(Rules.preset(self.game, **self.options), self.deck, self.dealer)
        for move in self.moves:
            deal = deal.play(Move.parse(move))
        return deal

    def match(self, person: Seat) -> Match:
        deal = self.deal
        seat = deal.to_move
        assert seat is not None
        (opponent,) = computers_for(["expert"], [person])
        seats = (person, opponent) if seat == 0 else (opponent, person)
        setup = Setup(deal.position.rules, seats, open_hands=self.kind is Kind.ENDGAME)
        match = Match(setup, tuple(self.deck), self.dealer, moves=list(map(Move.parse, self.moves)), practice=True)
        match.orders[seat] = tuple(sorted(deal.hands[seat], key=by_suit))
        return match


@cache
def puzzles() -> dict[str, Puzzle]:
    """Returns all the puzzles, by id."""
    found = []
    counts: Counter[Kind] = Counter()
    for line in PUZZLES_FILE.read_text("utf-8").splitlines():
        fields = json.loads(line)
        kind = Kind(fields.pop("kind"))
        counts[kind] += 1
        found.append(Puzzle(kind, **fields, number=counts[kind]))
    return {puzzle.id: puzzle for puzzle in found}


@cache
def view_of(id: str) -> View:
    """Returns the puzzle's position as its solver first sees it."""
    deal = puzzles()[id].deal
    assert deal.to_move is not None
    return deal.view(deal.to_move)


def stars_of(id: str) -> int:
    """Returns a puzzle's difficulty, from 1 to STARS. Each kind is in the order of tools.train.puzzles' estimate."""
    puzzle = puzzles()[id]
    return 1 + STARS * (puzzle.number - 1) // len(of_kind(puzzle.kind))


def cards_at_issue(id: str) -> tuple[Table, bool]:
    """Returns the solver's cards that a puzzle is about, as first seen, and whether those are melds or the hand."""
    view = view_of(id)
    if puzzles()[id].kind is Kind.GO_OUT or not view.hand:
        return view.table, True
    return (tuple(sorted(view.hand, key=by_suit)),), False


def of_kind(kind: Kind | None) -> list[str]:
    """Returns the ids of the puzzles of this kind, or of all puzzles if `kind` is None."""
    return [id for id, puzzle in puzzles().items() if kind in (None, puzzle.kind)]


def next_puzzle(solved: Container[str], kind: Kind | None = None, after: str | None = None) -> str | None:
    """Returns the id of the first unsolved puzzle, or None. The search starts past `after`, and wraps round."""
    ids = of_kind(kind)
    if after in ids:
        at = ids.index(after)
        ids = ids[at + 1 :] + ids[:at]
    return next((id for id in ids if id not in solved), None)


def opening(id: str, kind: Kind | None) -> list[Fact]:
    """Returns the facts to store when a puzzle is opened: its id, and the kind of puzzle to offer after it."""
    return chosen(puzzle=f"{id} {kind or ''}")


def puzzle_due(person: Person, kind: Kind | None = None) -> tuple[str | None, Kind | None]:
    """Returns the puzzle last opened, or the next if that one is solved, and the kind of puzzle to offer after it."""
    last, _space, following = person.choice("puzzle", "").partition(" ")
    kind = kind or next((one for one in Kind if one == following), None)
    solved = person.profile.puzzles
    if last in of_kind(kind) and last not in solved:
        return last, kind
    return next_puzzle(solved, kind, after=last), kind
