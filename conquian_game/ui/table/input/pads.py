"""Whom a controller plays for, at a table of several people."""

from conquian_game.table.description import Description
from conquian_game.ui.input.pads import Pads
from conquian_game.ui.kit.controls import Key


def owners_of(key: Key, description: Description, pads: Pads) -> tuple[int, ...] | None:
    """Returns the seats that a controller plays for: its owner's, or else those without one. None means everyone."""
    if key.pad is None or not description.among_people:
        return None
    people = {seat: player.name for seat, player in enumerate(description.players) if player.level is None}
    with_their_own = {pad.owner for pad in pads.connected.values()}
    own = tuple(seat for seat, name in people.items() if name == key.owner)
    without = tuple(seat for seat, name in people.items() if name not in with_their_own)
    return own or (None if len(without) == len(people) else without)
