"""A match: who sits where, the deal in progress and the score."""

import os
import re
import zlib
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Annotated, NamedTuple, TypeAlias

from conquian_game.match.score import Score
from conquian_game.match.scoring import total
from conquian_game.match.shuffle import deal_number, dealer_of, deck_of, roll
from conquian_game.match.visit import TRAVELLER, Visit
from conquian_game.rules.cards import Card, place_among, without
from conquian_game.rules.deal import Deal
from conquian_game.rules.moves import Move
from conquian_game.rules.ruleset import Rules
from conquian_game.rules.stakes import Ledger, cut_for_deal, next_dealer, settle

DAILY_DEALS = 3


def new_id() -> str:
    return os.urandom(8).hex()


def parse_person_id(text: str) -> str:
    """Returns `text` if it is a valid id. An id is used as a file name, so it may hold only plain characters."""
    if not re.fullmatch("([0-9a-z]{1,32}(-[0-9a-f]{8})?)?", text):
        raise ValueError(f"{text!r} is not a person's id")
    return text


def parse_day(text: str) -> str:
    if text and date.fromisoformat(text).isoformat() != text:
        raise ValueError(f"{text!r} is not a date such as 2026-12-24")
    return text


PersonId: TypeAlias = Annotated[str, parse_person_id]
Day: TypeAlias = Annotated[str, parse_day]


class Seat(NamedTuple):
    name: str
    level: str | None = None  # a bot's name; None for a person
    portrait: str = ""  # `cast.portraits_of` finds one for a seat that has none
    person: PersonId = ""  # empty for a character, and in files from before people had ids


@dataclass(frozen=True)
class Setup:
    rules: Rules
    seats: tuple[Seat, ...]
    open_hands: bool = False
    target: int | None = None  # the number of won deals that ends the match; None for an open-ended match
    challenge: str = ""  # for a match of the tour, which one it is
    day: Day = ""  # for a daily deal, its ISO date
    visit: Visit | None = None  # the terms of a match of the tour; None in one begun with version 1.1

    @property
    def people(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.level is None]

    @property
    def is_personal(self) -> bool:
        """Returns whether the match counts toward the tour or the daily deal of the person in the first seat."""
        return bool(self.challenge or self.day)

    def ends_after(self, wins: Sequence[int], points: Sequence[int]) -> bool:
        """Returns whether the match is over. `wins` is by seat, and `points` by finished deal."""
        if self.visit:
            return self.visit.ends_after(points)
        if self.day:
            return len(points) >= DAILY_DEALS
        return self.target is not None and max(wins) >= self.target

    def points_for(self, deal: Deal) -> int:
        """Returns what the person has scored in a deal of a visit, or 0 in any other match."""
        return total(self.visit.lines(deal.view(TRAVELLER))) if self.visit else 0


class Result(NamedTuple):
    """A Result is one deal's line on the score sheet."""

    number: int | None
    winner: int | None
    ledger: Ledger  # the ledger after the deal
    points: int = 0  # what the person scored, in a visit


@dataclass(frozen=True)
class Told:
    """A Told is what the people at a shared table have told it in this deal, which no move records."""

    unticked: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # by seat, the cards not to stop for
    ready: tuple[int, ...] = ()  # the seats that have seen their hand since the cambio
    unturned: bool = False  # the rules have turned the centre card, but its turner has not
    gifts: dict[int, Card] = field(default_factory=dict)  # by seat, a cambio card chosen before the rules ask for it


@dataclass
class Match:
    setup: Setup
    deck: tuple[Card, ...]
    dealer: int
    number: int | None = None  # the number of the deal in progress; None for a stacked deck
    moves: list[Move] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)  # includes the deal on the table once it is over
    seed: int | None = None
    bot_seed: int = field(default_factory=lambda: roll(None))
    id: str = field(default_factory=new_id)
    practice: bool = False  # the cards are known beforehand, so the match stays out of the statistics
    helped: bool = False  # this deal had a hint or a take-back
    ended: bool = False  # the players closed an open-ended match
    cuts: tuple[tuple[Card, ...], ...] = ()  # each round of cutting for the first deal
    orders: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # by seat, the order of a person's hand
    past_orders: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # by move, the hand's order, for a take-back
    picked: Card | None = None  # the card chosen for the cambio, not yet confirmed
    told: Told = field(default_factory=Told)
    said: list[str] = field(default_factory=list)  # the lines that characters have said, so that none is repeated
    begun_at: datetime = field(default_factory=lambda: datetime.now().astimezone())
    deal: Deal = field(init=False)

    def __post_init__(self) -> None:
        self.deal = self.history()[-1]

    @classmethod
    def start(cls, setup: Setup, seed: int | None = None, number: int | None = None) -> "Match":
        """Returns a new match. A `seed` fixes all its deals; a `number` plays that deal again, for practice."""
        rules, practice = setup.rules, number is not None
        cuts: tuple[tuple[Card, ...], ...] = ()
        if number is None:
            dealer = roll(seed, "dealer") % rules.players
            if rules.cut_for_deal:
                shuffles = (deck_of(rules, roll(seed, "cut", attempt)) for attempt in range(1000))
                dealer, cuts = cut_for_deal(lambda: next(shuffles)[: rules.players])
            number = deal_number(rules, dealer, seed, 0)
        deck = deck_of(rules, number)
        return cls(setup, deck, dealer_of(rules, number), number, seed=seed, practice=practice, cuts=cuts)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def ledger(self) -> Ledger:
        return self.ledger_after(len(self.results))

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(result.points for result in self.results)

    @property
    def ordinal(self) -> int:
        """Returns how many deals came before the one on the table."""
        return len(self.results) - (self.deal.to_move is None)

    @property
    def over(self) -> bool:
        if self.practice:  # a practice match is a single deal
            return self.ended or self.deal.to_move is None
        return self.ended or self.setup.ends_after(self.wins(len(self.results)), self.points)

    @property
    def record_id(self) -> str:
        """Returns the id of the record of the finished deal on the table."""
        return record_id(self.id, len(self.results), self.deck, self.moves)

    def ledger_after(self, deals: int) -> Ledger:
        return self.results[deals - 1].ledger if deals else Ledger((0,) * self.rules.players)

    def wins(self, deals: int) -> list[int]:
        return wins_among(self.rules, self.results[:deals])

    def score(self, deals: int) -> Score:
        """Returns the score after the first `deals` deals."""
        tablas = sum(result.winner is None for result in self.results[:deals])
        return Score(deals, tuple(self.wins(deals)), tablas, self.ledger_after(deals), self.points[:deals])

    def dice_for(self, seat: int) -> int:
        """Returns the seed for a character's choices in the deal on the table."""
        return roll(self.bot_seed, self.ordinal, seat)

    def snapshot(self) -> "Match":
        """Returns a copy that later moves do not change."""
        still = copy(self)
        for name, value in vars(self).items():
            if isinstance(value, list | dict):
                setattr(still, name, copy(value))
        return still

    def history(self) -> list[Deal]:
        """Returns the deal on the table as it was before each move, and as it is now."""
        deals = [Deal.start(self.rules, self.deck, self.dealer)]
        for move in self.moves:
            deals.append(deals[-1].play(move))
        return deals

    def held(self, seat: int) -> tuple[Card, ...]:
        return in_owners_order(self.deal.hands[seat], self.orders.get(seat, ()))

    def play(self, move: Move) -> None:
        seat = self.deal.to_move
        after = self.deal.play(move)
        if seat is not None and self.setup.people == [seat] and move.kind in ("cambio", "take"):
            self.past_orders[len(self.moves)] = self.held(seat)
        self.deal = after
        self.moves.append(move)
        self.picked = None
        self.told = replace(self.told, unturned=False)
        if self.deal.to_move is None:
            ledger = settle(self.ledger, after.position)
            self.results.append(Result(self.number, after.winner, ledger, self.setup.points_for(after)))

    def next_deal(self) -> None:
        self.dealer = next_dealer(self.rules, self.dealer, self.deal.winner)
        self.number = deal_number(self.rules, self.dealer, self.seed, len(self.results))
        self.deck = deck_of(self.rules, self.number)
        self.moves = []
        self.orders = {}
        self.past_orders = {}
        self.told = Told()
        self.cuts = ()
        self.helped = False
        self.deal = Deal.start(self.rules, self.deck, self.dealer)

    def can_take_back(self) -> bool:
        """Returns whether a move can be taken back: only by a lone person, and only while the deal is undecided."""
        return len(self.setup.people) == 1 and self.deal.to_move is not None and self._last_decision() is not None

    def take_back(self) -> None:
        if not self.can_take_back():
            return
        del self.moves[self._last_decision() :]
        self.deal = self.history()[-1]
        self.helped = True
        self.picked = None
        for at in sorted(self.past_orders, reverse=True):  # latest first, so that the earliest order is the one kept
            if at >= len(self.moves):
                self.orders[self.setup.people[0]] = self.past_orders.pop(at)

    def rewind(self, deal: Deal) -> None:
        """Goes back to `deal`, an earlier point of the undecided deal on the table."""
        del self.moves[self.history().index(deal) :]
        self.deal = deal

    def _last_decision(self) -> int | None:
        """Returns the index of the person's last real choice, since taking back an only move would change nothing."""
        people = self.setup.people
        for at, deal in reversed(list(enumerate(self.history()[:-1]))):
            if deal.to_move in people and len(deal.legal_moves()) > 1:
                return at
        return None


def record_id(match_id: str, deals: int, deck: Iterable[object], moves: Iterable[object]) -> str:
    """Returns a record's id. It is the same however often the deal is saved, so that the deal never counts twice."""
    played = " ".join(map(str, (*deck, *moves)))  # a match restored from a backup may play out differently
    return f"{match_id}-{deals:04}-{zlib.crc32(played.encode(errors='replace')):08x}"


def wins_among(rules: Rules, results: Sequence[Result]) -> list[int]:
    """Returns how many deals each seat has won. Partners share their wins."""
    winners = [result.winner for result in results if result.winner is not None]
    return [sum(rules.same_side(seat, won) for won in winners) for seat in range(rules.players)]


def in_owners_order(hand: Sequence[Card], order: Sequence[Card]) -> tuple[Card, ...]:
    """Returns the hand as its owner last arranged it, with any new card in its place."""
    cards = list(without(order, without(order, hand)))
    for new in without(hand, order):
        cards.insert(place_among(cards, new) if order else len(cards), new)
    return tuple(cards)
