"""Outlines that can be moved, turned, mirrored and repeated.

pygame's SVG renderer has no <use>, so every repeat is worked out here. A point is the complex number x + yj,
with y downward as in SVG; angles are degrees, clockwise.
"""

from __future__ import annotations

import cmath
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Step = tuple[str, tuple[complex, ...]]


@dataclass(frozen=True)
class Shape:
    """Any number of outlines, as absolute M, L, C and Z steps."""

    steps: tuple[Step, ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.steps + other.steps)

    def mapped(self, move: Callable[[complex], complex]) -> Shape:
        return Shape(tuple((verb, tuple(map(move, points))) for verb, points in self.steps))

    def at(self, x: float, y: float, turn: float = 0, scale: float = 1) -> Shape:
        """Scaled and turned about the origin, which is then moved to (x, y)."""
        factor = cmath.rect(scale, math.radians(turn))
        return self.mapped(lambda point: point * factor + complex(x, y))

    def paired(self, axis: float = 0) -> Shape:
        """Together with its mirror image in the vertical line x = axis."""
        return self + self.mapped(lambda point: 2 * axis - point.conjugate())

    def ring(self, count: int, radius: float = 0, phase: float = 0) -> Shape:
        """Copies round the origin, the first `radius` straight up and then turned by `phase` of a step."""
        first = self.at(0, -radius)
        return join(first.at(0, 0, 360 * (i + phase) / count) for i in range(count))

    def polygons(self) -> list[list[complex]]:
        """Each outline with its curves flattened."""
        found: list[list[complex]] = []
        for verb, points in self.steps:
            if verb == "M":
                found.append(list(points))
            elif verb == "C":
                start = found[-1][-1]
                found[-1] += [_bezier(start, points, i / 10) for i in range(1, 11)]
            else:
                found[-1] += points
        return found


def _bezier(start: complex, points: tuple[complex, ...], t: float) -> complex:
    first, second, end = points
    return (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * first + t * second) + t**3 * end


def join(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(step for shape in shapes for step in shape.steps))


def path(data: str) -> Shape:
    """Read SVG path data that spells out each absolute M, L, C and Z."""
    steps = []
    for verb, text in re.findall(r"([MLCZ])([^MLCZ]*)", data):
        values = [float(word) for word in text.split()]
        steps.append((verb, tuple(complex(x, y) for x, y in zip(values[::2], values[1::2], strict=True))))
    return Shape(tuple(steps))


def symmetric(data: str) -> Shape:
    """A closed outline from its right half, which starts and ends on x = 0."""
    half = path(data).steps
    back: list[Step] = []
    for (_, before), (verb, points) in zip(half[-2::-1], half[:0:-1], strict=True):
        back.append((verb, tuple(-point.conjugate() for point in (*points[-2::-1], before[-1]))))
    return Shape((*half, *back, ("Z", ())))


def polygon(points: Iterable[complex]) -> Shape:
    first, *rest = points
    return Shape((("M", (first,)), *(("L", (point,)) for point in rest), ("Z", ())))


def polar(radius: float, angle: float) -> complex:
    """The point at `angle` from straight up."""
    return cmath.rect(radius, math.radians(angle - 90))


def circle(radius: float) -> Shape:
    return symmetric("M0 -1 C.5523 -1 1 -.5523 1 0 C1 .5523 .5523 1 0 1").at(0, 0, scale=radius)


def box(width: float, height: float, corner: float = 0) -> Shape:
    """A rectangle centred on the origin."""
    x, y, bend = width / 2, height / 2, corner * 0.4477
    if not corner:
        return path(f"M{-x} {-y} L{x} {-y} L{x} {y} L{-x} {y} Z")
    return symmetric(
        f"M0 {-y} L{x - corner} {-y} C{x - bend} {-y} {x} {bend - y} {x} {corner - y} "
        f"L{x} {y - corner} C{x} {y - bend} {x - bend} {y} {x - corner} {y} L0 {y}"
    )


def star(points: int, outer: float, inner: float) -> Shape:
    return polygon(polar(inner if i % 2 else outer, 180 * i / points) for i in range(2 * points))


def scalloped(lobes: int, radius: float, bulge: float) -> Shape:
    """A disc of `radius` with round lobes standing about `bulge` proud of it."""
    step = 360 / lobes
    steps: list[Step] = [("M", (polar(radius, -step / 2),))]
    for i in range(lobes):
        start, end = polar(radius, step * (i - 0.5)), polar(radius, step * (i + 0.5))
        out = polar(bulge * 4 / 3, step * i)
        steps.append(("C", (start + out, end + out, end)))
    return Shape((*steps, ("Z", ())))


def _stretched(shape: Shape, length: float, width: float) -> Shape:
    return shape.mapped(lambda point: complex(point.real * width, point.imag * length))


# The motifs below stand on the origin and point up.


def leaf(length: float, width: float) -> Shape:
    return _stretched(symmetric("M0 0 C.667 -.28 .667 -.68 0 -1"), length, width)


def drop(length: float, width: float) -> Shape:
    """A brush stroke: pointed at the origin and round at the far end."""
    return _stretched(symmetric("M0 0 C.14 -.25 .5 -.52 .5 -.75 C.5 -.9 .27 -1 0 -1"), length, width)


def petal(length: float, width: float) -> Shape:
    """Widest past its middle, with an ogee tip."""
    return _stretched(symmetric("M0 0 C.16 -.18 .5 -.38 .5 -.6 C.5 -.84 .14 -.84 0 -1"), length, width)


def diamond(length: float, width: float) -> Shape:
    return _stretched(path("M0 0 L.5 -.5 L0 -1 L-.5 -.5 Z"), length, width)


def heart(size: float) -> Shape:
    half = "M0 0 C.14 -.24 .54 -.42 .54 -.72 C.54 -1.04 .12 -1.1 0 -.78"
    return symmetric(half).at(0, 0, scale=size)


def fan(motif: Shape, angles: Iterable[float], radius: float = 0) -> Shape:
    """Copies of a motif spreading from the origin, each starting `radius` away."""
    return join(motif.at(0, -radius).at(0, 0, angle) for angle in angles)
