"""A spray of bougainvillea that hangs in from the top-left corner."""

from random import Random

from tools.art.deck.geometry import polar, shifted
from tools.art.deck.palette import CREAM
from tools.art.deck.svg import flat, line

from .palette import LEAF_DARK, LEAF_LIGHT, LEAF_MID, SEPIA
from .shapes import Pose, along, copies
from .svg import scenery, shade

LEAF = "M0 0Q-10 -5 0 -16Q10 -5 0 0Z"
HALF_LEAF = "M0 0Q-10 -5 0 -16Z"
# Three papery bracts round three tiny true flowers.
BRACTS = "M-2 -1.2Q-6.4 -5 0 -9Q6.4 -5 2 -1.2Q7.5 -3 7.8 4.5Q1.1 8 0 2.4Q-1.1 8 -7.8 4.5Q-7.5 -3 -2 -1.2Z"
LIT_BRACT = "M0 0Q-7 -4.4 0 -9Q7 -4.4 0 0Z"
FLORETS = "M0 -2.2L0.6 -0.4L1.9 1.1L0 0.7L-1.9 1.1L-0.6 -0.4Z"
# Each cane, and how many leaves and blossoms it bears.
CANES = [
    ("M130 11C190 6 246 10 282 38", 15, 18),
    ("M160 10C192 18 212 38 215 68", 8, 10),
    ("M70 14C112 22 146 46 154 86", 12, 17),
    ("M24 20C64 36 88 66 86 112", 13, 20),
    ("M10 24C26 56 30 96 20 130", 14, 20),
    ("M10 12C56 10 110 12 164 18", 9, 22),
    ("M12 44C34 52 54 44 100 30", 5, 9),
]
# Deep shade in the corner, so that no wall shows through the thick of the plant.
THICKET = "M0 0L138 0Q138 18 118 24Q100 40 78 38Q66 58 46 56Q34 76 18 78Q4 72 0 58Z"
# From the back of the spray to the front: the colour of a blossom, and of its one lit bract.
MAGENTAS = [("#9c145c", "#b81c6c"), ("#cf2279", "#e63f92"), ("#ea4a9b", "#f97fba")]


def _edging(chance: Random) -> list[Pose]:
    """Leaves that reach in from the top and the left, as if the plant went on beyond the box."""
    top: list[Pose] = [(x, 1, chance.uniform(0.8, 1.1), chance.uniform(140, 190)) for x in range(6, 170, 13)]
    return top + [(1, y, chance.uniform(0.8, 1.1), chance.uniform(100, 130)) for y in range(6, 80, 13)]


def _leaves(chance: Random) -> list[Pose]:
    poses: list[Pose] = []
    for cane, count, _ in CANES:
        for i in range(1, count + 1):
            x, y = along(cane, i / count)
            turn = 165 + (-1) ** i * chance.uniform(25, 85)
            size = chance.uniform(1, 1.25) - 0.35 * i / count
            dx, dy = polar(13 * (1 - (i / count) ** 1.5), turn)
            reach, _ = polar(16 * size, turn)
            if min(x + dx, x + dx + reach) > 2 and y + dy > 6:
                poses.append((x + dx, y + dy, size, turn))
    return poses


def _blossoms(chance: Random) -> list[Pose]:
    """They crowd the foot of a cane and thin out toward its tip."""
    poses = []
    for cane, _, count in CANES:
        for i in range(count):
            t = 0.94 * i / count
            x, y = along(cane, t)
            dx, dy = polar((14 - 10 * t) * chance.uniform(0.6, 1.1), 137.5 * i)
            size = chance.uniform(0.9, 1.1) - 0.28 * t
            poses.append((max(x + dx, 10), max(y + dy + 2, 10), size, chance.uniform(-60, 60)))
    return poses


def bougainvillea() -> str:
    """Nothing but the canes is stroked: outlines round so many shapes would double the time to draw it."""
    chance = Random(7)
    leaves, blossoms = _leaves(chance), _blossoms(chance)
    on_wall = [pose for pose in leaves if pose[0] + 2 * pose[1] > 165]  # The thicket hides the other shadows.
    art = shade(shifted(copies(LEAF, on_wall), 1.5, 3), 0.14) + flat(THICKET, "#1b432c")
    art += line("".join(cane for cane, _, _ in CANES[:5]), 1.3, SEPIA)
    leaves += _edging(chance)
    for some, dark, light in ((leaves[::2], LEAF_DARK, "#32703f"), (leaves[1::2], LEAF_MID, LEAF_LIGHT)):
        art += flat(copies(LEAF, some), dark) + flat(copies(HALF_LEAF, some), light)
    for i, (colour, lit) in enumerate(MAGENTAS):
        layer = blossoms[i :: len(MAGENTAS)]
        if i:
            art += flat(copies(BRACTS, [(x, y + 0.5, size * 1.12, turn) for x, y, size, turn in layer]), "#7d0f49")
        art += flat(copies(BRACTS, layer), colour) + flat(copies(LIT_BRACT, layer), lit)
        if i:
            art += flat(copies(FLORETS, layer), CREAM)
    return scenery(300, 150, art)
