"""The end of a look at a shared table: the move that Done would make, and the list of cards to be told of."""

from itertools import takewhile

from conquian_game.rules.cards import Card
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.wants import wants
from conquian_game.table.description import Want
from conquian_game.table.hot_seat import Looking
from conquian_game.table.stages import Deciding, Pausing, Settled, Turning
from conquian_game.table.state import State


def chosen_move(state: State) -> Move | None:
    """Returns the legal move that the person has made ready, or None."""
    match state.stage:
        case Settled(move=move):
            return move
        case Deciding(draft) if draft.goes_out or draft.discard is not None:
            move = draft.move(draft.discard)
            return None if draft.view.refusal(move) else move
    return None


def only_looks(state: State) -> bool:
    """Returns whether a person has their hand open with nothing to decide: at the opening, or in a pause."""
    waits = isinstance(state.stage, Turning) or (isinstance(state.stage, Pausing) and state.hot_seat.paused)
    return waits and state.hot_seat.looking is Looking.OPEN


def may_finish(state: State) -> bool:
    return only_looks(state) or chosen_move(state) is not None


def unticked(state: State) -> tuple[Card, ...]:
    """Returns the cards that the viewer has unticked. A take changes the hand, so its list begins all ticked."""
    if isinstance(state.stage, Deciding):
        return state.stage.draft.unticked
    return state.told.unticked.get(state.viewer, ())


def wish_list(state: State) -> tuple[Want, ...] | None:
    """Returns the viewer's list, or None if the look is not at its end, or no card can come to this hand."""
    view = state.view
    if view is None or not may_finish(state) or state.position.phase is Phase.CAMBIO:
        return None
    move = chosen_move(state)
    take = move if move and move.kind == "take" else None
    if take and take.card is None:
        return None
    if move is None and _centre_may_come(state):
        view = view._replace(position=view.position._replace(centre=""))
    left_out = unticked(state)
    return tuple(Want(card, wins, ticked=card not in left_out) for card, wins in wants(view, take).items())


def _centre_may_come(state: State) -> bool:
    """Returns whether the centre card is still face down, or has yet to reach the viewer."""
    if state.told.unturned:
        return True
    events = takewhile(lambda event: event.kind not in ("turned", "took"), reversed(state.position.events))
    return not any(event.seat == state.viewer and event.kind != "allowed" for event in events)
