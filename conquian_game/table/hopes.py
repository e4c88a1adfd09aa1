"""What a lone person is waiting for: the cards that they could use, and what has become of each."""

from conquian_game.rules.cards import Card
from conquian_game.rules.moves import Move
from conquian_game.rules.view import View
from conquian_game.rules.wants import has_answered, usable, wants
from conquian_game.table.description import Fate, Hope
from conquian_game.table.state import State


def view_so_far(state: State) -> View | None:
    """Returns the viewer's knowledge by what has been shown, or None unless their hand is in play.

    The rules may be a card ahead of the table. The centre card is left out, since it may yet come.
    """
    tableau, seat = state.tableau, state.viewer
    hands_are_final = tableau.all_dealt and (bool(tableau.received) or not tableau.rules.cambio)
    if not hands_are_final or tableau.finished:
        return None
    shown = state.position._replace(
        centre="",
        dead=tuple(event.card for event in tableau.events if event.kind == "died"),
        tables=tuple(tuple(map(tableau.cards, melds)) for melds in tableau.tables),
        events=tableau.events,
    )
    return View(shown, seat, tableau.cards(tableau.hands[seat]), state.deal.gifts[seat])


def has_a_list(state: State) -> bool:
    return state.settings.mark_usable and len(state.hot_seat.people) == 1 and not state.mode.hands_moves_on


def hopes(state: State) -> tuple[Hope, ...] | None:
    """Returns the list, with the winning cards first. During a take, it is for the cards that the take leaves."""
    view = view_so_far(state) if has_a_list(state) else None
    if view is None:
        return None
    take = _take_so_far(state)
    if take:
        view = view._replace(position=view.position._replace(centre=state.position.centre))
    here = None if take else _on_its_way(state)
    fates = {card: Fate.HERE if card == here else Fate.AWAITED for card in wants(view, take)}
    can_win = not _owes_a_discard(state, take)
    listed = [Hope(card, wins and can_win, fates.get(card, Fate.GONE)) for card, wins in usable(view, take).items()]
    return tuple(sorted(listed, key=lambda hope: not hope.wins))


def needs_one_card(state: State) -> bool:
    """Returns whether the list has a card that would put the person out, and can still come."""
    return any(hope.puts_out for hope in hopes(state) or ())


def is_a_lesser_card(state: State) -> bool:
    """Returns whether the centre card only makes a meld, while another would put the person out."""
    listed = hopes(state) or ()
    return any(hope.puts_out for hope in listed) and any(hope.fate is Fate.HERE and not hope.wins for hope in listed)


def has_turned_up(state: State) -> bool:
    """Returns whether the centre card is on the list, and has yet to be answered."""
    return any(hope.fate is Fate.HERE for hope in hopes(state) or ())


def _take_so_far(state: State) -> Move | None:
    """Returns the take that is laid, with the selected card as its discard, so that a discard can be tried out."""
    draft, selected = state.draft, state.selected
    if draft is None or not draft.centre_laid or draft.faults():
        return None
    discards = [token for token in selected if token in state.hand] or state.hand
    return draft.move(discards[0] if len(discards) == 1 else None)


def _owes_a_discard(state: State, take: Move | None) -> bool:
    """Returns whether the viewer has a card too many, so that it is too soon to say what would put them out."""
    if take:
        return take.card is None
    events = state.tableau.events
    return bool(events) and events[-1].kind == "took" and events[-1].seat == state.viewer


def _on_its_way(state: State) -> Card | None:
    """Returns the centre card, unless the viewer has let it go."""
    tableau = state.tableau
    if tableau.centre is None or has_answered(tableau.events, state.viewer):
        return None
    return tableau.faces[tableau.centre]
