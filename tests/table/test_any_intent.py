"""Any intent at any stage, in every mode: no card is lost, there is a way forward, and nothing hidden is described."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from conquian_game.bots.advice import Advice, Evidence, Why
from conquian_game.match.match import Match, Seat, Setup
from conquian_game.progress.puzzles import puzzles
from conquian_game.rules.cards import PACK
from conquian_game.rules.deal import Deal
from conquian_game.rules.position import Event
from conquian_game.rules.ruleset import GAMES, Rules
from conquian_game.rules.view import View
from conquian_game.settings import CHOICES
from conquian_game.table import closing, intents
from conquian_game.table.describe import describe
from conquian_game.table.intents import AtCentre, AtFelt, AtHand, Command, Exit, Put
from conquian_game.table.lessons import vetting
from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import TEACHER, Goal
from conquian_game.table.modes.lesson import LessonMode
from conquian_game.table.modes.match import MatchMode
from conquian_game.table.modes.practice import TRY_AGAIN
from conquian_game.table.modes.puzzle import PuzzleMode
from conquian_game.table.news import Interrupted, NewSettings
from conquian_game.table.offer import Emphasis, Id, Role
from conquian_game.table.puzzles.attempt import Attempt
from conquian_game.table.stages import Awaiting, Ended, Stage
from conquian_game.table.state import State
from conquian_game.table.step import step
from tests.bots.samples import reshuffled
from tests.rules.strategies import chances, rule_sets, seeded
from tests.table.sitting import Sitting, facing_an_empty_hand, sit
from tools.drive.deals import PEOPLE
from tools.drive.table_checks import check_covered, check_table

ENDING_THE_MATCH = (Command.END_MATCH, Command.LEAVE_DEAL)  # the window closes the table after these
PLAIN_VALUES = (str, int, Event, Rules)
VISITED = Counter()  # stages, so that a run that got nowhere does not pass


def any_intent(state, chance):
    """Well formed, but chosen with no regard for the stage, and often for cards and places that are not there."""
    pool = state.within_reach if state.within_reach and chance.random() < 0.85 else range(-2, 60)
    tokens = tuple(chance.choices(pool, k=chance.choice((0, 1, 1, 1, 2, 3))))
    number = chance.randrange(-1, 4)
    target = chance.choice(
        [AtHand(), AtHand(number), intents.AtMeld(number), AtFelt(), AtCentre(), intents.AtSeat(number)]
    )
    commands = [command for command in (*Command, *Exit) if command not in ENDING_THE_MATCH]
    return chance.choice(
        [
            intents.Select(tokens),
            intents.Lift(tokens),
            Put(tokens, target),
            Put(tokens, target),
            intents.Nudge(chance.choice(pool), number),
            intents.Sort(chance.choice(("suit", "rank", "colour"))),
            intents.Choose(number),
            intents.Force(number),
            intents.Call(number),
            intents.Look(number),
            intents.TickCard(chance.choice(PACK)),
            chance.choice(commands),
            chance.choice(commands),
        ]
    )


@cache
def opener(kind):
    """The function that lists what a value of this type holds, or None if it is plain."""
    if issubclass(kind, PLAIN_VALUES):
        return None
    if issubclass(kind, (tuple, list, frozenset)):
        return iter
    if dataclasses.is_dataclass(kind):
        names = [field.name for field in dataclasses.fields(kind)]
        return lambda value: [getattr(value, name) for name in names]
    return kind.items if issubclass(kind, Mapping) else None


def kinds_within(value):
    """The type of everything that can be reached from it."""
    values = [value]
    for value in values:
        if contents := opener(type(value)):
            values += contents(value)
    return set(map(type, values))


def answer(table):
    """Press whatever leads on, as a player would who wants only to get the decision over with."""
    state = table.state
    if state.hot_seat.paused and state.hot_seat.in_the_open and state.position.to_move is not None:
        return table.send(Command.RESUME)
    if state.open_win:
        return table.press(Id.TAKE)
    onward = (Id.DONE, Id.TURN, Id.PASS_ANYWAY, Id.DISMISS, Id.PUT_BACK, Id.NEXT, Id.GIVE, Id.DISCARD, Id.PASS)
    for id in (*onward, Id.UNCOVER):
        if (offer := table.offer(id)) and offer.valid and offer.role is not Role.UNSEEN:
            return table.send(offer.intent)
    if state.selected:
        return table.send(Command.CANCEL)
    return table.press((Id.CARD, state.hand[0]))


def do_the_task(table):
    task = table.state.mode.task
    table.send(Command.PUT_BACK)
    allowed = [move for move in table.state.deal.legal_moves() if not vetting.objection_to_move(task, move)]
    match task.goal:
        case Goal.TAKE:
            draft = table.state.draft
            drafts = {move: draft.arranging(draft.melds_for(move.melds, table.state.hand)) for move in allowed}
            table.take(next(move for move in allowed if not vetting.strays(task, drafts[move])))
        case Goal.GIVE:
            table.put(allowed[0].card, AtCentre())
            table.press(Id.GIVE)
        case Goal.PASS:
            table.send(Command.PASS)
        case Goal.FORCE:
            table.send(intents.Force(TEACHER))


class AnyIntent(RuleBasedStateMachine):
    checked = searched = None  # many intents change nothing, and the same state need not be checked again

    @rule(chance=chances)
    def try_anything(self, chance):
        for _ in range(4):
            self.table.send(any_intent(self.table.state, chance))
            self.all_is_well()

    @rule(chance=chances)
    def take_up_offers(self, chance):
        for _ in range(4):
            offers = [offer for offer in self.table.seen.offers if offer.intent not in ENDING_THE_MATCH]
            role = chance.choice(sorted({offer.role.name for offer in offers}))
            offer = chance.choice([offer for offer in offers if offer.role.name == role])
            self.table.send(chance.choice([intent for intent in (offer.intent, offer.twice, offer.lift) if intent]))
            self.all_is_well()

    @rule(seconds=st.sampled_from([0.05, 0.3, 1, 5]))
    def wait(self, seconds):
        self.table.tick(seconds)

    @rule(pace=st.sampled_from(CHOICES["pace"]), marks=st.booleans())
    def change_the_settings(self, pace, marks):
        settings = replace(self.table.state.settings, pace=pace, mark_usable=marks)
        self.table.send(Interrupted(), NewSettings(settings))
        check_covered(self.table.state)

    @invariant()
    def all_is_well(self):
        state, seen = self.table.state, self.table.seen
        VISITED[type(state.stage)] += 1
        if state is self.checked:
            return
        self.checked = state
        check_table(state, seen)
        assert seen == describe(state), "the session's description is out of date"
        assert state.deal == self.table.match.deal
        if state.mode.saved and self.table.saved:
            assert self.table.saved[-1].moves == self.table.match.moves, "a move was not saved"

    @invariant()
    def a_button_that_would_refuse_never_looks_ready(self):
        state = replace(self.table.state, refusal=None)
        for offer in self.table.seen.offers:
            if offer.role is Role.ANSWER and offer.available and offer.emphasis in (Emphasis.MAIN, Emphasis.BOLD):
                must_give_nothing_away = offer.id is Id.TAKE and not state.settings.mark_usable
                assert must_give_nothing_away or not step(state, offer.intent).state.refusal, offer

    @invariant()
    def nothing_hidden_is_described(self):
        state, seen = self.table.state, self.table.seen
        if state is self.searched:
            return
        self.searched = state
        assert kinds_within(seen).isdisjoint({Deal, View, Match, State})
        if state.hot_seat.open_hands or isinstance(state.stage, Ended):  # the story tells where every card was
            return
        deal = reshuffled(state.deal, state.viewer if state.view else -1, Random(0))
        if closing.foreseen(state):  # the viewer has given, and sees the one card that is coming
            giver = state.setup.rules.others(state.viewer)[-1]
            deal = replace(deal, gifts=(*deal.gifts[:giver], state.deal.gifts[giver], *deal.gifts[giver + 1 :]))
        assert describe(replace(state, deal=deal, plan=(), orders={}, picked=None, kept=None)) == seen


class InAMatch(AnyIntent):
    @initialize(rules=st.sampled_from(list(GAMES)).flatmap(rule_sets), chance=chances)
    def sit_down(self, rules, chance):
        levels = chance.choices([None, "greedy"], chance.choice([(1, 0), (1, 1), (0, 1), (0, 1)]), k=rules.players)
        levels[0] = None if chance.random() < 0.9 else "greedy"
        setup = Setup(rules, tuple(map(Seat, PEOPLE, levels)), open_hands=chance.random() < 0.2)
        match = Match.start(setup, chance.randrange(10**6))
        match.bot_seed = 1
        for _ in range(chance.choice((0, 4, 10, 20)) * rules.players):
            if moves := match.deal.legal_moves():
                match.play(chance.choice(moves))
        mode = chance.choice([MatchMode(), MatchMode(), TRY_AGAIN])
        self.table = Sitting(match, mode, settled=bool(setup.people) and chance.random() < 0.5)

    @rule(chance=chances)
    def come_to_a_take(self, chance):
        """Left to chance, few cards would ever be laid."""
        for _ in range(chance.randrange(12)):
            self.there_is_a_way_forward()
            if self.table.state.draft and self.table.state.draft.view.lays():
                self.table.send(Command.TAKE)
                return

    @rule()
    def there_is_a_way_forward(self):
        table = self.table
        before = table.state.deal
        for _ in range(100):
            all_done = isinstance(table.state.stage, Ended) and table.state.mode is TRY_AGAIN
            if all_done or table.state.deal is not before:
                break
            if table.waiting:
                answer(table)
            else:
                table.tick(2)
        else:
            raise AssertionError("the deal cannot be moved on")
        if table.state.hot_seat.people:
            table.settle()


class AtAWarning(InAMatch):
    @initialize()
    def sit_down(self):
        self.table = facing_an_empty_hand()
        self.table.send(intents.Force(1))


class AtAChoiceOfTakes(InAMatch):
    @initialize()
    def sit_down(self):
        self.table = sit("4c 6c 7c 5b 5e 12o 1b 11b", "5c", other="")
        self.table.send(Command.TAKE)


class AtAHint(InAMatch):
    @initialize()
    def sit_down(self):
        self.table = sit()
        self.table.send(Command.HINT)


class InALesson(AnyIntent):
    @initialize(lesson=st.sampled_from(LESSONS))
    def sit_down(self, lesson):
        self.table = Sitting(lesson.match(), LessonMode(lesson), settled=False)

    @rule()
    def there_is_a_way_forward(self):
        self.table.settle()
        mode = self.table.state.mode
        if mode.done:
            assert self.table.offer(Id.PLAY)
        else:
            do_the_task(self.table)
            assert self.table.state.mode.at == mode.at + 1


class InAPuzzle(AnyIntent):
    @initialize(id=st.sampled_from(list(puzzles())))
    def sit_down(self, id):
        puzzle = puzzles()[id]
        self.table = Sitting(puzzle.match(Seat("Ana")), PuzzleMode(Attempt(puzzle), None, None), settled=False)

    @rule(chance=chances)
    def make_any_move(self, chance):
        self.table.settle()
        if self.table.state.deciding:
            self.table.send(Command.DISMISS, Command.PUT_BACK)
            self.table.take(chance.choice(self.table.state.deal.legal_moves()))

    @rule()
    def the_answer_is_always_to_be_had(self):
        self.table.settle()
        self.table.send(Command.HINT, Command.HINT)
        self.table.settle()
        assert self.table.offer(Id.NEXT)


@pytest.fixture(autouse=True)
def quick_hints(monkeypatch):
    """Expert's own would take most of the time."""

    def first_move(view, seed):
        return Advice(view.legal_moves()[0], view.legal_moves()[-1], Evidence(Why.CLOSE), view.position.centre)

    monkeypatch.setattr("conquian_game.table.session.hint", first_move)


@pytest.mark.long
def test_in_a_match():
    VISITED.clear()
    run_state_machine_as_test(InAMatch, settings=seeded(48))
    for too_rare_to_leave_to_chance in (AtAWarning, AtAChoiceOfTakes, AtAHint):
        run_state_machine_as_test(too_rare_to_leave_to_chance, settings=seeded(4))
    assert set(VISITED) == set(Stage.__args__) - {Awaiting}  # tests/phones does anything at that one


@pytest.mark.long
def test_in_a_puzzle():
    VISITED.clear()
    run_state_machine_as_test(InAPuzzle, settings=seeded(30))
    assert VISITED.total() > 1000


@pytest.mark.long
def test_in_a_lesson():
    VISITED.clear()
    run_state_machine_as_test(InALesson, settings=seeded(40))
    assert VISITED.total() > 2000
