"""Selecting cards, picking them up and putting them somewhere."""

from dataclasses import replace

from conquian_game.table import closing, why_not
from conquian_game.table.effects import ChangeSetting
from conquian_game.table.intents import AtCentre, AtFelt, AtHand, AtMeld, AtSeat, Target
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import answering, playing, taking
from conquian_game.table.tableau import SORTS, Tableau, Token, Tokens, leaving_out


def select(state: State, tokens: Tokens) -> Outcome:
    others = leaving_out(state.selected, tokens)
    already = set(tokens) <= set(state.selected)
    if _is_another_discard(state, (*others, *tokens)):
        others = ()
    return Outcome(replace(state, selected=others if already else (*others, *tokens), refusal=None))


def _is_another_discard(state: State, tokens: Tokens) -> bool:
    """Returns whether a second card is selected while a discard is due, and the two are no use together."""
    draft = state.draft
    if draft is None or len(tokens) != 2 or not set(tokens) <= set(state.hand):
        return False
    useful = draft.go_together(tokens) or any(draft.suits(tokens, index) for index in range(len(draft.melds)))
    return not useful and why_not.putting(state, tokens[:1], AtCentre()) is None


def lift(state: State, tokens: Tokens) -> Outcome:
    as_they_lie = tuple(token for token in state.within_reach if token in tokens)
    return Outcome(replace(state, lifted=as_they_lie, refusal=None))


def let_go_of_what_left(state: State) -> State:
    """Deselects the cards that are no longer within reach, and ends any drag that holds one of them."""
    if not (state.selected or state.lifted):
        return state
    reach = state.within_reach
    selected = tuple(token for token in state.selected if token in reach)
    lifted = state.lifted if set(state.lifted) <= set(reach) else ()
    return replace(state, selected=selected, lifted=lifted)


def put(state: State, tokens: Tokens, target: Target) -> Outcome:
    if target == AtHand():  # a click on the hand ends the selection, whether or not the cards may go there
        state = replace(state, selected=())
    if refusal := why_not.putting(state, tokens, target):
        return playing.refuse(state, refusal)
    if not tokens:
        return Outcome(state)
    draft = state.draft
    match target:
        case AtHand(index):
            at = None if index is None else _without_the_gift(state, tokens, index)
            return _to_hand(state, tokens).then(lambda state: _arrange(state, tokens, at))
        case AtCentre():
            return _to_centre(state, tokens)
        case AtSeat(seat):
            return answering.force(state, seat)
        case AtFelt() if draft:
            return taking.revise(state, draft.starting_meld(tokens))
        case AtMeld(index) if draft and index in range(len(draft.melds)):
            return taking.revise(state, draft.adding(tokens, index))
    return Outcome(state)


def nudge(state: State, token: Token, by: int) -> Outcome:
    if token not in state.hand:
        return Outcome(state)
    return _arrange(state, (token,), state.hand.index(token) + by)


def sort(state: State, order: str) -> Outcome:
    tableau = state.tableau.sorting(state.viewer, SORTS[order])
    return Outcome(state, (ChangeSetting("sort", order, state.viewer),)).then(lambda state: _keep_order(state, tableau))


def _without_the_gift(state: State, tokens: Tokens, index: int) -> int:
    """Turns an index among the cards shown into one in the hand, which lacks a cambio card that is only foreseen."""
    view = closing.foreseen(state)
    if view is None:
        return index
    shown = leaving_out(state.tableau.handing_over(state.viewer, view.got).hands[state.viewer], tokens)
    return sum(token in state.hand for token in shown[:index])


def _to_hand(state: State, tokens: Tokens) -> Outcome:
    if state.gift in tokens:
        return answering.pick(state, None)
    if state.draft and state.draft.discard in tokens:
        return taking.revise(state, replace(state.draft.lifting(tokens), discard=None))
    if state.draft and not set(tokens).isdisjoint(state.draft.laid):
        return taking.revise(state, state.draft.lifting(tokens))
    return Outcome(state)


def _arrange(state: State, tokens: Tokens, index: int | None) -> Outcome:
    """Moves cards to `index` in the hand. Cards that are put out keep their positions, in case they come back."""
    if index is None:
        return Outcome(state)
    rest = leaving_out(state.tableau.hands[state.viewer], tokens)
    following = leaving_out(state.hand, tokens)[max(0, index) :]
    at = rest.index(following[0]) if following else len(rest)
    return _keep_order(state, state.tableau.with_hand(state.viewer, (*rest[:at], *tokens, *rest[at:])))


def _keep_order(state: State, tableau: Tableau) -> Outcome:
    order = tableau.cards(tableau.hands[state.viewer])
    return playing.save(replace(state, tableau=tableau, orders={**state.orders, state.viewer: order}))


def _to_centre(state: State, tokens: Tokens) -> Outcome:
    draft = state.draft
    if state.giving and len(tokens) == 1:
        return answering.pick(state, tokens[0])
    if draft is None:
        return Outcome(replace(state, selected=()))
    if tokens == (draft.centre,):
        return taking.revise(state, draft.lifting(tokens))
    (discard,) = tokens
    return taking.finish(state, draft, discard)
