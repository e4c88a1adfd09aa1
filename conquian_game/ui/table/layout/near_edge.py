"""The near edge of a shared table while no hand lies there: the banner, and the buttons for a look."""

import math
from collections.abc import Sequence

from conquian_game.table.offer import Id, Offer
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.zones import GAP, Zones

BANNER_SIZE = (760, 130)
LOOK_SIZE = (320, 58)
LARGE_LOOK_HEIGHT = 40
ADVICE_HEIGHT = 46
NAME_SIZE = (230, 72)
MOST_IN_A_ROW = 4
NARROWEST_NAME = 90
CORNER_BUTTON_HEIGHT = 50


def banner(zones: Zones, over_a_button: bool) -> Box:
    if not zones.column:
        return zones.felt.inset(GAP).at_most(*BANNER_SIZE)
    return zones.speech.cut_bottom(LARGE_LOOK_HEIGHT, GAP)[1] if over_a_button else zones.speech


def advice(zones: Zones) -> Box:
    """Returns the box for the advice on how to look, under the button that shows a hand."""
    return zones.hand._replace(y=_look(zones).bottom + 2, h=ADVICE_HEIGHT)


def boxes(offers: Sequence[Offer], zones: Zones) -> list[Box]:
    """Returns a box for each offer. Names lie apart from the look button, so a second click cannot show a hand."""
    if any(offer.kind is Id.CALL for offer in offers):
        return _names(len(offers), zones.speech if zones.column else zones.felt.inset(GAP))
    return [_look(zones)] * len(offers)


def corner_boxes(offers: Sequence[Offer], zones: Zones, occupied: bool) -> list[Box]:
    """Returns boxes for the corner's buttons. If a portrait occupies the corner, a single button goes beside it."""
    own = zones.own
    if offers[1:]:  # two buttons beside the portrait would be too short for a finger
        return own.panel.rows(len(offers), GAP)
    room = own.beans.joined(own.winnings) if occupied else own.panel.cut_bottom(CORNER_BUTTON_HEIGHT)[0]
    return [room] * len(offers)


def _look(zones: Zones) -> Box:
    if zones.column:
        return zones.speech.cut_bottom(LARGE_LOOK_HEIGHT)[0].at_most(*LOOK_SIZE)
    return zones.hand.cut_top(GAP)[1].cut_top(LOOK_SIZE[1])[0].at_most(*LOOK_SIZE)


def _names(count: int, room: Box) -> list[Box]:
    rows = max(1 if count <= MOST_IN_A_ROW else 2, math.ceil(count / (room.w // NARROWEST_NAME)))
    in_a_row = math.ceil(count / rows)
    room = room.at_most(NAME_SIZE[0] * in_a_row, NAME_SIZE[1] * rows)
    return [cell for row in room.rows(rows, GAP) for cell in row.columns(in_a_row, GAP)][:count]
