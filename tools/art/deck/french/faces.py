"""Assembles a French face."""

from ..card import face
from ..geometry import Point
from ..ornament import garland, halo
from ..palette import ORANGE, TINTS
from ..svg import place
from .aces import ace
from .courts import court
from .field import field
from .suits import COLOURS, sign

LABELS = {1: "A", 10: "J", 11: "Q", 12: "K"}
CORNERS: list[Point] = [(77, 58), (123, 58), (77, 252), (123, 252)]
SIDES: list[Point] = [(77, 155), (123, 155)]
PIPS: dict[int, list[Point]] = {
    2: [(100, 68), (100, 242)],
    3: [(100, 68), (100, 155), (100, 242)],
    4: CORNERS,
    5: [*CORNERS, (100, 155)],
    6: [*CORNERS, *SIDES],
    7: [*CORNERS, *SIDES, (100, 106)],
}


def french_face(rank: int, suit: str) -> str:
    if rank == 1:
        art = halo(suit) + ace(suit)
    elif rank in PIPS:
        scale = 2 if rank < 4 else 1.36
        art = field(TINTS[suit]) + (garland(ORANGE) if rank in (2, 4) else "")
        art += "".join(place(sign(suit), x, y, scale, 180 * (y > 155)) for x, y in PIPS[rank])
    else:
        art = field(TINTS[suit]) + court(rank, suit)
    return face(art, LABELS.get(rank, str(rank)), sign(suit), COLOURS[suit])
