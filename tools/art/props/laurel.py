"""The left half of the winner's wreath."""

import math

from tools.art.deck.geometry import polar
from tools.art.deck.palette import BROWN, GOLD, GREEN, GREEN_LIGHT, INK
from tools.art.deck.svg import dots, flat, line, place

from .flowers import marigold
from .shapes import along, put
from .svg import document, rod

STEM = "M104 180C28 168 6 88 60 30"
LEAF = "M0 0C-7 -7 -6.5 -18 0 -28C6.5 -18 7 -7 0 0Z"
HALF_LEAF = "M0 0C-7 -7 -6.5 -18 0 -28Z"
ROWS = 9


def _heading(t: float) -> float:
    (x0, y0), (x1, y1) = along(STEM, t), along(STEM, t + 0.01)
    return math.degrees(math.atan2(x1 - x0, y0 - y1))


def _leaves(t: float, angles: tuple[float, ...], light: str, dark: str) -> str:
    def grown(path: str) -> str:
        return "".join(put(path, *along(STEM, t), 1.25 - 0.35 * t, _heading(t) + angle) for angle in angles)

    return flat(grown(LEAF), light) + flat(grown(HALF_LEAF), dark) + line(grown(LEAF), 1)


def _berries(t: float) -> str:
    x, y = along(STEM, t)
    offsets = (polar(radius, _heading(t) + angle) for radius, angle in ((4, -90), (4, 90), (5, 0)))
    return dots([(x + dx, y + dy) for dx, dy in offsets], 3, GOLD, 0.9)


def laurel() -> str:
    art = rod(STEM + "M104 180L117 181.5", 2.6, BROWN, INK) + _leaves(1, (0,), GREEN_LIGHT, GREEN)
    # From the tip down, so that each row covers the stalks of the one above it.
    for row in range(ROWS, 0, -1):
        t = row / ROWS - 0.08
        art += _leaves(t + 0.02, (3,), "#c3de72", "#74b548") + _leaves(t, (-38, 44), GREEN_LIGHT, GREEN)
    art += _berries(0.3) + _berries(0.58)
    for t, size in ((0.15, 1.15), (0.44, 1), (0.73, 0.8)):
        art += place(marigold(), *along(STEM, t), size)
    return document(120, 200, art)
