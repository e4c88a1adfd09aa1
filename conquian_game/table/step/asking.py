"""Who decides next, and whether the table needs to ask them."""

from dataclasses import replace
from typing import NamedTuple

from conquian_game.rules.moves import PASS, Move
from conquian_game.rules.position import Phase
from conquian_game.settings import Settings
from conquian_game.table import pacing, stops
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.hot_seat import Looking
from conquian_game.table.stages import Answering, Awaiting, Ended, Pausing, Turning
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import looking


class Unasked(NamedTuple):
    move: Move
    pause: float


def unasked_answer(state: State) -> Unasked | None:
    """Returns the answer that the deciding person need not be asked for, or else None."""
    position = state.position
    seat = position.to_move
    if seat is None or seat not in state.hot_seat.people:
        return None
    if state.mode.plays_itself and state.plan:
        return Unasked(state.plan[0], pacing.AUTO_PASS)
    if position.phase is Phase.CAMBIO and seat in state.told.gifts:
        return Unasked(Move("cambio", state.told.gifts[seat]), 0)
    if state.hot_seat.several:
        return None if stops.needs_a_look(state, seat) or stops.may_force(state) else Unasked(PASS, 0)
    if state.deal.legal_moves() != [PASS]:
        return None
    if position.phase is Phase.CLAIM:
        return Unasked(PASS, pacing.before_computer(position, state.setup))
    pace = state.settings.pace
    only_goes_on = position.after_pass() == "offered"  # any other pass turns the stock
    # Only a discard waits. With no marks, though, a run that stopped only at a usable card would mark it.
    runs_on = state.settings.mark_usable and position.turned
    unasked = pace == "choices" or (pace == "stock" and (only_goes_on or runs_on))
    return Unasked(PASS, pacing.before_passing(position)) if unasked else None


def ask(state: State, mover: int | None) -> Outcome:
    """Turns to whoever decides, now that the cards shown have caught up with the deal."""
    seat = state.position.to_move
    state = replace(state, refusal=None)
    if seat is None:
        return state.mode.conclude(replace(state, stage=Ended()))
    if state.told.unturned and not state.hot_seat.paused:
        return _before_turning(state, seat)
    if state.hot_seat.paused or not _person_is_needed(state):
        return Outcome(replace(state, stage=Pausing()))
    if state.hot_seat.looking is not Looking.NOBODY and state.viewer != seat and state.position.phase is Phase.CAMBIO:
        return Outcome(replace(state, stage=Turning()))  # the last to give is looking at what they get
    if state.hot_seat.several:
        return Outcome(_turn_to(replace(state, stage=Answering()), seat), (Cue(Happening.YOUR_TURN, seat),))
    state = replace(state, stage=looking.decision_for(state))
    if state.position.phase in (Phase.CAMBIO, Phase.FORCED):  # a card selected while waiting would seem to be chosen
        state = replace(state, selected=())
    if seat == mover:  # no chime when the same player decides again
        return Outcome(state)
    return Outcome(state, (Cue(Happening.YOUR_TURN, seat),))


def reconsider(state: State, settings: Settings) -> Outcome:
    """Applies new settings, which may change whether a lone person is to be asked."""
    state = replace(state, settings=settings)
    if state.hot_seat.several:
        return Outcome(state)
    needed = _person_is_needed(state)
    waits_for_nothing = isinstance(state.stage, Pausing) and needed and not state.hot_seat.paused
    if waits_for_nothing or (state.decision and not needed):
        return ask(state, state.position.to_move)
    return Outcome(state)


def _person_is_needed(state: State) -> bool:
    return state.position.to_move in state.hot_seat.people and unasked_answer(state) is None


def _before_turning(state: State, turner: int) -> Outcome:
    turning = replace(state, stage=Turning())
    if state.hot_seat.looking is not Looking.NOBODY:  # the last to choose in the cambio is looking still
        return Outcome(turning)
    if waiting := stops.yet_to_look(state):
        return Outcome(looking.call(turning, waiting[0]), (Cue(Happening.YOUR_TURN, waiting[0]),))
    return Outcome(turning if turner in state.hot_seat.people else replace(state, stage=Pausing()))


def _turn_to(state: State, seat: int) -> State:
    slip = state.slip
    if slip and slip.by in state.phones.seats and state.position.phase in (Phase.OFFER, Phase.CLAIM):
        # An answer from a phone may hide a take, which must not be made after hearing who else wants the card.
        state = replace(state, slip=None if stops.needs_a_look(state, seat) else slip)
    if seat in state.phones.seats:
        return replace(state, stage=Awaiting())
    if not stops.needs_a_look(state, seat):  # it is only a question of forcing, which everyone may see
        return state
    if state.hot_seat.in_the_open and (win := stops.winning_take(state, seat)):
        return replace(state, stage=Answering(win))
    state = looking.call(state, seat)
    return state if stops.has_secrets(state, seat) else looking.look(state)
