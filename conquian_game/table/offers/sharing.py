"""What only a table of several people offers: a look at one's hand, a pause, and undoing a slip."""

from collections.abc import Iterator

from conquian_game.table import stops
from conquian_game.table.hot_seat import Looking
from conquian_game.table.intents import Call, Command, Look
from conquian_game.table.offer import Emphasis, Id, Offer, Role
from conquian_game.table.shortcuts import Shortcut
from conquian_game.table.stages import Dealing
from conquian_game.table.state import State
from conquian_game.words.i18n import _


def at_the_near_edge(state: State) -> Iterator[Offer]:
    """Yields the buttons for a look: a name to press, unless the table has called someone, and only then their hand."""
    lookers = stops.may_ask_to_look(state)
    if state.hot_seat.looking is Looking.NOBODY:
        for seat in lookers:
            yield Offer((Id.CALL, seat), Role.NEAR_EDGE, Call(seat), state.names.seats[seat], shortcut=Shortcut.LOOK)
    elif state.hot_seat.looking is Looking.CALLED:
        label = _("Look at my cards")
        yield Offer(Id.UNCOVER, Role.NEAR_EDGE, Look(state.viewer), label, Emphasis.MAIN, Shortcut.LOOK, decisive=True)
        if lookers:
            yield Offer(Id.STEP_BACK, Role.NEAR_EDGE, Command.STEP_BACK, _("Back"), Emphasis.QUIET)


def after_a_slip(state: State) -> Iterator[Offer]:
    """Yields the undo for the last answer: beside it, or in the corner if the next person's cards are out."""
    if state.slip and not (state.draft and state.draft.changed):  # in mid-take, the same key undoes a step instead
        by = state.slip.by
        label = _("Undo that answer") if by is None else _("Undo {name}'s answer", name=state.names.seats[by])
        role = Role.CORNER if state.hot_seat.near else Role.ANSWER
        yield Offer(Id.SLIP, role, Command.UNDO_ANSWER, label, Emphasis.QUIET, Shortcut.UNDO, decisive=True)


def in_the_corner(state: State) -> Iterator[Offer]:
    hot_seat = state.hot_seat
    if not hot_seat.several or state.position.to_move is None or isinstance(state.stage, Dealing):
        return
    if hot_seat.near and stops.has_secrets(state, state.viewer):
        yield Offer(Id.COVER, Role.CORNER, Command.COVER, _("Cover my cards"), Emphasis.ALTERNATIVE, Shortcut.LOOK)
    elif hot_seat.paused:
        yield Offer(Id.PAUSE, Role.CORNER, Command.RESUME, _("Resume"), Emphasis.MAIN, Shortcut.PAUSE, decisive=True)
    elif state.decision is None:
        yield Offer(Id.PAUSE, Role.CORNER, Command.PAUSE, _("Pause"), Emphasis.QUIET, Shortcut.PAUSE)
