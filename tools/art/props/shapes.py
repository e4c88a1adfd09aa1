"""Plain paths to build props from. Angles run clockwise from straight up, as in the deck."""

import math
from collections.abc import Iterable

from tools.art.deck.geometry import Point, Segment, parse, polar, polygon, shifted, turned, unparse, warp

# One stroke of a loaded brush, 10 long: pointed at the origin and round at the top.
DROP = "M0 0C-0.8 -3 -2.4 -5.2 -2.4 -7.5C-2.4 -10.9 2.4 -10.9 2.4 -7.5C2.4 -5.2 0.8 -3 0 0Z"

# Where a copy of a path goes: x, y, scale and turn.
Pose = tuple[float, float, float, float]


def box(left: float, top: float, right: float, bottom: float) -> str:
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def arc(x: float, y: float, rx: float, ry: float, start: float, end: float) -> str:
    """Part of an ellipse, in cubic curves of a quarter turn at most."""
    pieces = math.ceil(abs(end - start) / 90)
    step = (end - start) / pieces
    handle = 4 / 3 * math.tan(math.radians(step) / 4)

    def point(angle: float, reach: float = 0) -> Point:
        across, down = polar(1, angle)
        return x + rx * (across - reach * down), y + ry * (down + reach * across)

    segments: list[Segment] = [("M", [point(start)])]
    for i in range(pieces):
        angle = start + i * step
        segments.append(("C", [point(angle, handle), point(angle + step, -handle), point(angle + step)]))
    return unparse(segments)


def ellipse(x: float, y: float, rx: float, ry: float) -> str:
    return arc(x, y, rx, ry, 0, 360) + "Z"


def spots(points: Iterable[Point], radius: float) -> str:
    return "".join(ellipse(x, y, radius, radius) for x, y in points)


def ring(count: int, radius: float, start: float = 0) -> list[Point]:
    return [polar(radius, start + 360 * i / count) for i in range(count)]


def joined(*paths: str) -> str:
    """One closed outline that runs along each open path in turn."""
    return paths[0] + "".join(paths[1:]).replace("M", "L") + "Z"


def band(y: float, radius: float, lower_y: float, lower_radius: float, tilt: float) -> str:
    """The near side of a round body between two levels. `tilt` is how open its circles look, from 0 to 1."""
    upper = arc(0, y, radius, radius * tilt, 90, 270)
    return joined(upper, arc(0, lower_y, lower_radius, lower_radius * tilt, 270, 90))


def put(path: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return shifted(turned(path, turn), x, y, scale)


def copies(path: str, poses: Iterable[Pose]) -> str:
    return "".join(put(path, *pose) for pose in poses)


def wrapped(path: str, radius: float, tilt: float) -> str:
    """Flat decoration as it looks on the near side of a round body whose axis is x = 0."""
    return warp(path, lambda x, y: (radius * math.sin(x / radius), y + tilt * radius * math.cos(x / radius)))


def along(curve: str, t: float) -> Point:
    """The point a fraction `t` of the way through one cubic curve."""
    points = [complex(*point) for _, points in parse(curve) for point in points]
    point = sum(math.comb(3, i) * t**i * (1 - t) ** (3 - i) * control for i, control in enumerate(points))
    return point.real, point.imag
