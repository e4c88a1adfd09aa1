"""How the window is shared out, for two to twelve seats."""

from dataclasses import dataclass
from functools import lru_cache

from conquian_game.rules.ruleset import Rules
from conquian_game.ui.geometry import Box, Pose

GAP = 6
HEADER = 30  # a seat's name and figures


@dataclass(frozen=True)
class Zones:
    room: Box
    viewer: int  # the seat at the bottom
    seats: dict[int, Box]  # all the others
    hand: Box
    felt: Box
    plate: Box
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
        return len(self.seats) > 3

    def of(self, seat: int) -> Box:
        return self.seats.get(seat, self.felt)

    def enlarged(self, seat: int) -> Box:
        return Box.around(self.seats[seat].centre, 540, 170).within(self.room)

    def caption(self, pile: Pose) -> Box:
        top = pile.box.bottom + 3
        return Box(
            pile.x - (self.stock.x - self.dead.x) / 2, top, self.stock.x - self.dead.x, self.middle.bottom + 4 - top
        )


@lru_cache(maxsize=2)
def zones_for(window: Box, rules: Rules, viewer: int, side: bool) -> Zones:
    room = Box.around(window.centre, min(window.w - 32, 1640), min(window.h - 48, 900))
    stretch = room.h / 672
    bottom, upper = room.cut_bottom(162 * stretch, GAP)
    plate, bottom = bottom.cut_left(214, GAP)
    tools, hand = bottom.cut_right(214, GAP)
    side_box = None
    if side:
        side_box, upper = upper.cut_right(268, GAP)

    others = rules.others(viewer)
    flank = max(0, -(-(len(others) - 5) // 2))
    top, inner = upper.cut_top((112 if flank else 144) * stretch, GAP)
    across = len(others) - 2 * flank
    row = Box.around(top.centre, min(top.w, 780 * across), top.h).columns(across, GAP)
    left: list[Box] = []
    right: list[Box] = []
    if flank:
        width = (upper.w - 4 * GAP) / 5
        left_column, inner = inner.cut_left(width, GAP)
        right_column, inner = inner.cut_right(width, GAP)
        left, right = (
            Box.around(column.centre, width, column.h * flank / 3).rows(flank, GAP)
            for column in (left_column, right_column)
        )
    clockwise = [*left[::-1], *row, *right]
    seats = dict(zip(others, clockwise if rules.clockwise else clockwise[::-1], strict=True))

    felt, inner = inner.cut_bottom(134 * stretch, GAP)
    felt = Box.around(felt.centre, min(felt.w, 940), felt.h)
    status, middle = inner.cut_bottom(34, GAP)
    actions_w = min(350, middle.w * 0.46)
    piles_w = min(440, middle.w - actions_w - GAP)
    spare = middle.w - piles_w - actions_w
    notes, rest = middle.cut_left(min(spare - GAP, max(spare / 2, (middle.w - piles_w) / 2 - 60)))
    piles, rest = rest.cut_left(piles_w)
    height = min(middle.h - 40, 140 * stretch, piles_w * 0.44)
    dead, stock, centre = (Pose(cell.cx, middle.cy - 15, height) for cell in piles.columns(3))
    actions = Box.around(rest.centre, actions_w, min(rest.h, 184))
    return Zones(
        room, viewer, seats, hand, felt, plate, tools, status, middle, notes, actions, side_box, dead, stock, centre
    )
