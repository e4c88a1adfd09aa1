"""The count at the end of a visit's deal: each line in turn, then the total, which then runs into the bar."""

from dataclasses import replace

from conquian_game.match.scoring import total
from conquian_game.table import pacing, points
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.stages import Act, Beat, Ended, Showing
from conquian_game.table.state import Outcome, State

RUN = 10  # the steps in which the total runs into the bar


def begin(state: State) -> State:
    lines = len(points.final_lines(state))
    each = min(pacing.EACH_LINE, pacing.ALL_LINES / max(1, lines))
    run = 0 if state.settings.reduced_motion else pacing.INTO_THE_BAR / RUN
    holds = [*[each] * lines, pacing.TOTAL, *[run] * (RUN - 1), 0]
    stage = Showing(tuple(Beat(Act.COUNT, hold) for hold in holds), wait=pacing.BEFORE_THE_COUNT)
    return replace(state, stage=stage, counted=0)


def count(state: State) -> Outcome:
    """Shows one more step."""
    assert state.counted is not None
    at, lines = state.counted, points.final_lines(state)
    state = replace(state, counted=at + 1)
    if at <= len(lines):
        causes = tuple(line.cause for line in lines[at : at + 1])  # none for the total
        return Outcome(state, (Cue(Happening.COUNTED, causes=causes, step=at),))
    cues = [Cue(Happening.BANKED)] if at == len(lines) + 1 and total(lines) else []
    return Outcome(state, (*cues, *([Cue(Happening.WIN)] if celebrates(state) else [])))


def share_banked(state: State) -> float:
    """Returns how much of the deal's total has run into the bar, from 0 to 1."""
    if state.counted is None:
        return 0
    return 1 if isinstance(state.stage, Ended) else max(0, state.counted - len(points.final_lines(state)) - 1) / RUN


def celebrates(state: State) -> bool:
    """Returns whether the count is done, and has reached the target. A vuelta plays on after that."""
    visit = points.visit_of(state)
    if share_banked(state) < 1:
        return False
    return visit.is_reached(state.shown_score.points) and not visit.is_reached(state.score.points)
