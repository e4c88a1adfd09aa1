"""Heads of hair, braids and curls."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..deck.geometry import Point, scattered, shifted, turned, warp
from ..deck.svg import line, shaded, shape
from .curves import spaced, strung
from .face.model import Face
from .paint import brush


@dataclass(frozen=True)
class Dye:
    base: str
    strand: str


JET = Dye("#261e26", "#5b5068")
COFFEE = Dye("#3e261e", "#7c5238")
CHESTNUT = Dye("#74391f", "#b56d3a")
HONEY = Dye("#b9772e", "#efc070")
IRON = Dye("#55505a", "#aaa6ae")
GREY = Dye("#b4b2ba", "#6f6b7a")
SILVER = Dye("#dcdde4", "#8f90a2")
SNOW = Dye("#f6f3ee", "#aeabb8")


def mass(outline: str, dye: Dye, strands: str = "", *patches: str) -> str:
    return shaded(outline, dye.base, *patches, brush(strands, 1.7, dye.strand) if strands else "")


def hairdo(face: Face, dye: Dye, crown: str, hairline: str, strands: str, *patches: str) -> str:
    """`crown` runs over the head from left to right, and `hairline` back across the forehead."""
    # The shadow stops at the cheeks, below which long hair leaves the face.
    cast = line(warp(hairline, lambda x, y: (x * 0.96, min(y + (120 - y) / 24, 118))), 4.5, face.shade)
    return cast + mass(f"{crown}L{hairline[1:]}Z", dye, strands, *patches)


def ringlets(points: Sequence[Point], dye: Dye, size: float = 1) -> str:
    curl = "M-4 2C-6 -5 4 -7 5 0"
    curls = "".join(shifted(turned(curl, 67 * i % 150 - 75), x, y, size) for i, (x, y) in enumerate(points))
    return brush(curls, 1.7 * size, dye.strand)


def braid(path: str, links: int, size: float, dye: Dye, woven: tuple[str, ...] = ()) -> str:
    """`woven` gives the colours that the locks on one side take in turn: a ribbon, or a grey streak."""
    lock = "M-11 -5C-7 -13 4 -11 11 2C4 5 -5 2 -11 -5Z"
    gleam = "M-6 -6Q1 -6 6 0"

    def sides(motif: str) -> list[tuple[str, str]]:
        other = warp(motif, lambda x, y: (x + 5.5, -y))
        one, two = (strung(shifted(half, 0, 0, size), path, links) for half in (motif, other))
        return list(zip(one, two, strict=True))

    art = line(path, 13 * size, dye.base)
    for i, (one, two) in reversed(list(enumerate(sides(lock)))):
        art += shape(two, dye.base, 1.4) + shape(one, woven[i % len(woven)] if woven else dye.base, 1.4)
    gleams = "".join(two if woven else one + two for one, two in sides(gleam))
    return art + brush(gleams, 1.7, dye.strand)


def stubble(path: str, count: int, colour: str) -> str:
    """A row of tight curls, for a beard or cropped hair."""
    points = [(x, y + (1.3 if i % 2 else -1.3)) for i, (x, y) in enumerate(spaced(path, count))]
    return line(scattered("M-1.6 0.6Q0 -2 1.6 0.6", points), 0.9, colour)
