"""The end of a look at a shared table: the move that Done would make, and the list of cards to be told of."""

from collections.abc import Iterable

from conquian_game.rules.cards import Card
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Phase
from conquian_game.rules.view import View
from conquian_game.rules.wants import has_answered, partners, wants
from conquian_game.table.description import Want
from conquian_game.table.hot_seat import Looking
from conquian_game.table.stages import Deciding, Pausing, Settled, Turning
from conquian_game.table.state import Slip, State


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


def foreseen(state: State) -> View | None:
    """Returns the viewer's cards as the cambio will leave them. Whoever has given may see that, and it saves a look."""
    return state.deal.view_after_the_cambio(state.viewer) if only_looks(state) else None


def may_finish(state: State) -> bool:
    return only_looks(state) or chosen_move(state) is not None


def pass_to_undo(state: State, seat: int) -> Slip | None:
    """Returns the seat's pass of a card that they could take, if nobody else wanted it and it still lies there."""
    on_a_phone = (
        seat in state.phones.seats and state.hot_seat.in_the_open and isinstance(state.stage, Turning | Pausing)
    )
    if not ((on_a_phone or (seat == state.viewer and only_looks(state))) and state.told.unturned):
        return None
    own = (slip for slip in state.passes if slip.by == seat)
    return next((slip for slip in own if slip.deal.view(slip.by).lays()), None)


def unticked(state: State) -> set[Card]:
    """Returns the cards that the viewer has unticked, as the take that is ready would leave them."""
    cards = set(state.told.unticked.get(state.viewer, ()))
    if take := _take(state):
        assert state.draft
        return still_unticked(cards, state.draft.view, take) ^ state.draft.toggled
    return cards


def still_unticked(cards: Iterable[Card], view: View, take: Move) -> set[Card]:
    """Returns the cards that stay unticked after a take. One that it gives a new use is ticked again."""
    before, after = wants(view), wants(view, take)
    no_better = (card for card in cards if card in after and (before.get(card) or not after[card]))
    return {card for card in no_better if partners(view, card) == partners(view, card, take)}


def wish_list(state: State) -> tuple[Want, ...] | None:
    """Returns the viewer's list, or None if the look is not at its end, or no card can come to this hand."""
    view = foreseen(state) if state.position.phase is Phase.CAMBIO else state.view
    if view is None or not may_finish(state):
        return None
    take = _take(state)
    if take and take.card is None:
        return None
    if only_looks(state) and _centre_may_come(state):
        view = view._replace(position=view.position._replace(centre=""))
    left_out = unticked(state)
    return tuple(Want(card, wins, ticked=card not in left_out) for card, wins in wants(view, take).items())


def _take(state: State) -> Move | None:
    return chosen_move(state) if isinstance(state.stage, Deciding) else None


def _centre_may_come(state: State) -> bool:
    """Returns whether the centre card is still face down, or has yet to reach the viewer."""
    return state.told.unturned or not has_answered(state.position.events, state.viewer)
