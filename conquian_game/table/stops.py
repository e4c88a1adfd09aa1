"""When a table of several people stops for one of them, and whether it asks in private or in the open."""

import random
from itertools import takewhile

from conquian_game.rules.position import Phase
from conquian_game.table.stages import Pausing
from conquian_game.table.state import State

DECOYS = 1 / 9  # the share of untakeable cards for which the table stops anyway, so that a stop gives nothing away


def stops_for(state: State, seat: int) -> bool:
    """Returns whether the table stops to ask the deciding person. If not, the game passes for them."""
    position = state.position
    if state.settings.ask_everyone or position.phase not in (Phase.OFFER, Phase.CLAIM):
        return True
    if _may_force(state):
        return True
    return bool(state.deal.view(seat).lays()) or (has_secrets(state, seat) and _draws_a_decoy(state))


def has_secrets(state: State, seat: int) -> bool:
    return state.hot_seat.covers_hands and state.position.hand_count(seat) > 0


def asks_about_forcing(state: State) -> bool:
    """Returns whether to ask about forcing first and alone, which hides whether the person could also take the card."""
    position = state.position
    if position.phase is not Phase.OFFER or state.settings.ask_everyone:
        return False
    return has_secrets(state, position.on_turn) and _may_force(state)


def may_ask_to_look(state: State) -> list[int]:
    """Returns the seats that may ask to look: none unless the table is paused or asks a question that all may see."""
    hot_seat = state.hot_seat
    if not hot_seat.covers_hands:
        return []
    if state.decision is None:
        return list(hot_seat.people) if hot_seat.paused and isinstance(state.stage, Pausing) else []
    if state.position.phase is Phase.ASK or len(state.asked) > 1:
        return [seat for seat in state.asked if seat != hot_seat.claimant]
    return [state.position.on_turn] if asks_about_forcing(state) else []


def _may_force(state: State) -> bool:
    """Returns whether the deciding person can force a seat that they have not just declined to force."""
    position = state.position
    targets = set(position.force_targets())
    just_now = takewhile(lambda event: event.kind == "allowed", reversed(position.events))
    if any(event.seat == position.to_move for event in just_now):  # they have just allowed the source's pass
        targets.discard(position.source)
    return bool(targets) and not state.hot_seat.not_forcing


def _draws_a_decoy(state: State) -> bool:
    """Returns whether to stop as a decoy. It does not depend on the hands, and a resumed deal gets the same answer."""
    return random.Random(f"{state.decoy_seed} {len(state.position.events)}").random() < DECOYS
