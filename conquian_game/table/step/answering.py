"""A person's answers other than a take: passing, forcing, giving, and asking for a hint."""

from dataclasses import replace

from conquian_game.rules.moves import PASS, Move
from conquian_game.table import hopes, points, why_not
from conquian_game.table.effects import FindHint
from conquian_game.table.offers.answers import would_miss_a_win
from conquian_game.table.stages import Confirming, Deciding, Giving, Hinting, Settled
from conquian_game.table.state import Outcome, Slip, State
from conquian_game.table.step import playing, taking
from conquian_game.table.tableau import Handled, Token, leaving_out


def pass_(state: State) -> Outcome:
    if refusal := why_not.passing(state):
        return playing.refuse(state, refusal)
    if would_miss_a_win(state) and not points.is_paid_for(state, PASS):
        assert state.decision
        return Outcome(replace(state, stage=Confirming(state.decision), refusal=None))
    return let_go(state)


def let_go(state: State) -> Outcome:
    return _answer(state, why_not.letting_go(state))


def force(state: State, seat: int) -> Outcome:
    assert state.decision
    if refusal := why_not.forcing(state, seat):
        return playing.refuse(state, refusal)
    move, warning = Move("force", seat=seat), Confirming(state.decision, seat)
    is_risky = state.position.hand_count(seat) == 0 or would_miss_a_win(state)
    if is_risky and state.stage != warning and not points.is_paid_for(state, move):
        return Outcome(replace(state, stage=warning, refusal=None))
    return _answer(state, move)


def pick(state: State, token: Token | None) -> Outcome:
    """Puts a card out for the cambio, or with None takes it back."""
    picked = None if token is None else state.tableau.faces[token]
    state = replace(state, stage=Giving(token), picked=picked, selected=(), refusal=None)
    return playing.save(state)


def give(state: State) -> Outcome:
    assert state.gift is not None
    return playing.play_by_hand(state, Move("cambio", state.tableau.faces[state.gift]), Handled(card=state.gift))


def ask_for_hint(state: State) -> Outcome:
    if isinstance(state.stage, Hinting) and state.stage.hint is None:
        return Outcome(state)
    assert state.decision and state.view
    hinting = replace(state, stage=Hinting(state.decision), selected=(), refusal=None)
    return Outcome(hinting, (hint_asked_for(state),)).then(playing.save)


def hint_asked_for(state: State) -> FindHint:
    """Returns what a hint is about: only the discard once a take is laid, unless that take may throw away a win."""
    assert state.view
    draft = state.draft
    if draft is None or not draft.changed or not draft.centre_laid or draft.faults():
        return FindHint(state.view)
    risks_a_win = draft.view.way_out() or hopes.is_a_lesser_card(taking.put_back(state).state)
    return FindHint(state.view, None if risks_a_win else draft.table(draft.melds))


def play_hint(state: State) -> Outcome:
    stage = state.stage
    assert isinstance(stage, Hinting) and stage.hint
    move = stage.hint.move
    if move.kind == "cambio":
        gift = state.tableau.find(state.viewer, move.card)
        return pick(state, gift) if state.hot_seat.several else playing.play_by_hand(state, move, Handled(card=gift))
    draft = state.draft
    if draft is None:
        return _answer(state, move)
    if move.kind != "take":
        return taking.put_back(state).then(lambda state: _answer(state, move))
    hand = state.tableau.hands[state.viewer]
    if not stage.hint.laid:
        draft = draft.arranging(draft.melds_for(move.melds, hand))
    discard = next((token for token in leaving_out(hand, draft.laid) if draft.faces[token] == move.card), None)
    return taking.finish(state, draft, discard)


def _answer(state: State, move: Move) -> Outcome:
    """Plays a pass or a force. In a look it waits for Done, and in the open it can be undone."""
    if state.hot_seat.several:
        if isinstance(state.decision, Deciding):
            return Outcome(replace(state, stage=Settled(state.decision, move), selected=(), refusal=None))
        assert state.position.to_move is not None
        state = replace(state, slip=Slip(state.deal, state.tableau, by=state.position.to_move))
    return playing.play_by_hand(state, move)
