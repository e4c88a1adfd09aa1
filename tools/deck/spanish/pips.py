"""The two to the seven, in the customary arrangements."""

from ..geometry import Point
from ..svg import place
from .suits import club, coin, cup, sword


def _pairs(spread: float, *rows: float) -> list[Point]:
    return [(100 + side * spread, y) for y in rows for side in (-1, 1)]


# Rank: the scale and the centres.
COINS: dict[int, tuple[float, list[Point]]] = {
    2: (1.5, [(100, 96), (100, 214)]),
    3: (1.28, [(100, 66), (100, 155), (100, 244)]),
    4: (1.06, _pairs(35, 112, 198)),
    5: (0.94, [*_pairs(32, 98, 212), (100, 155)]),
    6: (0.9, _pairs(29, 82, 155, 228)),
    7: (0.85, [*_pairs(27.5, 56, 178, 246), (100, 117)]),
}
CUPS: dict[int, tuple[float, list[Point]]] = {
    2: (1.65, [(100, 88), (100, 222)]),
    3: (1.35, [(100, 82), (61, 190), (123, 226)]),
    4: (1.12, _pairs(28.5, 98, 212)),
    5: (1.02, [*_pairs(27, 72, 238), (100, 155)]),
    6: (1.02, _pairs(27, 68, 155, 242)),
    7: (1, [*_pairs(27, 68, 242), (46, 155), (100, 155), (154, 155)]),
}
# Swords and clubs: the length, and the centre and tilt of each.
STAVES: dict[int, tuple[float, list[tuple[float, float, float]]]] = {
    2: (1.5, [(73, 155, 0), (127, 155, 180)]),
    3: (1.4, [(100, 155, -19), (100, 155, 19), (100, 155, 0)]),
    4: (1.1, [(74, 88, 0), (126, 88, 0), (74, 222, 180), (126, 222, 180)]),
    5: (1, [(66, 84, 0), (134, 84, 0), (66, 226, 180), (134, 226, 180), (100, 155, 0)]),
    6: (1, [(x, y, turn) for y, turn in ((88, 0), (222, 180)) for x in (62, 100, 138)]),
    7: (0.95, [*((x, y, turn) for y, turn in ((76, 0), (234, 180)) for x in (63, 100, 137)), (100, 155, 90)]),
}


def pips(rank: int, suit: str) -> str:
    if suit in "oc":
        scale, centres = (COINS if suit == "o" else CUPS)[rank]
        art = coin() if suit == "o" else cup()
        return "".join(place(art, x, y, scale) for x, y in centres)
    scale, poses = STAVES[rank]
    length = 170 if rank < 4 else 112
    art = place((sword if suit == "e" else club)(length), 0, length / 2 - 15)
    return "".join(place(art, x, y, scale, turn) for x, y, turn in poses)
