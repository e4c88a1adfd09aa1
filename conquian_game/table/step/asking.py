"""Who decides next, and what the table asks of him."""

from dataclasses import replace
from typing import NamedTuple

from conquian_game.match.match import in_owners_order
from conquian_game.rules.cards import Card, by_suit, without
from conquian_game.rules.moves import ALLOW, PASS, Move
from conquian_game.rules.position import Phase
from conquian_game.table import pacing
from conquian_game.table.draft import Draft
from conquian_game.table.effects import Cue, Happening
from conquian_game.table.stages import Answering, Deciding, Decision, Ended, Giving, Pausing
from conquian_game.table.state import Outcome, State


class Unasked(NamedTuple):
    move: Move
    pause: float


def unasked_answer(state: State) -> Unasked | None:
    """The answer that a person has given already, or need not be asked for."""
    position = state.position
    if position.to_move in state.hot_seat.waived:
        return Unasked(ALLOW if position.phase is Phase.ASK else PASS, 0)
    alone = state.hot_seat.people == (position.to_move,)  # among people, not asking would give a hand away
    if not alone or state.deal.legal_moves() != [PASS]:
        return None
    if position.phase is Phase.CLAIM:
        return Unasked(PASS, pacing.before_computer(position, state.setup))
    pace = state.settings.pace
    only_goes_on = position.after_pass() == "offered"  # any other pass turns the stock
    return Unasked(PASS, pacing.AUTO_PASS) if pace == "choices" or (pace == "stock" and only_goes_on) else None


def ask(state: State, mover: int | None) -> Outcome:
    """The cards have caught up with the deal: turn to whoever decides."""
    seat = state.position.to_move
    state = replace(state, refusal=None)
    if seat is None:
        return Outcome(replace(state, stage=Ended()))
    if not _person_is_needed(state):
        return Outcome(replace(state, stage=Pausing()))
    shared_prompt = state.hot_seat.covers_hands and len(state.hot_seat.asked(state.position)) > 1
    if seat != state.viewer and not shared_prompt:
        state = turn_to(state, seat)
    state = replace(state, stage=_decision(state))
    if seat == mover:  # the chime is for a decision that comes round, not for one that stays
        return Outcome(state)
    return Outcome(state, (Cue(Happening.YOUR_TURN, seat),))


def reconsider(state: State) -> Outcome:
    """A setting may have changed whether the person is to be asked."""
    needed = _person_is_needed(state)
    if (isinstance(state.stage, Pausing) and needed) or (state.decision and not needed):
        return ask(state, state.position.to_move)
    return Outcome(state)


def open_decision(state: State) -> State:
    """Ask again from the start, now that another hand shows, or none."""
    return replace(state, stage=_decision(state), refusal=None) if state.decision else state


def turn_to(state: State, seat: int) -> State:
    state = cover(state)
    return replace(state, hot_seat=replace(state.hot_seat, viewer=seat), selected=())


def cover(state: State) -> State:
    if not state.hot_seat.covers_hands:
        return state
    hot_seat = replace(state.hot_seat, uncovered=False)
    return replace(state, hot_seat=hot_seat, tableau=state.tableau.covering(state.viewer), selected=())


def show_hands(state: State) -> State:
    """Turn up every hand that may be seen."""
    tableau = state.tableau
    for seat in range(state.setup.rules.players):
        if tableau.finished or state.hot_seat.shows(seat):
            tableau = tableau.showing(seat, hand_in_order(state, seat))
    return replace(state, tableau=tableau)


def hand_in_order(state: State, seat: int) -> tuple[Card, ...]:
    view = state.deal.view(seat)
    hand = view.hand
    if view.gave and state.position.phase is Phase.CAMBIO:  # to the rules it is his until all have chosen
        hand = without(hand, [view.gave])
    if seat in state.hot_seat.people:
        return in_owners_order(hand, state.orders.get(seat, ()))
    return tuple(sorted(hand, key=by_suit))


def _person_is_needed(state: State) -> bool:
    return state.position.to_move in state.hot_seat.people and unasked_answer(state) is None


def _decision(state: State) -> Decision:
    view = state.view
    tableau = state.tableau
    if view is None or state.position.to_move != state.viewer or state.position.phase is Phase.ASK:
        return Answering()
    if tableau.centre is not None:
        return Deciding(Draft.begin(view, tableau, tableau.centre))
    if state.picked in view.hand:
        return Giving(tableau.find(state.viewer, state.picked))
    return Giving()
