"""Makes a person's moves at a `Session` by intents alone, with no window."""

from conquian_game import Move
from conquian_game.table.effects import ForWindow
from conquian_game.table.intents import AtCentre, AtFelt, Call, Command, Force, Look, Put
from conquian_game.table.session import Session
from conquian_game.table.stages import Confirming
from conquian_game.table.tableau import tokens_for


def perform(session: Session, move: Move, finish: bool = True) -> list[ForWindow]:
    """For the person whose decision it is. Among people, it opens their look first, and with `finish` ends it."""
    effects = []
    if session.state.open_win:
        if move.kind == "take" and move.card is None:
            return session.send(Command.GO_OUT)
        effects += session.send(Command.PAUSE) + session.send(Call(session.state.position.to_move or 0))
    effects += session.send(Look(session.state.viewer))
    state = session.state
    if move.kind == "take":
        effects += _take(session, move)
    elif move.kind == "cambio":
        effects += session.send(Put((state.tableau.find(state.viewer, move.card),), AtCentre()))
        return effects + session.send(Command.GIVE)
    else:
        effects += session.send(Command.PASS if move.seat is None else Force(move.seat))
        if isinstance(session.state.stage, Confirming):
            effects += session.send(Command.PASS_ANYWAY if move.seat is None else Force(move.seat))
    return effects + session.send(Command.DONE) if finish else effects


def go_on(session: Session) -> list[ForWindow]:
    """At a shared table that waits to turn a card: makes the next opening look, or else turns it."""
    if session.state.hot_seat.in_the_open:
        return session.send(Command.TURN)
    return session.send(Look(session.state.viewer)) + session.send(Command.DONE)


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
