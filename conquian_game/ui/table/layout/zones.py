"""The parts that the window is shared into. `wide` and `tall` do the sharing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from conquian_game.rules.ruleset import Rules
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.table.layout.chairs import Chair

GAP = 6
MOST_UNCROWDED = 3
ENLARGED_SEAT = (560, 200)

ANSWERS_SIZE = (280, 170)
ANSWERS_SHARE = 0.4  # of the width that they share with the piles, at most
# Widths, in heights of a card on a pile.
TRAY_WIDTH = 1.1
STOCK_WIDTH = 0.92
CENTRE_WIDTH = 1.1
PILES_WIDTH = TRAY_WIDTH + STOCK_WIDTH + CENTRE_WIDTH
CAPTION_HEIGHT = 20
CAPTION_OVERHANG = 14  # below its pile
CENTRE_CAPTION_WIDTH = 1.3


class Furniture(NamedTuple):
    """What never moves, and so can be painted once."""

    room: Box
    wall: float  # down to the table's far edge
    far_inset: float  # of the table's sides from the room's, at the far edge
    near_inset: float  # and at the bottom of the room
    runner: Box  # the strip of weaving across the middle
    busts: tuple[Box, ...]  # along the wall
    bare_floor: bool  # nobody sits at the sides


class Piles(NamedTuple):
    dead: Pose
    stock: Pose
    centre: Pose

    @property
    def tray(self) -> Box:
        return Box.around((self.dead.x, self.dead.y), self.stock.h, self.stock.h)


@dataclass(frozen=True)
class Zones:
    furniture: Furniture
    viewer: int  # the seat at the bottom
    own: Chair
    seats: dict[int, Chair]  # all the others
    hand: Box
    hand_card: float  # its height; held cards may reach below the window
    piles: Piles
    actions: Box
    status: Box
    sheet: Box  # the status and the piles together, for a sheet that takes their place
    speech: Box  # for those who have no room beside their heads
    tally: Box
    tools: Box
    dead_sheet: Box
    log_sheet: Box

    @property
    def room(self) -> Box:
        return self.furniture.room

    @property
    def middle(self) -> Box:
        return self.sheet.joined(self.actions)

    @property
    def felt(self) -> Box:
        return self.own.cloth

    @property
    def stock(self) -> Pose:
        return self.piles.stock

    @property
    def centre(self) -> Pose:
        return self.piles.centre

    @property
    def crowded(self) -> bool:
        return len(self.seats) > MOST_UNCROWDED

    def chair(self, seat: int) -> Chair:
        return self.seats.get(seat, self.own)

    def of(self, seat: int) -> Box:
        return self.seats[seat].panel if seat in self.seats else self.felt

    def enlarged(self, seat: int) -> Box:
        return Box.around(self.seats[seat].cloth.centre, *ENLARGED_SEAT).within(self.room.inset(GAP))

    def caption(self, pile: Pose) -> Box:
        width = self.stock.h * (CENTRE_CAPTION_WIDTH if pile == self.centre else STOCK_WIDTH)
        return Box(pile.x - width / 2, self.stock.box.bottom + CAPTION_OVERHANG - CAPTION_HEIGHT, width, CAPTION_HEIGHT)


def stacked(box: Box, heights: Sequence[float]) -> list[Box]:
    """Rows that fill the box, in these proportions."""
    stretch = box.h / sum(heights)
    rows = []
    for height in heights:
        row, box = box.cut_top(height * stretch)
        rows.append(row)
    return rows


def piles_and_answers(row: Box) -> tuple[Piles, Box]:
    """The dead, the stock and the centre card, and the answers next to that, in the middle of `row`."""
    answers_width = min(ANSWERS_SIZE[0], row.w * ANSWERS_SHARE)
    height = min(row.h - CAPTION_OVERHANG - GAP, (row.w - answers_width) / PILES_WIDTH)
    answers, rest = row.at_most(height * PILES_WIDTH + answers_width, row.h).cut_right(answers_width)
    poses = []
    for width in (TRAY_WIDTH, STOCK_WIDTH, CENTRE_WIDTH):
        cell, rest = rest.cut_left(height * width)
        poses.append(Pose(cell.cx, cell.cy - CAPTION_OVERHANG / 3, height))
    return Piles(*poses), answers.inset(0, GAP + 2).at_most(*ANSWERS_SIZE)


def by_seat(rules: Rules, viewer: int, clockwise: Sequence[Chair]) -> dict[int, Chair]:
    """`clockwise` begins at the bottom seat's left."""
    return dict(zip(rules.others(viewer), clockwise if rules.clockwise else clockwise[::-1], strict=True))
