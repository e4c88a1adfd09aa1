"""The left half of the winner's wreath."""

from tools.deck.ornament import foliage
from tools.deck.palette import BROWN, GREEN, GREEN_LIGHT, INK
from tools.deck.svg import flat, line, place

from .flowers import marigold
from .shapes import along
from .svg import document, rod

STEM = "M108 186C26 172 8 84 62 26"
LEAF = "M0 0C-6 -6 -6 -17 0 -27C6 -17 6 -6 0 0Z"
HALF_LEAF = "M0 0C-6 -6 -6 -17 0 -27Z"


def laurel() -> str:
    art = rod(STEM + "M108 186L116 187", 2.4, BROWN, INK)
    sides = zip(foliage(STEM, 10, 1.15, LEAF), foliage(STEM, 10, 1.15, HALF_LEAF), strict=True)
    for (leaves, halves), (light, dark) in zip(sides, ((GREEN_LIGHT, GREEN), (GREEN_LIGHT, GREEN)), strict=True):
        art += flat(leaves, light) + flat(halves, dark) + line(leaves, 1)
    for t, size in ((0.16, 1.15), (0.44, 1), (0.72, 0.8)):
        art += place(marigold(), *along(STEM, t), size)
    return document(120, 200, art)
