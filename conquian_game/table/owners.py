"""What a person may do with their own controller, at a table of several people."""

from conquian_game.table.hot_seat import Looking
from conquian_game.table.intents import Call, Command, Exit, Intent
from conquian_game.table.state import State


def acting(state: State) -> tuple[int, ...]:
    """Returns the seats of the people who may act now."""
    hot_seat = state.hot_seat
    if hot_seat.looking is not Looking.NOBODY and not state.tableau.finished:
        return (state.viewer,)
    if state.decision is None or state.position.to_move is None:
        return hot_seat.people
    return (state.position.to_move,)


def may(state: State, seats: tuple[int, ...], intent: Intent) -> bool:
    match intent:
        case Exit.MENU | Command.PAUSE:
            return True
        case Call(called):
            return called in seats
        case Command.UNDO_ANSWER:
            return state.slip is not None and state.slip.by in seats
    return not set(seats).isdisjoint(acting(state))
