"""Leaves, flowers and ribbons for the aces, the pips and the backs."""

import math
from itertools import pairwise

from .geometry import Point, around, parse, scalloped, shifted, turned
from .palette import CREAM, GOLD, GREEN, GREEN_DARK, GREEN_LIGHT, RED, SHADE, TINTS
from .svg import disc, flat, line, mirrored, place, shape

LEAF = "M0 0C-5 -4 -4.5 -11 0 -17C4.5 -11 5 -4 0 0Z"
PETAL = "M0 0C-2 -5 -5 -8 -5 -12C-5 -18.5 5 -18.5 5 -12C5 -8 2 -5 0 0Z"


def _along(curve: list[Point], t: float) -> tuple[Point, float]:
    """A point of a cubic curve, and the heading there."""
    while len(curve) > 1:
        (x0, y0), (x1, y1) = curve[:2]
        curve = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(curve)]
    return curve[0], math.degrees(math.atan2(x1 - x0, y0 - y1))


def foliage(stem: str, pairs: int, size: float, leaf: str = LEAF) -> tuple[str, str]:
    """The leaves on the left and on the right of a stem, which is one cubic curve. They shrink toward its tip."""
    curve = [point for _, points in parse(stem) for point in points]

    def grow(t: float, angle: float) -> str:
        (x, y), heading = _along(curve, t)
        return shifted(turned(leaf, heading + angle), x, y, size * (1.1 - 0.3 * t))

    steps = [(i + 0.6) / pairs for i in range(pairs)]
    return "".join(grow(t, -42) for t in steps) + grow(1, 0), "".join(grow(t, 42) for t in steps)


def laurel(stem: str, pairs: int, size: float = 1) -> str:
    left, right = foliage(stem, pairs, size)
    return line(stem, 1.4, GREEN_DARK) + shape(left, GREEN, 0.9) + shape(right, GREEN_LIGHT, 0.9)


def flower(petals: str = RED, heart: str = GOLD) -> str:
    """Radius 12."""
    return (
        shape(scalloped(6, 7.5, 7), petals, 1)
        + flat(around("M0 -4L1.3 -7.5L0 -10L-1.3 -7.5Z", 6), CREAM)
        + disc(0, 0, 3.8, heart, 0.9)
    )


def bow(colour: str) -> str:
    """A knot at the origin, 64 wide."""
    tail = "M2 1C12 6 14 16 28 20L22 23L24 30C10 26 8 12 -1 4Z"
    loop = "M2 -2C10 -12 28 -18 31 -7C33 4 14 6 2 2Z"
    half = (
        shape(tail, colour, 1.1)
        + shape(loop, colour, 1.1)
        + flat("M5 0C14 -6 24 -9 26 -5C26 0 14 2 5 0Z", SHADE[colour])
    )
    return mirrored(half) + shape("M-5 -5Q0 -7 5 -5Q6.5 0 5 5Q0 7 -5 5Q-6.5 0 -5 -5Z", colour, 1.1)


def garland(colour: str) -> str:
    """For the empty middle of a two or a four."""
    return place(mirrored(laurel("M8 0C22 0 38 0 54 0", 4, 0.8)) + flower(colour), 100, 155)


def halo(suit: str) -> str:
    """A pale rosette like a Talavera plate, which tells the suit from afar without crowding the picture."""
    art = flat(scalloped(24, 76, 7), TINTS[suit]) + disc(0, 0, 66, "none", 1.4, CREAM)
    return place(art + flat(around("M0 -76L2.2 -72.5L0 -69L-2.2 -72.5Z", 24), CREAM), 100, 155)
