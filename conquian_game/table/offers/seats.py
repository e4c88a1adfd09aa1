"""The buttons that stand by a seat: uncovering its hand."""

from collections.abc import Iterator

from conquian_game.table.intents import Look
from conquian_game.table.offer import Id, Offer, Role
from conquian_game.table.shortcuts import Shortcut
from conquian_game.table.stages import Choosing
from conquian_game.table.state import State
from conquian_game.words.i18n import _


def by_the_seats(state: State) -> Iterator[Offer]:
    taking = isinstance(state.stage, Choosing) or (state.draft is not None and state.draft.changed)
    if state.decision and state.hot_seat.several and not taking:
        yield from _looks(state)


def _looks(state: State) -> Iterator[Offer]:
    viewer = state.viewer
    covered = state.view is None
    asked = state.hot_seat.asked(state.position)
    if covered and viewer in (*asked, state.position.to_move):
        label = _("{name}: show my hand", name=state.names.seats[viewer])
        yield Offer(Id.UNCOVER, Role.BY_SEAT, Look(viewer), label, shortcut=Shortcut.LOOK, decisive=True)
    shortcut = Shortcut.LOOK if covered else None  # with a hand showing, the key covers it
    for seat in asked:
        if seat != viewer:
            yield Offer((Id.LOOK, seat), Role.BY_SEAT, Look(seat), _("Check hand"), shortcut=shortcut, decisive=True)
