"""Groups of overlapping cards side by side: melds on the table, and illustrations."""

from collections.abc import Sequence

from conquian_game.rules.cards import Card
from conquian_game.ui.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit.canvas import Canvas

STEP = 0.44  # of a card's width: enough to show its large index
MOST_FOR_GAPS = 0.3  # of the row's width
SIZE_STEP = 2  # points, so that few sizes of card are ever drawn
ILLUSTRATION_GAP = 10


def group_width(count: int, step: float = STEP) -> float:
    """In widths of a card."""
    return 1 + max(0, count - 1) * step


def row_of(room: Box, widths: Sequence[float], gap: float) -> list[Box]:
    """A box for each group, as large as the room allows."""
    if not widths:
        return []
    gap = min(gap, room.w * MOST_FOR_GAPS / len(widths))
    gaps = gap * (len(widths) - 1)
    height = min(room.h, (room.w - gaps) / sum(widths) / CARD_RATIO) // SIZE_STEP * SIZE_STEP
    x = room.cx - (sum(widths) * height * CARD_RATIO + gaps) / 2
    boxes = []
    for width in widths:
        boxes.append(Box(x, room.cy - height / 2, width * height * CARD_RATIO, height))
        x = boxes[-1].right + gap
    return boxes


def spread(box: Box, count: int) -> list[Pose]:
    width = box.h * CARD_RATIO
    step = (box.w - width) / max(1, count - 1)
    return [Pose(box.x + width / 2 + at * step, box.cy, box.h) for at in range(count)]


def draw_groups(ui: Canvas, room: Box, groups: Sequence[Sequence[Card]], faces: str) -> None:
    boxes = row_of(room, [group_width(len(group)) for group in groups], ILLUSTRATION_GAP)
    for group, box in zip(groups, boxes, strict=True):
        for card, pose in zip(group, spread(box, len(group)), strict=True):
            ui.card(card, pose, faces)
