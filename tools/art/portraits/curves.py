"""Path arithmetic for portraits: brush strokes, curls, and the clipping that pygame's SVG loader lacks."""

import math
from collections.abc import Iterator
from itertools import pairwise

from ..deck.geometry import Point, Segment, parse, polygon, turned, unparse


def _curves(path: str) -> Iterator[list[Point]]:
    """Each segment's points, with the one it starts from."""
    here = (0.0, 0.0)
    for command, points in parse(path):
        if command in "LQC":
            yield [here, *points]
        if points:
            here = points[-1]


def _at(curve: list[Point], t: float) -> Point:
    while len(curve) > 1:
        curve = [(a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairwise(curve)]
    return curve[0]


def flattened(path: str, steps: int = 8) -> list[Point]:
    curves = list(_curves(path))
    return [curves[0][0], *(_at(curve, (i + 1) / steps) for curve in curves for i in range(steps))]


def spaced(path: str, count: int) -> list[Point]:
    """Points at equal distances along a path, from end to end."""
    points = flattened(path, 16)
    step = sum(math.dist(a, b) for a, b in pairwise(points)) / (count - 1)
    found, travelled = [points[0]], 0.0
    for a, b in pairwise(points):
        length = math.dist(a, b)
        while len(found) < count - 1 and travelled + length > step * len(found):
            found.append(_at([a, b], (step * len(found) - travelled) / length))
        travelled += length
    return [*found, points[-1]]


def smooth(points: list[Point]) -> str:
    """A curve through the points. The first and the last only steer it."""
    segments: list[Segment] = [("M", [points[1]])]
    for before, start, end, after in zip(points, points[1:], points[2:], points[3:], strict=False):
        reach = math.dist(start, end) / 2.9
        out, back = reach / math.dist(before, end), reach / math.dist(start, after)
        first = (start[0] + (end[0] - before[0]) * out, start[1] + (end[1] - before[1]) * out)
        second = (end[0] - (after[0] - start[0]) * back, end[1] - (after[1] - start[1]) * back)
        segments.append(("C", [first, second, end]))
    return unparse(segments)


def tapered(path: str, width: float) -> str:
    """The outline of a brush stroke along each Q or C of a path: pointed at the ends, `width` in the middle."""
    segments: list[Segment] = []
    for start, *controls, end in _curves(path):
        command, swell = ("Q", width) if len(controls) == 1 else ("C", width * 2 / 3)
        scale = swell / math.dist(start, end)
        dx, dy = (end[1] - start[1]) * scale, (start[0] - end[0]) * scale
        segments += [
            ("M", [start]),
            (command, [*((x + dx, y + dy) for x, y in controls), end]),
            (command, [*((x - dx, y - dy) for x, y in reversed(controls)), start]),
        ]
    return unparse(segments)


def curly(path: str, curls: int, bulge: float = 0.55) -> str:
    """A path redrawn as uneven lobes, which swell outward if it runs clockwise."""
    points = spaced(path, curls + 1)
    segments: list[Segment] = [("M", [points[0]])]
    for i, ((x0, y0), (x1, y1)) in enumerate(pairwise(points)):
        swell = bulge * (1, 0.75, 1.15, 0.9, 0.7)[i % 5]
        dx, dy = (y1 - y0) * swell, (x0 - x1) * swell
        segments.append(("C", [(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1, y1)]))
    return unparse(segments)


def strung(motif: str, path: str, count: int) -> list[str]:
    """Copies of a motif along a path, each with its x axis pointing the way the path goes."""
    copies = []
    for (x0, y0), (x1, y1) in pairwise(spaced(path, count + 1)):
        copy = parse(turned(motif, math.degrees(math.atan2(y1 - y0, x1 - x0))))
        dx, dy = (x0 + x1) / 2, (y0 + y1) / 2
        copies.append(unparse((command, [(x + dx, y + dy) for x, y in points]) for command, points in copy))
    return copies


def _cut(points: list[Point], edge: float, side: int) -> list[Point]:
    """The part of a polygon on one side of the line y = edge."""
    kept = []
    for a, b in pairwise([*points, *points[:1]]):
        inside = (a[1] - edge) * side >= 0
        if inside:
            kept.append(a)
        if inside != ((b[1] - edge) * side >= 0):
            kept.append(_at([a, b], (edge - a[1]) / (b[1] - a[1])))
    return kept


def stripes(outline: str, degrees: float, gap: float, width: float, offset: float = 0) -> str:
    """Parallel bands cut to an outline. At 0 degrees they lie level."""
    points = flattened(turned(outline, -degrees), 4)
    # The odd start keeps a band's edge off the outline's corners, where rounding would decide the cut.
    tops = (offset + 0.013 + gap * i for i in range(-int(300 / gap), int(300 / gap)))
    bands = (_cut(_cut(points, top, 1), top + width, -1) for top in tops)
    return turned("".join(polygon(band) for band in bands if band), degrees)
