"""The sheets of paper that lie on the cloth, and the places of the buttons on them."""

import math
from typing import NamedTuple

from conquian_game.table.description import Description
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit.widgets import BUTTON_HEIGHT
from conquian_game.ui.table.layout.zones import Zones

BUTTON_GAP = 10
CHOICE_WIDTH = 210
FURTHER_MELD_WIDTH = 150
NARROWEST_CHOICE = 0.6  # of its width; then there are two rows
CHOICE_GAP = 8
CHOICES_FRAME = 80  # the close button and the margins
CHOICES_HEIGHT = 170
CLOSE = 44
ENDING_SIZE = (840, 240)
NOTE_SIZE = (420, 260)
DEAD_CARDS_HEIGHT = 222


class Sheet(NamedTuple):
    box: Box
    words: Box
    buttons: list[Box]


def prompt_sheet(zones: Zones, answers: int = 0) -> Sheet:
    row, words = zones.actions.inset(14, 10).cut_bottom(BUTTON_HEIGHT, gap=4)
    return Sheet(zones.actions, words, row.columns(answers, BUTTON_GAP))


def ending_sheet(zones: Zones, answers: int = 0) -> Sheet:
    box = zones.middle_and_status.at_most(*ENDING_SIZE)
    row, words = box.inset(16, 8).cut_bottom(4)[1].cut_bottom(BUTTON_HEIGHT, gap=2)
    return Sheet(box, words, row.columns(answers, BUTTON_GAP))


def choice_sheet(description: Description, zones: Zones) -> Sheet | None:
    """The ways to take the card, if they are on show. Its last button closes it."""
    takes = [offer.melds for offer in description.offers if offer.melds]
    if not takes:
        return None
    width = CHOICE_WIDTH + FURTHER_MELD_WIDTH * (max(map(len, takes)) - 1)
    in_a_row = len(takes)
    if in_a_row * width * NARROWEST_CHOICE + CHOICES_FRAME > zones.middle.w:
        in_a_row = math.ceil(len(takes) / 2)
    rows = math.ceil(len(takes) / in_a_row)
    box = zones.middle.at_most(width * in_a_row + CHOICES_FRAME, CHOICES_HEIGHT * rows)
    close, room = box.inset(12).cut_right(CLOSE, BUTTON_GAP)
    cells = [cell for row in room.rows(rows, CHOICE_GAP) for cell in row.columns(in_a_row, CHOICE_GAP)]
    return Sheet(box, room, [*cells[: len(takes)], close.cut_top(CLOSE)[0]])


def note_sheet(zones: Zones) -> Box:
    """The side panel would leave no cloth for a teacher's note, so the note takes its place."""
    return (zones.side or zones.notes).inset(4, 0).at_most(*NOTE_SIZE)


def side_sheet(side: Box, with_log: bool) -> Box:
    return side if with_log else side.cut_top(DEAD_CARDS_HEIGHT)[0]


def papers(description: Description, zones: Zones, with_log: bool) -> list[Box]:
    """Every sheet that is on the table now."""
    boxes = []
    if description.note:
        boxes.append(note_sheet(zones))
    elif zones.side:
        boxes.append(side_sheet(zones.side, with_log))
    if description.ending:
        boxes.append(ending_sheet(zones).box)
    if description.prompt and description.prompt.text:
        boxes.append(zones.actions)
    if choices := choice_sheet(description, zones):
        boxes.append(choices.box)
    return boxes
