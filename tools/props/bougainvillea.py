"""A spray of bougainvillea that hangs in from the top-left corner."""

from random import Random

from tools.deck.geometry import Point, around, polar, shifted
from tools.deck.palette import CREAM
from tools.deck.svg import flat, line, shape

from .palette import LEAF_DARK, LEAF_LIGHT, LEAF_MID, SEPIA
from .shapes import along, put
from .svg import scenery, shade

LEAF = "M0 0Q-9 -5 0 -16Q9 -5 0 0Z"
VEIN = "M-0.4 -1L0 -13L0.4 -1Z"
BRACTS = (
    "M-1.4 -0.8Q-7 -4.5 0 -8.6Q7 -4.5 1.4 -0.8Q7.4 -3.8 7.4 4.3Q0.4 8.3 0 1.6Q-0.4 8.3 -7.4 4.3Q-7.4 -3.8 -1.4 -0.8Z"
)
FLORETS = around("M0 -0.4L1 -1.7L0 -3L-1 -1.7Z", 3)
CANES = [
    "M2 6C70 -2 130 22 190 14",
    "M150 14C200 4 250 12 280 34",
    "M2 10C60 12 120 30 160 72",
    "M2 14C40 26 76 50 84 104",
    "M4 16C22 50 28 90 20 130",
    "M170 14C196 20 212 36 216 58",
]
# The middle and radius of each truss of blossom. They thin out toward the tips of the canes.
TRUSSES = [
    *[(22, 22, 17), (62, 19, 15), (103, 23, 16), (146, 19, 13), (188, 19, 12), (232, 17, 9), (266, 25, 6)],
    *[(21, 62, 14), (54, 50, 15), (128, 48, 11), (153, 65, 6), (212, 46, 6)],
    *[(77, 76, 10), (84, 100, 4), (24, 98, 10), (21, 124, 5)],
]
# From the back of a truss to its lit top: fill, outline, how far the layer spreads and how far it is lifted.
LAYERS = [("#a3155f", "#690d40", 1.0, -2), ("#d4267f", "#8a1150", 0.72, 0.5), ("#f15ba5", "#a3155f", 0.36, 3)]
WIDTH, HEIGHT = 300, 150

Pose = tuple[float, float, float, float]


def _copies(path: str, poses: list[Pose]) -> str:
    return "".join(put(path, *pose) for pose in poses)


def _fits(pose: Pose) -> bool:
    x, y, size, turn = pose
    dx, dy = polar(16 * size, turn)
    return min(x, y) > 6 and min(x + dx, y + dy) > 2


def _leaves(chance: Random) -> list[Pose]:
    poses = []
    for cane in CANES:
        for i in range(1, 11):
            poses.append((*along(cane, i / 10), chance.uniform(0.75, 1.05), chance.uniform(70, 250)))
    for x, y, radius in TRUSSES:
        for turn in range(0, 360, 60 if radius > 9 else 120):
            angle = turn + chance.uniform(-25, 25)
            dx, dy = polar(radius * 0.9, angle)
            poses.append((x + dx, y + dy, chance.uniform(0.8, 1.1), angle + chance.uniform(-20, 20)))
    return list(filter(_fits, poses))


def _blossoms(chance: Random, spread: float, lift: float) -> list[Pose]:
    points: list[Point] = []
    for x, y, radius in TRUSSES:
        count, start = max(1, round(radius * spread * 0.52)), chance.uniform(0, 360)
        for i in range(count):
            dx, dy = polar(radius * spread * chance.uniform(0.85, 1.15), start + 360 * i / count)
            points.append((max(x + dx, 8), max(y + dy - lift, 8)))
    return [(x, y, chance.uniform(0.72, 0.9), chance.uniform(0, 120)) for x, y in points]


def bougainvillea() -> str:
    chance = Random(7)
    leaves = _leaves(chance)
    art = shade(shifted(_copies(LEAF, leaves), 2, 3.5), 0.14)
    art += flat("M0 0L170 0Q150 26 116 36Q84 44 66 64Q36 70 22 92Q6 84 0 70Z", LEAF_DARK)
    art += line("".join(CANES), 1.6, SEPIA)
    for i, green in enumerate((LEAF_DARK, LEAF_MID, LEAF_LIGHT)):
        art += shape(_copies(LEAF, leaves[i::3]), green, 0.5, "#1e4529")
        art += flat(_copies(VEIN, leaves[i::3]), LEAF_MID if i != 1 else LEAF_DARK)
    for i, (fill, outline, spread, lift) in enumerate(LAYERS):
        blossoms = _blossoms(chance, spread, lift)
        art += shape(_copies(BRACTS, blossoms), fill, 0.5, outline)
        if i:
            art += flat(_copies(FLORETS, blossoms), CREAM)
    return scenery(WIDTH, HEIGHT, art)
