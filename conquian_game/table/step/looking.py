"""Showing and covering hands. Among several people a look is first called, then opened, and at last put down."""

from dataclasses import replace

from conquian_game.match.match import in_owners_order
from conquian_game.rules.cards import Card, by_suit, without
from conquian_game.rules.position import Phase
from conquian_game.table import pacing, stops
from conquian_game.table.draft import Draft
from conquian_game.table.hot_seat import Looking
from conquian_game.table.stages import Act, Answering, Beat, Deciding, Decision, Giving, Pausing
from conquian_game.table.state import State


def call(state: State, seat: int) -> State:
    return put_down(state).with_hot_seat(viewer=seat, looking=Looking.CALLED)


def look(state: State) -> State:
    """Brings the cards of the person who was called to the near edge."""
    state = state.with_hot_seat(looking=Looking.OPEN)
    if stops.has_secrets(state, state.viewer):
        state = replace(state, slip=None)
    if kept := _kept_take(state):  # the kept draft's tokens must get the faces that they had
        state = replace(state, tableau=replace(state.tableau, faces=kept.faces))
    if isinstance(state.stage, Pausing) and _is_up_to_the_viewer(state):  # a look in a pause may as well decide
        state = replace(state, stage=Answering())
    return asked_again(show_hands(state))


def cover(state: State) -> State:
    """Covers the viewer's hand. The viewer is still called, and may look again."""
    if state.hot_seat.near and stops.has_secrets(state, state.viewer):
        return call(state, state.viewer)
    return state


def put_down(state: State) -> State:
    """Ends the look, and sends any cards at the near edge back to their seat."""
    if state.hot_seat.looking is Looking.NOBODY:
        return state
    tableau = state.tableau.covering(state.viewer) if state.hot_seat.covers_hands else state.tableau
    state = replace(state, tableau=tableau, kept=state.draft or state.kept, selected=(), lifted=())
    return asked_again(state.with_hot_seat(looking=Looking.NOBODY))


def end_the_look(state: State) -> tuple[State, tuple[Beat, ...]]:
    """Puts the hand down for good, and returns the beats that tell the others so, if they had to look away."""
    beats = (Beat(Act.ALL_CLEAR, pacing.all_clear(state.settings.speed)), Beat(Act.PLAY_ON, 0))
    return put_down(state).with_hot_seat(paused=False), beats if stops.has_secrets(state, state.viewer) else ()


def show_hands(state: State) -> State:
    """Turns up every hand that may be seen."""
    tableau = state.tableau
    for seat in range(state.setup.rules.players):
        if tableau.finished or state.hot_seat.shows(seat):
            tableau = tableau.showing(seat, hand_in_order(state, seat))
    return replace(state, tableau=tableau)


def place_the_gift(state: State) -> State:
    """Moves the card that the viewer has just been given to its place, if their hand shows and is sorted."""
    tableau = state.tableau
    if not state.hot_seat.people or not tableau.hand_shows(state.viewer):
        return state
    return replace(state, tableau=tableau.placing_the_last(state.viewer))


def hand_in_order(state: State, seat: int) -> tuple[Card, ...]:
    view = state.deal.view(seat)
    hand = view.hand
    if view.gave and state.position.phase is Phase.CAMBIO:  # the rules keep it in the hand until all have chosen
        hand = without(hand, [view.gave])
    if seat in state.hot_seat.people:
        return in_owners_order(hand, state.orders.get(seat, ()))
    return tuple(sorted(hand, key=by_suit))


def decision_for(state: State) -> Decision:
    """Returns the kind of decision that is possible with the hand that shows now, or with no hand showing."""
    view = state.view
    tableau = state.tableau
    if view is None or state.position.to_move != state.viewer or state.position.phase is Phase.ASK:
        return Answering()
    if tableau.centre is not None:
        return Deciding(_kept_take(state) or Draft.begin(view, tableau, tableau.centre))
    if state.picked in view.hand:
        return Giving(tableau.find(state.viewer, state.picked))
    return Giving()


def asked_again(state: State) -> State:
    return replace(state, stage=decision_for(state), refusal=None) if state.decision else state


def _is_up_to_the_viewer(state: State) -> bool:
    position = state.position
    return position.to_move == state.viewer and position.phase is not Phase.ASK and not state.told.unturned


def _kept_take(state: State) -> Draft | None:
    return state.kept if state.kept and state.kept.view == state.view else None
