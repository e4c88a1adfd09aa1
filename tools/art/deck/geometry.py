"""Path arithmetic. Paths use only the absolute commands M, L, Q, C and Z, so that every number pair is a point."""

import math
import re
from collections.abc import Callable, Iterable
from itertools import pairwise

Point = tuple[float, float]
Segment = tuple[str, list[Point]]


def num(value: float, places: int = 1) -> str:
    """The shortest form of a rounded number. Rounding twice hides last-bit differences between maths libraries."""
    return f"{round(round(value, 6), places) + 0.0:g}"


def parse(path: str) -> list[Segment]:
    segments = []
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", path):
        values = [float(value) for value in re.findall(r"-?\d*\.?\d+", text)]
        if len(values) != {"M": 2, "L": 2, "Q": 4, "C": 6, "Z": 0}.get(command):
            raise ValueError(f"bad path segment: {command}{text}")
        segments.append((command, list(zip(values[::2], values[1::2], strict=True))))
    return segments


def unparse(segments: Iterable[Segment]) -> str:
    return "".join(command + " ".join(f"{num(x)} {num(y)}" for x, y in points) for command, points in segments)


def warp(path: str, move: Callable[[float, float], Point]) -> str:
    """Move a path's points. Unlike a transform, this leaves the stroke width alone."""
    return unparse((command, [move(x, y) for x, y in points]) for command, points in parse(path))


def symmetric(half: str) -> str:
    """Close one side of an outline with its reflection in x = 0."""
    segments = parse(half)
    back: list[Segment] = []
    for (_, before), (command, points) in pairwise(segments):
        back.insert(0, (command, [(-x, y) for x, y in [*points[-2::-1], before[-1]]]))
    x, y = segments[-1][1][-1]
    bridge: list[Segment] = [("L", [(-x, y)])] if x else []
    return unparse([*segments, *bridge, *back]) + "Z"


def paired(path: str) -> str:
    """A path and its reflection in x = 0."""
    return path + warp(path, lambda x, y: (-x, y))


def polar(radius: float, degrees: float) -> Point:
    """Angles run clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def turned(path: str, degrees: float) -> str:
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return warp(path, lambda x, y: (x * cos - y * sin, x * sin + y * cos))


def shifted(path: str, dx: float, dy: float, scale: float = 1) -> str:
    return warp(path, lambda x, y: (x * scale + dx, y * scale + dy))


def around(path: str, count: int, start: float = 0) -> str:
    """Copies of a path spaced evenly round the origin."""
    return "".join(turned(path, start + 360 * i / count) for i in range(count))


def scattered(path: str, points: Iterable[Point], scale: float = 1) -> str:
    return "".join(shifted(path, x, y, scale) for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return unparse(("L" if i else "M", [point]) for i, point in enumerate(points)) + "Z"


def star(tips: int, outer: float, inner: float) -> str:
    return polygon(polar(inner if i % 2 else outer, 180 * i / tips) for i in range(2 * tips))


def scalloped(lobes: int, radius: float, bulge: float) -> str:
    step = 360 / lobes
    segments: list[Segment] = [("M", [polar(radius, -step / 2)])]
    for i in range(lobes):
        controls = [polar(radius + bulge, step * (i + side)) for side in (-0.4, 0.4)]
        segments.append(("C", [*controls, polar(radius, step * (i + 0.5))]))
    return unparse(segments) + "Z"
