"""The sheets of paper that lie on the cloth, and the boxes of the buttons on them."""

import math
from typing import NamedTuple

from conquian_game.table.description import Description
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.wish_list import list_sheet
from conquian_game.ui.table.layout.zones import Zones

BUTTON_GAP = 10
CHOICE_WIDTH = 210
FURTHER_MELD_WIDTH = 150
NARROWEST_CHOICE = 0.6  # of CHOICE_WIDTH; choices that would be narrower go in two rows
CHOICE_GAP = 8
CHOICES_FRAME = 80  # the close button and the margins
CHOICES_HEIGHT = 170
DEAD_CARDS_HEIGHT = 222
HINT_HEIGHTS = 118, 170  # least and most
HINT_WIDTH = 700
HINT_WIDTH_WITH_CARDS = 1240
HINT_MARGIN = 4
ROOMY_STATUS = 120


class ChoiceSheet(NamedTuple):
    box: Box
    buttons: list[Box]


def choice_sheet(description: Description, zones: Zones) -> ChoiceSheet | None:
    """Returns the sheet of ways to take the card, or None if none are on show. Its last button closes it."""
    takes = [offer.melds for offer in description.offers if offer.melds]
    if not takes:
        return None
    room = zones.choices
    width = CHOICE_WIDTH + FURTHER_MELD_WIDTH * (max(map(len, takes)) - 1)
    in_a_row = len(takes)
    if in_a_row * width * NARROWEST_CHOICE + CHOICES_FRAME > room.w:
        in_a_row = math.ceil(len(takes) / 2)
    rows = math.ceil(len(takes) / in_a_row)
    box = room.at_most(width * in_a_row + CHOICES_FRAME, CHOICES_HEIGHT * rows)
    close, room = box.inset(12, 8).cut_right(zones.finger, BUTTON_GAP)
    cells = [cell for row in room.rows(rows, CHOICE_GAP) for cell in row.columns(in_a_row, CHOICE_GAP)]
    return ChoiceSheet(box, [*cells[: len(takes)], close.cut_top(zones.finger)[0]])


def dead_sheet(zones: Zones) -> Box:
    return zones.dead_sheet.at_most(zones.dead_sheet.w, DEAD_CARDS_HEIGHT)


def hint_sheet(description: Description, zones: Zones) -> Box | None:
    """Returns a hint's box on the wall, where it hides no cards, or None if its words go in the status or column."""
    hint = description.prompt and description.prompt.hint
    if not hint or zones.column or (not hint.has_cards and zones.status.h >= ROOMY_STATUS):
        return None
    least, most = HINT_HEIGHTS
    strip = zones.room.inset(HINT_MARGIN).cut_top(min(most, max(least, zones.furniture.wall - HINT_MARGIN)))[0]
    niche = description.cambio and zones.seats[description.cambio.in_the_niche].panel
    if niche and niche.overlap(strip):  # the strip would cut the large portrait in two
        return strip._replace(h=niche.bottom + 2 * HINT_MARGIN - strip.y)
    return strip.at_most(HINT_WIDTH_WITH_CARDS if hint.has_cards else HINT_WIDTH, strip.h)


def papers(description: Description, zones: Zones) -> list[Box]:
    """Returns the box of every sheet that is on the table now."""
    boxes = []
    if description.sheets.dead and not zones.column:
        boxes.append(dead_sheet(zones))
    if description.sheets.log and not zones.column:
        boxes.append(zones.log_sheet)
    if choices := choice_sheet(description, zones):
        boxes.append(choices.box)
    if hint := hint_sheet(description, zones):
        boxes.append(hint)
    if description.wants is not None:
        boxes.append(list_sheet(zones, len(description.wants)).box)
    return boxes
