"""A visit's points: what has been seen to score, and what a choice would add.

Each figure comes from asking the scoring about the person's own view, as it was or as it would be.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from conquian_game.match.scoring import ScoreLine, total
from conquian_game.match.visit import TRAVELLER, Visit
from conquian_game.rules.cards import PACK, Card, cards_of, rank, without
from conquian_game.rules.melds import bag_of
from conquian_game.rules.moves import Move
from conquian_game.rules.position import Event, Phase
from conquian_game.rules.view import View
from conquian_game.table.draft import Draft
from conquian_game.table.state import State


class Prospect(NamedTuple):
    """A Prospect is what a pass may score later."""

    if_forced: int = 0
    if_out: int = 0


def visit_of(state: State) -> Visit:
    assert state.setup.visit
    return state.setup.visit


def still_needed(state: State) -> int:
    """Returns what this deal must score to reach the target."""
    visit = visit_of(state)
    return visit.target - visit.carried - sum(state.score.points)


def final_lines(state: State) -> Sequence[ScoreLine]:
    return _lines(visit_of(state), state.deal.view(TRAVELLER))


def lines_so_far(state: State) -> Sequence[ScoreLine]:
    """Returns what the events shown so far score. What ends the deal is kept back for the count."""
    events = state.tableau.events
    if state.position.to_move is None:
        ending = 2 if state.position.events[-1].kind == "won" else 1  # going out is a take, and then the win
        events = events[: len(state.position.events) - ending]
    return _lines(visit_of(state), _as_it_was(state.deal.view(TRAVELLER), len(events)))


def lines_after(state: State, move: Move) -> Sequence[ScoreLine]:
    """Returns what would stand scored after the person's move. A take may still lack its discard."""
    return _lines(visit_of(state), _after(state.deal.view(TRAVELLER), move))


def is_whole(draft: Draft) -> bool:
    """Returns whether the take lacks nothing but its discard."""
    return draft.centre_laid and not draft.faults()


def lines_if_taken(state: State) -> Sequence[ScoreLine]:
    """Returns what the scoreboard previews: the lines with the take that is being laid, once that is whole."""
    draft = state.draft
    return lines_after(state, draft.move(None)) if draft and is_whole(draft) else lines_so_far(state)


def gain(state: State, move: Move) -> int:
    """Returns what the move adds to what the scoreboard shows or previews."""
    return total(lines_after(state, move)) - total(lines_if_taken(state))


def added_by(cause: str, lines: Sequence[ScoreLine]) -> int:
    return total(line for line in lines if line.cause == cause and not line.doubles)


def prospect_of_a_pass(state: State) -> Prospect:
    visit, view, position = visit_of(state), state.deal.view(TRAVELLER), state.position
    if position.phase is not Phase.OFFER:
        return Prospect()
    passed = _after(view, Move("pass"))
    forced = _then(passed, Event("forced", position.rules.next_seat(TRAVELLER), position.centre, TRAVELLER))
    may_be_forced = position.forcible(TRAVELLER)
    play_goes_on = position.after_pass() not in ("fewest", "tablas")
    return Prospect(
        _difference(visit, passed, forced) if may_be_forced else 0,
        _difference(visit, _gone_out(view), _gone_out(passed)) if play_goes_on else 0,
    )


def is_paid_for(state: State, move: Move) -> bool:
    """Returns whether a picture that was brought may pay for this pass or force."""
    if not state.mode.scores_points:
        return False
    return max(prospect_of_a_pass(state)) > 0 if move.kind == "pass" else gain(state, move) > 0


def worth(state: State, card: Card) -> int:
    """Returns what the pictures pay for laying this very card, whatever it is laid with."""
    view = _as_it_was(state.deal.view(TRAVELLER), 0)
    return _worth(visit_of(state), view._replace(hand=(), got=view.got if state.tableau.received else None), card)


@lru_cache(maxsize=64)
def _worth(visit: Visit, view: View, card: Card) -> int:
    # With one card of another rank it is neither a set nor a run, so only what pays for single cards scores.
    pair = card, next(other for other in PACK if rank(other) != rank(card) and other != view.got)
    lines = visit.lines(_then(view, Event("took", TRAVELLER, card, melds=(pair,)), recorded=False))
    own = [line for line in lines if card in line.cards and not line.doubles]
    return sum(line.points // line.times for line in own if line.cause in visit.pictures)


@lru_cache(maxsize=64)
def _lines(visit: Visit, view: View) -> Sequence[ScoreLine]:
    return visit.lines(view)


def _difference(visit: Visit, before: View, after: View) -> int:
    return total(_lines(visit, after)) - total(_lines(visit, before))


def _as_it_was(view: View, events: int) -> View:
    """Returns the view after only so many events, with the deal still in play."""
    position = view.position
    hand = view.hand
    for event in position.events[events:]:
        if event.seat == view.seat:
            hand += (event.card,) if event.kind == "discarded" else event.laid
    players = position.rules.players
    bare = position._replace(tables=((),) * players, table_bags=(0,) * players, events=(), centre="", dead=())
    start = view._replace(position=bare._replace(phase=Phase.OFFER, to_move=view.seat, winner=None), hand=hand)
    return _then(start, *position.events[:events])


def _after(view: View, move: Move) -> View:
    seat, position = view.seat, view.position
    if move.kind != "take":
        return _then(view, Event("passed" if move.seat is None else "forced", seat, position.centre, move.seat))
    laid = without(cards_of(move.melds), (position.centre, *cards_of(view.table)))
    view = _then(view, Event("took", seat, position.centre, melds=move.melds, laid=laid))
    view = view._replace(hand=without(view.hand, laid))
    if move.card:
        return _then(view, Event("discarded", seat, move.card))._replace(hand=without(view.hand, [move.card]))
    return view if view.hand else _gone_out(_then(view, Event("won", seat)))


def _gone_out(view: View) -> View:
    return view._replace(position=view.position._replace(phase=Phase.OVER, to_move=None, winner=view.seat))


def _then(view: View, *events: Event, recorded: bool = True) -> View:
    """Returns the view with these events added, and with the tables that they leave."""
    position = view.position
    latest = {event.seat: event.melds for event in events if event.kind == "took"}
    tables = tuple(latest.get(seat, table) for seat, table in enumerate(position.tables))
    bags = tuple(bag_of(cards_of(table)) for table in tables)
    history = (*position.events, *events) if recorded else position.events
    return view._replace(position=position._replace(tables=tables, table_bags=bags, events=history))
