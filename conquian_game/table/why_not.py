"""What is wrong with something that a person might try. `offers` tells it beforehand, and `step` afterwards."""

from conquian_game.rules.moves import ALLOW, PASS, Move
from conquian_game.rules.position import Phase
from conquian_game.rules.refusals import Reason, Refusal, move_refusal
from conquian_game.table.intents import AtCentre, AtFelt, AtHand, AtMeld, AtSeat, Target
from conquian_game.table.state import State
from conquian_game.table.tableau import Tokens, leaving_out


def playing(state: State, move: Move) -> Refusal | None:
    # A pass or a force needs no hand, which is why either can be made with the hand covered.
    view = state.view
    return move_refusal(state.position, view.hand if view else (), move)


def letting_go(state: State) -> Move:
    return ALLOW if state.position.phase is Phase.ASK else PASS


def passing(state: State) -> Refusal | None:
    return _take_begun(state) or playing(state, letting_go(state))


def forcing(state: State, seat: int) -> Refusal | None:
    return _take_begun(state) or playing(state, Move("force", seat=seat))


def laying(state: State) -> Refusal | None:
    """Returns why the viewer cannot lay cards, or None. A turn not yet shown, or a covered hand, gives no reason."""
    position = state.position
    if state.draft:
        return None
    if position.to_move not in (state.viewer, None):
        return Refusal(Reason.NOT_YOUR_TURN, seat=position.to_move)
    if position.phase is Phase.ASK:
        return Refusal(Reason.FORCE_OR_ALLOW)
    return Refusal(Reason.CAMBIO_FIRST) if position.phase is Phase.CAMBIO else None


def putting(state: State, tokens: Tokens, target: Target) -> Refusal | None:
    """Returns why these cards cannot go on this target. A meld takes any card, as a draft may be wrong for a while."""
    match target:
        case AtHand():
            return _to_hand(state, tokens)
        case AtMeld() | AtFelt():
            return laying(state)
        case AtCentre():
            return _to_centre(state, tokens)
        case AtSeat(seat):
            return forcing(state, seat) if tokens == (state.tableau.centre,) else Refusal(Reason.OTHERS_TABLE)


def _take_begun(state: State) -> Refusal | None:
    draft = state.draft
    return Refusal(Reason.TAKE_BEGUN) if draft and draft.changed and not draft.forced else None


def _to_hand(state: State, tokens: Tokens) -> Refusal | None:
    tableau = state.tableau
    if tableau.centre in tokens:
        return Refusal(Reason.CENTRE_TO_HAND)
    if laid := leaving_out(tokens, tableau.hands[state.viewer]):
        return Refusal(Reason.LAID_STAYS, tableau.cards(laid))
    return None


def _to_centre(state: State, tokens: Tokens) -> Refusal | None:
    draft = state.draft
    if state.giving:
        return None
    if tokens == (state.tableau.centre,):
        return Refusal(Reason.MUST_TAKE, draft.cards(tokens)) if draft and draft.forced else None
    if len(tokens) != 1 or tokens[0] not in (*state.hand, state.put_out):
        return Refusal(Reason.MUST_DISCARD)
    return playing(state, draft.move(tokens[0])) if draft else laying(state)
