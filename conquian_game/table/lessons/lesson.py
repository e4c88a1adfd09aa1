"""What a lesson is made of. Cards are written as codes with spaces between, and moves as move text."""

from enum import Enum, auto
from typing import NamedTuple

from conquian_game.match.match import Match, Setup
from conquian_game.match.shuffle import stacked_deck
from conquian_game.progress.household import seats_for
from conquian_game.rules.cards import by_suit, without
from conquian_game.rules.moves import Move
from conquian_game.rules.ruleset import Rules
from conquian_game.words.devices import ByDevice

PUPIL = 0
TEACHER = 1


class Goal(Enum):
    TAKE = auto()
    GIVE = auto()
    PASS = auto()
    FORCE = auto()
    READ = auto()
    # These goals are to try something forbidden, and are met when the rules refuse it.
    TRY_MELD = auto()
    TRY_HAND = auto()
    TRY_SEAT = auto()


class Task(NamedTuple):
    """A Task is a lesson's step. Its text may use {name} (the teacher), {card} (the centre), and rank and key names."""

    goal: Goal
    say: str
    do: str | ByDevice = ""
    cards: str = ""  # the cards to be lit and moved
    spare: str = ""  # any one of these may be discarded or given
    then: str = ""  # said in place of `say` once only the discard is left
    why: str = ""  # the answer to any other legal move
    shown: str = ""  # cards pictured on the pupil's table, captioned by suit if those differ, or else by rank
    reply: tuple[str, ...] = ()  # the teacher's moves, up to the pupil's next decision


class Lesson(NamedTuple):
    id: str
    title: str
    summary: str
    emblem: str  # the cards shown in the list
    hands: tuple[str, str]
    stock: str  # the top of the stock, top card first
    tasks: tuple[Task, ...]
    played: tuple[str, ...] = ()  # the moves already made when the lesson begins
    bottom: str = ""  # the end of the stock

    def match(self) -> Match:
        rules = Rules.preset("mexican", cambio=self.tasks[0].goal is Goal.GIVE)
        deck = stacked_deck(rules, [hand.split() for hand in self.hands], self.stock.split(), TEACHER)
        deck = (*without(deck, self.bottom.split()), *self.bottom.split())
        setup = Setup(rules, seats_for([None, "normal"]))
        match = Match(setup, deck, TEACHER, moves=list(map(Move.parse, self.played)), practice=True)
        match.orders[PUPIL] = tuple(sorted(match.deal.hands[PUPIL], key=by_suit))
        return match
