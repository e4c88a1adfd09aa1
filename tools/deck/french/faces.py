"""Assembles a French face."""

from ..card import face
from ..geometry import Point
from ..ornament import halo
from ..palette import TINTS, WHITE
from ..svg import place
from .aces import ace
from .courts import court
from .field import field
from .suits import COLOURS, sign

LABELS = {1: "A", 10: "J", 11: "Q", 12: "K"}
CORNERS: list[Point] = [(77, 56), (123, 56), (77, 254), (123, 254)]
SIDES: list[Point] = [(77, 155), (123, 155)]
PIPS: dict[int, list[Point]] = {
    2: [(100, 68), (100, 242)],
    3: [(100, 68), (100, 155), (100, 242)],
    4: CORNERS,
    5: [*CORNERS, (100, 155)],
    6: [*CORNERS, *SIDES],
    7: [*CORNERS, *SIDES, (100, 105)],
}


def french_face(rank: int, suit: str) -> str:
    if rank == 1:
        art = halo(suit) + ace(suit)
    elif rank in PIPS:
        scale = 1.9 if rank < 4 else 1.36
        art = field(WHITE) + halo(suit)
        art += "".join(place(sign(suit), x, y, scale, 180 * (y > 155)) for x, y in PIPS[rank])
    else:
        art = field(TINTS[suit]) + court(rank, suit)
    return face(art, LABELS.get(rank, str(rank)), sign(suit), COLOURS[suit])
