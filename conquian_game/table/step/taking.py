"""Changing the draft of a take."""

from dataclasses import replace

from conquian_game.rules.melds import broken
from conquian_game.rules.refusals import Reason, Refusal
from conquian_game.table import why_not
from conquian_game.table.draft import Draft
from conquian_game.table.stages import Choosing, Deciding
from conquian_game.table.state import Outcome, State
from conquian_game.table.step.playing import play_by_hand, refuse
from conquian_game.table.tableau import Handled, Melds, Token, leaving_out
from conquian_game.table.takes import distinct_takes, takes_with


def revise(state: State, draft: Draft) -> Outcome:
    return Outcome(replace(state, stage=Deciding(draft), selected=(), refusal=None))


def take(state: State) -> Outcome:
    """Lays the smallest meld that the centre card makes, or offers the choice."""
    draft = state.draft
    if draft is None:
        return _cannot_lay(state)
    hand = state.tableau.hands[state.viewer]
    takes = tuple(draft.melds_for(table, hand) for table in distinct_takes(draft.view))
    if not takes:
        return refuse(replace(state, selected=()), Refusal(Reason.NO_TAKE, (state.position.centre,)))
    return _lay_or_ask(state, draft, takes)


def lay_selected(state: State) -> Outcome:
    """Lays the selected cards and the centre card, with any others that they need. Failing that, it starts a meld."""
    draft = state.draft
    selected = state.selected
    if draft is None:
        return _cannot_lay(state)
    if takes := takes_with(draft, selected, state.hand):
        return _lay_or_ask(state, draft, takes)
    return revise(state, draft.starting_meld((*leaving_out(selected, [draft.centre]), draft.centre)))


def lay_all(state: State) -> Outcome:
    if state.open_win:
        return play_by_hand(state, state.open_win)
    draft = state.draft
    table = draft.view.way_out() if draft else None
    assert draft and table
    return revise(state, draft.arranging(draft.melds_for(table, state.tableau.hands[state.viewer])))


def finish(state: State, draft: Draft, discard: Token | None) -> Outcome:
    """Ends the take with this discard. Among several people, it can be changed until the look ends."""
    if state.hot_seat.several:
        return revise(state, replace(draft, discard=discard))
    return play_by_hand(state, draft.move(discard), Handled(draft.melds, discard))


def choose(state: State, index: int) -> Outcome:
    assert isinstance(state.stage, Choosing)
    return revise(state, state.stage.decision.draft.arranging(state.stage.takes[index]))


def undo(state: State) -> Outcome:
    assert state.draft
    return revise(state, state.draft.undone())


def put_back(state: State) -> Outcome:
    assert state.draft
    return revise(state, state.draft.put_back())


def _lay_or_ask(state: State, draft: Draft, takes: tuple[Melds, ...]) -> Outcome:
    if len(takes) == 1 and _cortes(draft, takes[0]) <= _cortes(draft, draft.melds):
        return revise(state, draft.arranging(takes[0]))
    return Outcome(replace(state, stage=Choosing(Deciding(draft), takes), selected=(), refusal=None))


def _cortes(draft: Draft, melds: Melds) -> int:
    return broken(draft.view.table, draft.table(melds))


def _cannot_lay(state: State) -> Outcome:
    refusal = why_not.laying(state)
    return refuse(state, refusal) if refusal else Outcome(state)
