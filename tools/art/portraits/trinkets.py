"""Spectacles, earrings, beads and embroidery."""

from ..deck.geometry import Point, paired, scalloped, scattered
from ..deck.palette import GOLD, GOLD_LIGHT, INK, WHITE
from ..deck.svg import beads, cord, disc, dots, flat, line, place, shape
from .face.eyes import both
from .face.model import Face
from .paint import brush, darker, lighter, sheer

ROUND = "M-16 0C-16 -20 16 -20 16 0C16 20 -16 20 -16 0Z"
CAT_EYE = "M-15 -5C-13 -12 8 -12 19 -11C19 4 14 13 1 13C-11 13 -16 5 -15 -5Z"
SQUARE = "M-15 -6Q-15 -11 -8 -11L11 -11Q17 -11 17 -5L16 6Q15 13 7 13L-6 13Q-13 13 -14 6Z"


def spectacles(face: Face, lens: str, colour: str, width: float) -> str:
    inner, y = face.eyes.apart - 15, face.eyes.y - 3
    bridge = f"M{-inner} {y}Q0 {y - 4} {inner} {y}"
    arms = paired(f"M{inner + 32} {y - 1}L{face.skull.cheek + 1} {y - 3}")
    lenses = both(face.eyes, lens)
    return sheer(flat(lenses, WHITE), 0.06) + cord(lenses + bridge + arms, width, colour, 0.6)


def at_ears(face: Face, art: str) -> str:
    """The art hung from each lobe."""
    x, y = face.skull.cheek + 1.5, 109 + 11 * face.ears
    return place(art, x, y) + place(art, -x, y, flip=True)


def hoop(radius: float) -> str:
    r = radius
    ring = f"M0 0C{r * 1.3:.1f} 1 {r * 1.4:.1f} {2 * r} 1 {2 * r}C{-r} {2 * r} {-r * 1.2:.1f} {r * 0.7:.1f} -3.5 3"
    return cord(ring, 2.6, GOLD, 0.9) + brush(
        f"M{r * 0.6:.1f} 3Q{r * 1.3:.1f} {r} {r * 0.75:.1f} {r * 1.6:.1f}", 1.2, GOLD_LIGHT
    )


def stud(colour: str, radius: float = 3.4) -> str:
    return disc(0, 0, radius, colour, 1) + disc(-0.9, -0.9, radius / 3, lighter(colour, 0.8), 0)


def necklace(path: str, size: float, colour: str) -> str:
    return beads(path, size + 1.8, size + 0.8, INK) + beads(path, size, size + 0.8, colour)


def blossoms(points: list[Point], size: float, petals: str, heart: str = GOLD) -> str:
    """Embroidered flowers of about this radius."""
    outline = scattered(scalloped(5, 6, 6.5), points, size / 10)
    return shape(outline, petals, 0.7, darker(petals, 0.5)) + dots(points, size * 0.3, heart)


def stitches(path: str, colour: str, width: float = 0.9) -> str:
    return line(path, width, colour).replace("/>", ' stroke-dasharray="2 2.6"/>')
