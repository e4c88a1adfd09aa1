"""The two to the seven, in the customary arrangements."""

from ..geometry import Point
from ..ornament import bow, flower, garland, laurel
from ..palette import BLUE, RED, ROSA
from ..svg import mirrored, place, two_way
from .suits import club, coin, cup, sword


def _pairs(spread: float, *rows: float) -> list[Point]:
    return [(100 + side * spread, y) for y in rows for side in (-1, 1)]


# By rank: the scale and the centres.
COINS: dict[int, tuple[float, list[Point]]] = {
    2: (1.55, [(100, 84), (100, 226)]),
    3: (1.3, [(100, 65), (100, 155), (100, 245)]),
    4: (0.97, _pairs(31, 102, 208)),
    5: (0.91, [*_pairs(29.5, 98, 212), (100, 155)]),
    6: (0.85, _pairs(27, 84, 155, 226)),
    7: (0.83, [*_pairs(26, 62, 182, 248), (100, 122)]),
}
CUPS: dict[int, tuple[float, list[Point]]] = {
    2: (1.6, [(100, 80), (100, 230)]),
    3: (1.2, [(100, 84), *_pairs(30, 196)]),
    4: (1.08, _pairs(27.5, 86, 224)),
    5: (1.02, [*_pairs(27, 70, 240), (100, 155)]),
    6: (1.02, _pairs(27, 68, 155, 242)),
    7: (1, [*_pairs(27, 68, 242), (47, 155), (100, 155), (153, 155)]),
}
# Swords and clubs, by rank: the scale, the length, and the centre and tilt of each.
STAVES: dict[int, tuple[float, float, list[tuple[float, float, float]]]] = {
    2: (1.35, 190, [(75, 155, 0), (125, 155, 180)]),
    3: (1.06, 236, [(100, 155, -19), (100, 155, 19), (100, 155, 180)]),
    4: (1.08, 110, [(75, 80, 0), (125, 80, 0), (75, 230, 180), (125, 230, 180)]),
    5: (0.96, 116, [(69, 76, 0), (131, 76, 0), (69, 234, 180), (131, 234, 180), (100, 148, 0)]),
    6: (0.85, 146, [(x, y, turn) for y, turn in ((86, 0), (224, 180)) for x in (66, 100, 134)]),
    7: (0.85, 132, [*((x, y, turn) for y, turn in ((78, 0), (232, 180)) for x in (66, 100, 134)), (100, 155, 90)]),
}


def _trimming(rank: int, suit: str) -> str:
    """Foliage in the wide gaps of the low cards. It is kept slight so that nobody counts it."""
    if rank == 4 or (rank == 2 and suit in "oc"):
        return garland(RED if suit in "ob" else BLUE if suit == "c" else ROSA)
    if rank == 3 and suit in "eb":
        return place(bow(RED), 100, 155, 1.2)
    if rank == 3 and suit == "c":
        return place(mirrored(laurel("M4 2C14 4 24 0 30 -6", 2, 0.75)) + place(flower(BLUE), scale=0.8), 100, 266)
    if rank == 2:
        return two_way(laurel("M36 200C30 180 30 150 36 124", 5, 0.8) + place(flower(), 37, 205, 0.7))
    return ""


def pips(rank: int, suit: str) -> str:
    if suit in "oc":
        scale, centres = (COINS if suit == "o" else CUPS)[rank]
        pip = coin() if suit == "o" else cup()
        art = "".join(place(pip, x, y, scale) for x, y in centres)
    else:
        scale, length, poses = STAVES[rank]
        pip = place((sword if suit == "e" else club)(length), 0, length / 2 - 15)
        art = "".join(place(pip, x, y, scale, turn) for x, y, turn in poses)
    return art + _trimming(rank, suit)
