"""Making a move, or refusing one."""

from dataclasses import replace

from conquian_game.rules.melds import broken
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event, Phase, Position
from conquian_game.rules.refusals import Refusal
from conquian_game.table import pacing
from conquian_game.table.effects import Cue, Happening, PlayMove, Save, Think
from conquian_game.table.stages import Act, Beat, Show, Showing
from conquian_game.table.state import Outcome, State
from conquian_game.table.tableau import ANY_TOKENS, Handled, leaving_out, tokens_of

_OWN_CARDS = ("chose", "took", "discarded")  # the events in which the mover puts cards down


def refuse(state: State, refusal: Refusal) -> Outcome:
    return Outcome(replace(state.dismissed(), refusal=refusal), (Cue(Happening.REFUSED),))


def save(state: State) -> Outcome:
    return Outcome(state, (Save(state.orders, state.picked),))


def plan_afresh(state: State) -> Outcome:
    if (script := state.mode.script(state.deal)) is not None:
        return Outcome(replace(state, plan=script))
    return Outcome(replace(state, plan=()), (Think(state.deal),))


def go_out(state: State) -> Outcome:
    assert state.draft
    return play_by_hand(state, state.draft.move(None), Handled(state.draft.melds))


def play_by_hand(state: State, move: Move, handled: Handled = ANY_TOKENS) -> Outcome:
    """Plays a legal move that a person made, rather than one made for them."""
    state = replace(state, selected=()).with_hot_seat(handing_over=state.hot_seat.several)
    if handled != ANY_TOKENS:
        kept = leaving_out(state.tableau.hands[state.viewer], (*tokens_of(handled.melds), handled.card))
        state = replace(state, orders={**state.orders, state.viewer: state.tableau.cards(kept)})
    return play(state, move, handled)


def play(state: State, move: Move, handled: Handled = ANY_TOKENS) -> Outcome:
    """Plays a legal move for whoever decides, and begins to show it."""
    before = state.position
    mover = before.to_move
    assert mover is not None
    if move.kind == "cambio" and handled.card is None:
        handled = Handled(card=state.tableau.find(mover, move.card))
    if state.hot_seat.people == (mover,) and len(state.deal.legal_moves()) > 1:
        state = replace(state, may_take_back=True)
    state = replace(state, deal=state.deal.play(move), picked=None, refusal=None)
    if state.position.phase is not before.phase or before.phase is Phase.OFFER:  # the answers noted no longer apply
        state = state.with_hot_seat(waived=frozenset(), claimant=None, not_forcing=False)
    if state.position.to_move is None:  # a finished deal is counted, so it cannot be undone
        state = replace(state, slip=None)
    state = replace(state, stage=Showing(_beats(state, before, handled), mover=mover))
    outcome = Outcome(state, (PlayMove(move),)).then(save)
    return outcome.then(plan_afresh) if mover in state.hot_seat.people else outcome


def beat_for(state: State, event: Event) -> Beat:
    return Beat(Show(event, ANY_TOKENS, corte=False), pacing.after(event, state.setup))


def _beats(state: State, before: Position, handled: Handled) -> tuple[Beat, ...]:
    events = state.position.events[len(before.events) :]
    own = [_own_beat(state, event, before, handled) for event in events if event.kind in _OWN_CARDS]
    following = [beat_for(state, event) for event in events if event.kind not in _OWN_CARDS]
    if any(event.kind == "crossed" for event in events):
        following.insert(0, Beat(Act.CROSS, pacing.CROSSING))
    if not state.hot_seat.several:
        return (*own, *following)
    # Cover the mover's hand as soon as their cards are down, not after the pause in which those are looked at.
    last = own.pop() if own else Beat(Act.REST, 0)
    return (*own, Beat(last.act, 0), Beat(Act.PUT_DOWN, last.hold), *following)


def _own_beat(state: State, event: Event, before: Position, handled: Handled) -> Beat:
    corte = event.kind == "took" and broken(before.tables[event.seat], event.melds) > 0
    hold = pacing.after(event, state.setup)
    if event.kind == "took" and handled.melds:
        hold = 0  # the person laid the cards by hand, so they have been seen
    elif corte:
        hold += pacing.CORTE
    return Beat(Show(event, handled, corte), hold)
