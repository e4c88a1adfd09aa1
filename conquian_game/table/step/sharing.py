"""What only a table of several people does: handing over after an answer, undoing a slip, and pausing."""

from collections.abc import Sequence
from dataclasses import replace

from conquian_game.table.effects import Rewind
from conquian_game.table.stages import Pausing, Showing
from conquian_game.table.state import Outcome, Slip, State
from conquian_game.table.step import asking, looking, playing


def before_answering(state: State, seats: Sequence[int]) -> State:
    """Covers the hand, and remembers the table so that the answer can be undone."""
    state = looking.put_down(state)
    slip = Slip(state.deal, state.tableau, state.hot_seat, by=seats[0] if len(seats) == 1 else None, earlier=state.slip)
    return replace(state, slip=slip).with_hot_seat(handing_over=True)


def undo_the_answer(state: State) -> Outcome:
    assert state.slip
    deal, tableau, hot_seat, _by, earlier = state.slip
    state = replace(state, deal=deal, tableau=tableau, hot_seat=hot_seat, slip=earlier, stage=Showing(()), selected=())
    return Outcome(state, (Rewind(deal),)).then(playing.save).then(playing.plan_afresh)


def pause(state: State) -> Outcome:
    return Outcome(state.with_hot_seat(paused=True))


def resume(state: State) -> Outcome:
    state = looking.put_down(state).with_hot_seat(paused=False, handing_over=True)
    return asking.ask(state, None) if isinstance(state.stage, Pausing) else Outcome(state)
