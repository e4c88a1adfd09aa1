"""What only a table of several people does: ending a look, turning the stock, undoing an answer, and pausing."""

from dataclasses import replace

from conquian_game.rules.cards import Card
from conquian_game.rules.position import Phase
from conquian_game.table import closing
from conquian_game.table.effects import Rewind
from conquian_game.table.stages import Busy, Deciding, Pausing, Showing
from conquian_game.table.state import Outcome, State
from conquian_game.table.step import asking, looking, playing
from conquian_game.table.tableau import ANY_TOKENS, Handled


def tick(state: State, card: Card) -> Outcome:
    """Ticks or unticks a card of the viewer's list."""
    unticked = tuple(sorted(set(closing.unticked(state)) ^ {card}))
    if isinstance(state.stage, Deciding):
        return Outcome(replace(state, stage=Deciding(replace(state.stage.draft, unticked=unticked))))
    return playing.save(_with_unticked(state, unticked))


def finish_the_look(state: State) -> Outcome:
    move = closing.chosen_move(state)
    state = _with_unticked(state, closing.unticked(state))
    if state.position.phase is not Phase.CAMBIO:
        state = state.with_told(ready=tuple(sorted({*state.told.ready, state.viewer})))
    if move is None:
        state, beats = looking.end_the_look(state)
        return playing.save(replace(state, stage=Showing(beats)))
    draft = state.draft
    handled = Handled(draft.melds, draft.discard) if draft and move.kind == "take" else ANY_TOKENS
    return playing.play_by_hand(state, move, handled)


def turn(state: State) -> Outcome:
    """Shows the card that has been kept face down."""
    beats = tuple(playing.beat_for(state, event) for event in state.position.events[len(state.tableau.events) :])
    return playing.save(replace(state, stage=Showing(beats), slip=None).with_told(unturned=False))


def undo_the_answer(state: State) -> Outcome:
    assert state.slip
    deal, tableau, _by = state.slip
    state = looking.put_down(state).with_told(unturned=False).with_hot_seat(paused=False)
    state = replace(state, deal=deal, tableau=tableau, slip=None, stage=Showing(()))
    return Outcome(state, (Rewind(deal),)).then(playing.save).then(playing.plan_afresh)


def pause(state: State) -> Outcome:
    state = looking.put_down(state).with_hot_seat(paused=True)
    return Outcome(state if isinstance(state.stage, Busy) else replace(state, stage=Pausing()))


def resume(state: State) -> Outcome:
    state = state.with_hot_seat(paused=False)
    return asking.ask(state, None) if isinstance(state.stage, Pausing) else Outcome(state)


def _with_unticked(state: State, cards: tuple[Card, ...]) -> State:
    return state.with_told(unticked={**state.told.unticked, state.viewer: cards})
