"""What the passing of time does."""

from dataclasses import replace

from conquian_game.table import pacing
from conquian_game.table.effects import Request
from conquian_game.table.stages import Busy, Ended, Pausing
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import asking, playing


def pass_time(state: State, seconds: float) -> Outcome:
    stage = state.stage
    if isinstance(stage, Busy):
        return Outcome(replace(state, stage=replace(stage, wait=stage.wait - seconds)))
    if isinstance(stage, Pausing) and not state.hot_seat.paused:
        waited = stage.waited + seconds
        return _hand_over(state, waited) if state.hot_seat.handing_over else _move_unasked(state, waited)
    if isinstance(stage, Ended) and state.deals_on_by_itself:
        waited = stage.waited + seconds
        if waited >= pacing.BETWEEN_DEALS:
            return Outcome(state, (Request.NEXT_DEAL,))
        return Outcome(replace(state, stage=replace(stage, waited=waited)))
    return Outcome(state)


def _hand_over(state: State, waited: float) -> Outcome:
    if waited >= pacing.hand_over(state.settings.speed):
        return asking.ask(state.with_hot_seat(handing_over=False), None)
    return Outcome(replace(state, stage=Pausing(waited)))


def _move_unasked(state: State, waited: float) -> Outcome:
    if answer := asking.unasked_answer(state):
        if waited >= answer.pause:
            return playing.play(state, answer.move)
    elif state.plan and waited >= pacing.before_computer(state.position, state.setup):
        return playing.play(replace(state, plan=state.plan[1:]), state.plan[0])
    return Outcome(replace(state, stage=Pausing(waited)))
