"""Assembles a French face."""

from ..card import face
from ..geometry import Point
from ..svg import place
from .suits import COLOURS, sign

LABELS = {1: "A", 10: "J", 11: "Q", 12: "K"}
CORNERS: list[Point] = [(72, 68), (128, 68), (72, 242), (128, 242)]
SIDES: list[Point] = [(72, 155), (128, 155)]
PIPS: dict[int, list[Point]] = {
    2: [(100, 68), (100, 242)],
    3: [(100, 68), (100, 155), (100, 242)],
    4: CORNERS,
    5: [*CORNERS, (100, 155)],
    6: [*CORNERS, *SIDES],
    7: [*CORNERS, *SIDES, (100, 111)],
}


def french_face(rank: int, suit: str) -> str:
    if rank in PIPS:
        art = "".join(place(sign(suit), x, y, 1.85 if rank < 4 else 1.5, 180 * (y > 155)) for x, y in PIPS[rank])
    else:
        art = place(sign(suit), 100, 155, 3)
    return face(art, LABELS.get(rank, str(rank)), sign(suit), COLOURS[suit])
