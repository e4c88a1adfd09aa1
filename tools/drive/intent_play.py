"""Makes a person's moves at a `Session` by intents alone, with no window."""

from conquian_game import Move
from conquian_game.table.effects import ForWindow
from conquian_game.table.intents import AtCentre, AtFelt, Command, Force, Put
from conquian_game.table.session import Session
from conquian_game.table.stages import Confirming
from conquian_game.table.tableau import tokens_for


def perform(session: Session, move: Move) -> list[ForWindow]:
    """For a lone person, whose decision it is."""
    if move.kind == "take":
        return _take(session, move)
    if move.kind == "cambio":
        state = session.state
        return session.send(Put((state.tableau.find(state.viewer, move.card),), AtCentre())) + session.send(
            Command.GIVE
        )
    effects = session.send(Command.PASS if move.seat is None else Force(move.seat))
    if isinstance(session.state.stage, Confirming):
        effects += session.send(Command.PASS_ANYWAY if move.seat is None else Force(move.seat))
    return effects


def _take(session: Session, move: Move) -> list[ForWindow]:
    effects = session.send(Command.PUT_BACK)
    state = session.state
    for meld in tokens_for(move.melds, state.within_reach, state.tableau.faces):
        draft = session.state.draft
        if draft and set(meld) not in map(set, draft.melds):
            effects += session.send(Put(meld, AtFelt()))
    if move.card:
        discard = next(token for token in session.state.hand if state.tableau.faces[token] == move.card)
        effects += session.send(Put((discard,), AtCentre()))
    return effects
