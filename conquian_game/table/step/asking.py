"""Who decides next, and whether the table needs to ask them."""

from dataclasses import replace
from typing import NamedTuple

from conquian_game.rules.moves import ALLOW, PASS, Move
from conquian_game.rules.position import Phase
from conquian_game.settings import Settings
from conquian_game.table import pacing, stops
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.stages import Answering, Ended, Pausing
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import looking


class Unasked(NamedTuple):
    move: Move
    pause: float


def unasked_answer(state: State) -> Unasked | None:
    """Returns the answer that the deciding person has given already or need not be asked for, or else None."""
    position = state.position
    hot_seat = state.hot_seat
    seat = position.to_move
    if seat is None or seat not in hot_seat.people:
        return None
    if state.mode.plays_itself and state.plan and seat not in hot_seat.waived:
        return Unasked(state.plan[0], pacing.AUTO_PASS)
    if seat in hot_seat.waived:
        move = ALLOW if position.phase is Phase.ASK else PASS
        brings_a_new_card = state.deal.play(move).position.dead != position.dead
        return Unasked(move, pacing.SECOND_THOUGHTS if hot_seat.several and brings_a_new_card else 0)
    if hot_seat.several:
        return None if stops.stops_for(state, seat) else Unasked(PASS, pacing.passing_for_someone(position))
    if state.deal.legal_moves() != [PASS]:
        return None
    if position.phase is Phase.CLAIM:
        return Unasked(PASS, pacing.before_computer(position, state.setup))
    pace = state.settings.pace
    only_goes_on = position.after_pass() == "offered"  # any other pass turns the stock
    return Unasked(PASS, pacing.AUTO_PASS) if pace == "choices" or (pace == "stock" and only_goes_on) else None


def ask(state: State, mover: int | None) -> Outcome:
    """Turns to whoever decides, now that the cards shown have caught up with the deal."""
    seat = state.position.to_move
    state = replace(state, refusal=None)
    if seat is None:
        return state.mode.conclude(replace(state, stage=Ended()))
    if state.hot_seat.handing_over or state.hot_seat.paused or not _person_is_needed(state):
        return Outcome(replace(state, stage=Pausing()))
    if state.hot_seat.several:
        state = _turn_to(replace(state, stage=Answering()), seat)
    else:
        state = replace(state, stage=looking.decision_for(state))
    if state.giving:  # a card that was selected while waiting would seem to be chosen
        state = replace(state, selected=())
    if seat == mover:  # no chime when the same player decides again
        return Outcome(state)
    return Outcome(state, (Cue(Happening.YOUR_TURN, seat),))


def reconsider(state: State, settings: Settings) -> Outcome:
    """Applies new settings, which may change whether a person is to be asked, and how."""
    asks_otherwise = state.hot_seat.several and settings.ask_everyone != state.settings.ask_everyone
    state = replace(state, settings=settings)
    needed = _person_is_needed(state)
    waits_for_nothing = isinstance(state.stage, Pausing) and needed and not state.hot_seat.paused
    if waits_for_nothing or (state.decision and (asks_otherwise or not needed)):
        return ask(looking.put_down(state), state.position.to_move)
    return Outcome(state)


def _person_is_needed(state: State) -> bool:
    return state.position.to_move in state.hot_seat.people and unasked_answer(state) is None


def _turn_to(state: State, seat: int) -> State:
    if stops.may_ask_to_look(state):  # everyone may see this question, so nobody is called to look
        return state
    state = looking.call(state, seat)
    return state if stops.has_secrets(state, seat) else looking.look(state)
