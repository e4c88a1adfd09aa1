"""The one function that changes the table."""

from dataclasses import replace
from typing import assert_never

from conquian_game.match.match import Setup
from conquian_game.settings import Settings
from conquian_game.table.effects import ChangeSetting, Request
from conquian_game.table.hot_seat import HotSeat
from conquian_game.table.intents import (
    Call,
    Choose,
    Command,
    Exit,
    Force,
    Handling,
    Intent,
    Lift,
    Look,
    Nudge,
    OpenLesson,
    OpenPuzzle,
    Put,
    Select,
    Sort,
    TickCard,
)
from conquian_game.table.news import (
    FromPhone,
    Hinted,
    Interrupted,
    NewDevice,
    NewPhones,
    News,
    NewSettings,
    Planned,
    SetOut,
    Tick,
)
from conquian_game.table.offers import offers
from conquian_game.table.stages import Aside, Busy, Dealing, Hinting
from conquian_game.table.state import Mode, Outcome, State
from conquian_game.table.step import (
    answering,
    asking,
    handling,
    looking,
    phoning,
    playing,
    sharing,
    showing,
    taking,
    waiting,
)
from conquian_game.table.tableau import Tableau


def start(setup: Setup, mode: Mode, settings: Settings, first: SetOut) -> Outcome:
    bare = Tableau.undealt(setup.rules, first.deal.position.dealer)
    hot_seat = HotSeat.of(setup)
    state = State(
        setup, mode, mode.settings(settings), hot_seat, first.deal, first.number, first.score, bare, Dealing(())
    )
    return step(state, first)


def step(state: State, intent: Intent | News) -> Outcome:
    """Returns the next state and its effects. Any intent may come at any stage; one that is not possible is ignored."""
    if isinstance(intent, News):
        outcome = _hear(state, intent)
        return outcome if outcome.state is state else _settle(outcome)
    if not _possible(state, intent):
        return Outcome(state)
    # Any intent ends a drag, so the lifted cards are released first.
    before = replace(state, lifted=())
    outcome = state.mode.vet(before, intent, _settle(_obey(before, intent)))
    return _settle(outcome)


def _possible(state: State, intent: Intent) -> bool:
    if isinstance(intent, Handling):
        tokens = (intent.token,) if isinstance(intent, Nudge) else intent.tokens
        return len(set(tokens)) == len(tokens) and set(tokens) <= set(state.within_reach)
    return any(offer.available and intent in (offer.intent, offer.twice) for offer in offers(state))


def _hear(state: State, news: News) -> Outcome:
    match news:
        case Tick(seconds):
            return waiting.pass_time(state, seconds)
        case Planned(move):
            return Outcome(replace(state, plan=(*state.plan, move)))
        case Hinted(hint) if isinstance(state.stage, Hinting):
            return Outcome(replace(state, stage=replace(state.stage, hint=hint)))
        case NewSettings(settings):
            return asking.reconsider(state, state.mode.settings(settings))
        case NewDevice(device):
            return Outcome(replace(state, device=device))
        case Interrupted():
            return Outcome(looking.cover(state))
        case NewPhones(phones):
            return phoning.take_up(state, phones)
        case FromPhone():
            return phoning.hear(state, news)
        case SetOut():
            return showing.set_out(state, news)
    return Outcome(state)


def _obey(state: State, intent: Intent) -> Outcome:
    match intent:
        case Select(tokens):
            return handling.select(state, tokens)
        case Lift(tokens):
            return handling.lift(state, tokens)
        case Put(tokens, place):
            return handling.put(state, tokens, place)
        case Nudge(token, by):
            return handling.nudge(state, token, by)
        case Sort(order):
            return handling.sort(state, order)
        case Choose(index):
            return taking.choose(state, index)
        case Force(seat):
            return answering.force(state, seat)
        case Call(seat):
            return Outcome(looking.call(state, seat))
        case Look():
            return Outcome(looking.look(state))
        case TickCard(card):
            return sharing.tick(state, card)
        case Exit() | OpenLesson() | OpenPuzzle():
            return Outcome(state, (intent,))
        case Command():
            return _command(state, intent)


def _command(state: State, command: Command) -> Outcome:
    match command:
        case Command.PASS:
            return answering.pass_(state)
        case Command.PASS_ANYWAY:
            return answering.let_go(state)
        case Command.TAKE:
            return taking.take(state)
        case Command.LAY_SELECTED:
            return taking.lay_selected(state)
        case Command.GO_OUT:
            return taking.lay_all(state)
        case Command.GIVE:
            return answering.give(state)
        case Command.UNDO:
            return taking.undo(state)
        case Command.PUT_BACK:
            return taking.put_back(state)
        case Command.DONE:
            return sharing.finish_the_look(state)
        case Command.TURN:
            return sharing.turn(state)
        case Command.COVER:
            return Outcome(looking.cover(state))
        case Command.AFTER_ALL:
            return sharing.want_it_after_all(state, state.viewer)
        case Command.UNDO_ANSWER:
            return sharing.undo_the_answer(state)
        case Command.PAUSE:
            return sharing.pause(state)
        case Command.RESUME:
            return sharing.resume(state)
        case Command.HINT:
            return answering.ask_for_hint(state)
        case Command.PLAY_HINT:
            return answering.play_hint(state)
        case Command.TAKE_BACK:
            return Outcome(state, (Request.TAKE_BACK,))
        case Command.TOGGLE_LOG:
            return Outcome(state, (ChangeSetting("show_log", not state.settings.show_log),))
        case Command.TOGGLE_DEAD:
            return Outcome(state, (ChangeSetting("show_dead", not state.settings.show_dead),))
        case Command.DISMISS:
            return Outcome(state.dismissed())
        case Command.CANCEL:
            return _cancel(state)
        case Command.SKIP:
            return showing.skip(state)
        case Command.TURN_STOCK:
            return showing.turn_stock(state)
        case Command.NEXT_DEAL:
            return Outcome(state, (Request.NEXT_DEAL,))
        case Command.END_MATCH:
            return Outcome(state, (Request.END_MATCH, Exit.FINALE))
        case Command.LEAVE_DEAL:
            return Outcome(state, (Request.END_MATCH, Exit.BACK))
        case Command.RELEASE:  # the cards are released already
            return Outcome(state)
    assert_never(command)


def _cancel(state: State) -> Outcome:
    if state.selected:
        return Outcome(replace(state, selected=()))
    if isinstance(state.stage, Aside):
        return Outcome(state.dismissed())
    return Outcome(state.dismissed(), (Exit.MENU,))


def _settle(outcome: Outcome) -> Outcome:
    """Carries out all that follows automatically, up to the next wait."""
    while True:
        state = outcome.state
        if isinstance(state.stage, Busy) and state.stage.wait <= 0:
            outcome = outcome.then(showing.next_beat)
        elif state.draft and state.draft.goes_out and not state.hot_seat.several:
            outcome = outcome.then(playing.go_out)
        else:
            return Outcome(handling.let_go_of_what_left(state), outcome.effects)
