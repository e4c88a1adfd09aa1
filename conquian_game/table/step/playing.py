"""Making a move, or refusing one."""

from dataclasses import replace

from conquian_game.rules.melds import broken
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event, Position
from conquian_game.rules.refusals import Refusal
from conquian_game.table import hopes, pacing
from conquian_game.table.effects import Cue, Happening, PlayMove, Save, Think
from conquian_game.table.hot_seat import Looking
from conquian_game.table.stages import Act, Awaiting, Beat, Show, Showing
from conquian_game.table.state import Outcome, Slip, State
from conquian_game.table.step import looking
from conquian_game.table.tableau import ANY_TOKENS, Handled, leaving_out, tokens_of

_OWN_CARDS = ("chose", "took", "discarded")  # the events in which the mover puts cards down


def refuse(state: State, refusal: Refusal) -> Outcome:
    return Outcome(replace(state.dismissed(), refusal=refusal), (Cue(Happening.REFUSED),))


def save(state: State) -> Outcome:
    return Outcome(state, (Save(state.orders, state.picked, state.told),))


def plan_afresh(state: State) -> Outcome:
    if (script := state.mode.script(state.deal)) is not None:
        return Outcome(replace(state, plan=script))
    return Outcome(replace(state, plan=()), (Think(state.deal),))


def go_out(state: State) -> Outcome:
    assert state.draft
    return play_by_hand(state, state.draft.move(None), Handled(state.draft.melds))


def play_by_hand(state: State, move: Move, handled: Handled = ANY_TOKENS) -> Outcome:
    """Plays a legal move that a person made, rather than one made for them."""
    state = replace(state, selected=())
    if handled != ANY_TOKENS:
        kept = leaving_out(state.tableau.hands[state.viewer], (*tokens_of(handled.melds), handled.card))
        state = replace(state, orders={**state.orders, state.viewer: state.tableau.cards(kept)})
    if state.mode.hands_moves_on:
        return Outcome(replace(state, stage=Awaiting(), refusal=None), (PlayMove(move),))
    if state.hot_seat.looking is not Looking.OPEN or _stays_for_the_cambio(state, move):
        return play(state.with_hot_seat(paused=False) if state.hot_seat.several else state, move, handled)
    # The hand is covered at once, and the move is then made again for everyone to watch.
    state, first = looking.end_the_look(state)
    return play(state, move, ANY_TOKENS if first else handled, first)


def play(state: State, move: Move, handled: Handled = ANY_TOKENS, first: tuple[Beat, ...] = ()) -> Outcome:
    """Plays a legal move for whoever decides, and begins to show it, after the beats in `first`."""
    before = state.position
    mover = before.to_move
    assert mover is not None
    if move.kind == "cambio" and handled.card is None:
        handled = Handled(card=state.tableau.find(mover, move.card))
    if state.hot_seat.people == (mover,) and len(state.deal.legal_moves()) > 1:
        state = replace(state, may_take_back=True)
    if move.kind == "pass" and state.hot_seat.several:
        state = replace(state, passes=(*state.passes, Slip(state.deal, state.tableau, mover)))
    elif move.kind != "allow":
        state = replace(state, passes=())
    state = leaving_unturned(replace(state, deal=state.deal.play(move), picked=None, refusal=None))
    if state.position.to_move is None:  # a finished deal is counted, so it cannot be undone
        state = replace(state, slip=None)
    state = replace(state, stage=Showing((*first, *_beats(state, before, handled)), mover=mover))
    outcome = Outcome(state, (PlayMove(move),)).then(save)
    return outcome.then(plan_afresh) if mover in state.hot_seat.people else outcome


def leaving_unturned(state: State) -> State:
    """Among several people, keeps a card that the rules have just turned face down until its turner turns it."""
    events = state.position.events
    return state.with_told(unturned=state.hot_seat.several and bool(events) and events[-1].kind == "turned")


def events_to_show(state: State) -> tuple[Event, ...]:
    """Returns the deal's events, without those that wait for a card to be turned."""
    events = state.position.events
    if not state.told.unturned:
        return events
    return events[:-2] if state.position.dead else events[:-1]  # the last card stays in sight until then


def beat_for(state: State, event: Event) -> Beat:
    return Beat(Show(event, ANY_TOKENS, corte=False), pacing.after(event, state.setup))


def _beats(state: State, before: Position, handled: Handled) -> tuple[Beat, ...]:
    events = events_to_show(state)[len(before.events) :]
    own = [_own_beat(state, event, before, handled) for event in events if event.kind in _OWN_CARDS]
    following = [beat_for(state, event) for event in events if event.kind not in _OWN_CARDS]
    if any(event.kind == "crossed" for event in events):
        following.insert(0, Beat(Act.CROSS, pacing.CROSSING))
    if events and events[-1].kind == "turned" and hopes.has_a_list(state):
        following.insert(-1, Beat(Act.RAISE, 0))
    return (*own, *following)


def _stays_for_the_cambio(state: State, move: Move) -> bool:
    """Returns whether the viewer sees what they get in this same look: it is chosen, or no other person is to give."""
    if move.kind != "cambio" or not state.hot_seat.covers_hands:
        return False
    chosen = {state.viewer, *(event.seat for event in state.position.events)}
    return state.setup.rules.others(state.viewer)[-1] in chosen or chosen.issuperset(state.hot_seat.people)


def _own_beat(state: State, event: Event, before: Position, handled: Handled) -> Beat:
    corte = event.kind == "took" and broken(before.tables[event.seat], event.melds) > 0
    hold = pacing.after(event, state.setup)
    if event.kind == "took" and handled.melds and not state.hot_seat.several:
        hold = 0  # the person laid the cards by hand, so they have been seen
    elif corte:
        hold += pacing.CORTE
    return Beat(Show(event, handled, corte), hold)
