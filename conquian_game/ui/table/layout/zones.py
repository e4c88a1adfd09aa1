"""How the window is shared out, for two to twelve seats."""

import math
from dataclasses import dataclass
from functools import lru_cache

from conquian_game.rules.ruleset import Rules
from conquian_game.ui.geometry import LEAST, Box, Pose

GAP = 6
MARGINS = (32, 48)
LARGEST_ROOM = (1640, 900)
LEAST_HEIGHT = LEAST[1] - MARGINS[1]

# Heights in the least room. They grow with it.
HAND_HEIGHT = 162
FELT_HEIGHT = 134
SEAT_HEIGHT = 144
CROWDED_SEAT_HEIGHT = 112
PILE_HEIGHT = 140

CORNER_WIDTH = 214  # each side of the hand
OWN_PLATE_HEIGHT = 104
TALLY_HEIGHT = 54
SIDE_WIDTH = 268
WIDEST_FELT = 940
STATUS_HEIGHT = 34

HEADER = 30  # a seat's name and figures
WIDEST_SEAT = 780
WIDE_SEAT = 380  # wider than this, it has room for whole words
ENLARGED_SEAT = (540, 170)
MOST_ACROSS = 5  # the rest sit down the sides
MOST_DOWN = 3
MOST_UNCROWDED = 3

ACTIONS_SIZE = (350, 184)
ACTIONS_SHARE = 0.46  # of the middle's width, at most
WIDEST_PILES = 440
PILE_SHARE = 0.44  # a pile's height, of the three piles' width, at most
PILES_LEFTWARD = 60  # of the very middle, to make room for the answers
CAPTION_HEIGHT = 40
CAPTION_OVERHANG = 7
PILES_RISE = 15  # above the very middle, to make room for their captions


@dataclass(frozen=True)
class Zones:
    room: Box
    viewer: int  # the seat at the bottom
    seats: dict[int, Box]  # all the others
    hand: Box
    felt: Box
    corner: Box  # left of the hand
    tools: Box
    status: Box
    middle: Box
    notes: Box  # spare cloth left of the piles; a crowded table has none
    actions: Box
    side: Box | None
    dead: Pose
    stock: Pose
    centre: Pose

    @property
    def crowded(self) -> bool:
        return len(self.seats) > MOST_UNCROWDED

    @property
    def own_plate(self) -> Box:
        return self.corner.cut_top(OWN_PLATE_HEIGHT)[0]

    @property
    def tally(self) -> Box:
        return self.corner.cut_top(OWN_PLATE_HEIGHT, gap=2)[1].cut_top(TALLY_HEIGHT)[0]

    @property
    def middle_and_status(self) -> Box:
        return self.middle._replace(h=self.status.bottom - self.middle.y)

    @property
    def pile_step(self) -> float:
        return self.stock.x - self.dead.x

    def of(self, seat: int) -> Box:
        return self.seats.get(seat, self.felt)

    def enlarged(self, seat: int) -> Box:
        return Box.around(self.seats[seat].centre, *ENLARGED_SEAT).within(self.room)

    def caption(self, pile: Pose) -> Box:
        top = pile.box.bottom + GAP
        return Box(pile.x - self.pile_step / 2, top, self.pile_step, self.middle.bottom + CAPTION_OVERHANG - top)


@lru_cache(maxsize=2)
def zones_for(window: Box, rules: Rules, viewer: int, with_side: bool) -> Zones:
    width = min(window.w - MARGINS[0], LARGEST_ROOM[0])
    height = min(window.h - MARGINS[1], LARGEST_ROOM[1])
    room = Box.around(window.centre, width, height)
    stretch = room.h / LEAST_HEIGHT

    bottom, upper = room.cut_bottom(HAND_HEIGHT * stretch, GAP)
    corner, bottom = bottom.cut_left(CORNER_WIDTH, GAP)
    tools, hand = bottom.cut_right(CORNER_WIDTH, GAP)
    side = None
    if with_side:
        side, upper = upper.cut_right(SIDE_WIDTH, GAP)

    others = rules.others(viewer)
    places, inner = _seats_clockwise(upper, len(others), stretch)
    seats = dict(zip(others, places if rules.clockwise else places[::-1], strict=True))

    felt, inner = inner.cut_bottom(FELT_HEIGHT * stretch, GAP)
    felt = Box.around(felt.centre, min(felt.w, WIDEST_FELT), felt.h)
    status, middle = inner.cut_bottom(STATUS_HEIGHT, GAP)
    notes, piles, actions = _share_the_middle(middle)
    pile_height = min(middle.h - CAPTION_HEIGHT, PILE_HEIGHT * stretch, piles.w * PILE_SHARE)
    dead, stock, centre = (Pose(cell.cx, middle.cy - PILES_RISE, pile_height) for cell in piles.columns(3))
    return Zones(
        room, viewer, seats, hand, felt, corner, tools, status, middle, notes, actions, side, dead, stock, centre
    )


def _seats_clockwise(room: Box, count: int, stretch: float) -> tuple[list[Box], Box]:
    """The other seats, from the bottom seat's left, and the cloth that they leave."""
    down = max(0, math.ceil((count - MOST_ACROSS) / 2))
    across = count - 2 * down
    top, inner = room.cut_top((CROWDED_SEAT_HEIGHT if down else SEAT_HEIGHT) * stretch, GAP)
    row = Box.around(top.centre, min(top.w, WIDEST_SEAT * across), top.h).columns(across, GAP)
    if not down:
        return row, inner

    def flank(column: Box) -> list[Box]:
        return Box.around(column.centre, column.w, column.h * down / MOST_DOWN).rows(down, GAP)

    width = room.columns(MOST_ACROSS, GAP)[0].w
    left, inner = inner.cut_left(width, GAP)
    right, inner = inner.cut_right(width, GAP)
    return [*reversed(flank(left)), *row, *flank(right)], inner


def _share_the_middle(middle: Box) -> tuple[Box, Box, Box]:
    """Spare cloth, the piles and the answers, from left to right."""
    actions_width = min(ACTIONS_SIZE[0], middle.w * ACTIONS_SHARE)
    piles_width = min(WIDEST_PILES, middle.w - actions_width - GAP)
    spare = middle.w - piles_width - actions_width
    left_of_piles = (middle.w - piles_width) / 2 - PILES_LEFTWARD
    notes, rest = middle.cut_left(min(spare - GAP, max(spare / 2, left_of_piles)))
    piles, rest = rest.cut_left(piles_width)
    return notes, piles, Box.around(rest.centre, actions_width, min(rest.h, ACTIONS_SIZE[1]))
