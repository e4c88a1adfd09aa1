"""A person's answers other than a take: passing, forcing, giving, claiming, and asking for a hint."""

from collections.abc import Sequence
from dataclasses import replace

from conquian_game.rules.moves import PASS, Move
from conquian_game.table import stops, why_not
from conquian_game.table.effects import FindHint
from conquian_game.table.offers.answers import points_out_a_win
from conquian_game.table.stages import Confirming, Deciding, Hinting, Showing
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import looking, playing, sharing, taking
from conquian_game.table.tableau import Handled, leaving_out


def pass_(state: State) -> Outcome:
    if refusal := why_not.passing(state):
        return playing.refuse(state, refusal)
    if points_out_a_win(state):
        return _ask_before_passing(state)
    if stops.asks_about_forcing(state) and not state.hot_seat.near:
        state = sharing.before_answering(state, [state.position.on_turn]).with_hot_seat(not_forcing=True)
        return Outcome(replace(state, stage=Showing(())))
    before_the_claimant = [seat for seat in state.asked if seat != state.hot_seat.claimant]
    return let_go(state, before_the_claimant or state.asked or [state.position.on_turn])


def not_me(state: State) -> Outcome:
    return _ask_before_passing(state) if points_out_a_win(state) else let_go(state, [state.viewer])


def _ask_before_passing(state: State) -> Outcome:
    assert state.decision
    return Outcome(replace(state, stage=Confirming(state.decision), refusal=None))


def let_go(state: State, seats: Sequence[int]) -> Outcome:
    """Notes that these seats do not want the card. Each one's move is played when its turn comes."""
    if state.hot_seat.several:
        state = sharing.before_answering(state, seats)
    elif not state.asked:
        return playing.play_by_hand(state, PASS)
    state = state.with_hot_seat(waived=state.hot_seat.waived.union(seats))
    return Outcome(replace(state, stage=Showing(())))


def claim(state: State) -> Outcome:
    """Notes that the viewer wants the card, although seats with priority may still take it."""
    return Outcome(looking.put_down(state).with_hot_seat(claimant=state.viewer))


def force(state: State, seat: int) -> Outcome:
    assert state.decision
    if refusal := why_not.forcing(state, seat):
        return playing.refuse(state, refusal)
    warning = Confirming(state.decision, seat)
    if state.position.hand_count(seat) == 0 and state.stage != warning:
        return Outcome(replace(state, stage=warning, refusal=None))
    return playing.play_by_hand(state, Move("force", seat=seat))


def give(state: State) -> Outcome:
    assert state.gift is not None
    return playing.play_by_hand(state, Move("cambio", state.tableau.faces[state.gift]), Handled(card=state.gift))


def ask_for_hint(state: State) -> Outcome:
    if isinstance(state.stage, Hinting) and state.stage.hint is None:
        return Outcome(state)
    if state.draft and state.draft.changed:  # the hint is for the decision as it began
        return taking.put_back(state).then(ask_for_hint)
    assert state.decision and state.view
    hinting = replace(state, stage=Hinting(state.decision), selected=(), refusal=None)
    return Outcome(hinting, (FindHint(state.view),)).then(playing.save)


def play_hint(state: State) -> Outcome:
    stage = state.stage
    assert isinstance(stage, Hinting) and stage.hint
    move = stage.hint.move
    if move.kind == "cambio":
        return playing.play_by_hand(state, move, Handled(card=state.tableau.find(state.viewer, move.card)))
    if move.kind in ("pass", "allow") and state.hot_seat.several:
        return let_go(state, [state.viewer])
    if move.kind != "take":
        return playing.play_by_hand(state, move)
    assert isinstance(stage.decision, Deciding)
    draft = stage.decision.draft
    draft = draft.arranging(draft.melds_for(move.melds, state.hand))
    discard = next((token for token in leaving_out(state.hand, draft.laid) if draft.faces[token] == move.card), None)
    return playing.play_by_hand(state, draft.move(discard), Handled(draft.melds, discard))
