"""What only a table of several people says: how to look, and what happens between their answers."""

from collections.abc import Iterable

from conquian_game.rules.position import Phase
from conquian_game.table import stops
from conquian_game.table.hot_seat import Looking
from conquian_game.table.state import State
from conquian_game.words.cards import some_of
from conquian_game.words.devices import ByDevice
from conquian_game.words.i18n import N_, _, ngettext

_BY_HOLDING = ByDevice(
    N_("Hold the button or {look} to peek. Click it, or press {select}, to keep your cards open."),
    N_("Hold {look} to peek. Press {select} to keep your cards open."),
    N_("Hold the button to peek. Tap it to keep your cards open."),
)
_BY_ONE_PRESS = ByDevice(
    N_("Click the button, or press {look}, to see your cards."),
    N_("Press {look} to see your cards, and again to cover them."),
    N_("Tap the button to see your cards."),
)


def advice(state: State) -> str:
    if state.hot_seat.looking is Looking.CALLED:
        return state.worded(_BY_ONE_PRESS if state.settings.press_to_peek else _BY_HOLDING)
    if state.hot_seat.near or not stops.may_ask_to_look(state):
        return ""
    if state.decision and state.position.phase is Phase.CLAIM:
        return _("To look at your cards and claim it, press your name.")
    return _("To look at your cards, press your name.")


def between_answers(state: State) -> str:
    """Returns the status line for a shared table that is between answers, or "" if there is nothing to say."""
    hot_seat = state.hot_seat
    seat = state.position.to_move
    if hot_seat.paused:
        return _("The game is paused.")
    if seat is None or seat not in hot_seat.people:
        return ""
    name = state.names.seats[seat]
    if state.position.phase is not Phase.OFFER:
        return _letting_go(state) if hot_seat.waived else ""
    if seat in hot_seat.waived:
        return _("{name} passes.", name=name)
    if hot_seat.not_forcing and hot_seat.handing_over:
        return _("{name} does not force it.", name=name)
    if hot_seat.handing_over:
        return ""
    return _("{name} cannot use the {card}, and passes.", name=name, card=state.names.card(state.position.centre))


def named(state: State, seats: Iterable[int]) -> str:
    return some_of([state.names.seats[seat] for seat in seats])


def _letting_go(state: State) -> str:
    seats = sorted(state.hot_seat.waived)
    return ngettext("{names} lets it go.", "{names} let it go.", len(seats), names=named(state, seats))
