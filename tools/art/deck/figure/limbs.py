"""Tapering shapes grown round a spine: sleeves, legs, ribbons and plumes."""

import math
from itertools import pairwise

from ..geometry import Point, Segment, unparse
from ..palette import SHADE
from ..svg import flat, shaded

# Joints as (x, y, half the thickness).
Spine = list[tuple[float, float, float]]


def _side(spine: Spine, offset: float) -> list[Point]:
    points = []
    for i, (x, y, radius) in enumerate(spine):
        before, after = spine[max(i - 1, 0)], spine[min(i + 1, len(spine) - 1)]
        angle = math.atan2(after[1] - before[1], after[0] - before[0])
        points.append((x - math.sin(angle) * radius * offset, y + math.cos(angle) * radius * offset))
    return points


def _through(points: list[Point]) -> list[Segment]:
    """A smooth curve from the first point through the rest."""

    def handle(i: int, reach: float) -> Point:
        before, after = points[max(i - 1, 0)], points[min(i + 1, len(points) - 1)]
        scale = reach / math.dist(before, after)
        return points[i][0] + (after[0] - before[0]) * scale, points[i][1] + (after[1] - before[1]) * scale

    reaches = [math.dist(a, b) / 3 for a, b in pairwise(points)]
    return [("C", [handle(i, reach), handle(i + 1, -reach), points[i + 1]]) for i, reach in enumerate(reaches)]


def band(spine: Spine, start: float = -1, end: float = 1) -> str:
    """The outline of a lengthwise strip. On a spine that runs downward, -1 is the right edge and 1 the left."""
    out, back = _side(spine, start), _side(spine, end)[::-1]
    return unparse([("M", out[:1]), *_through(out), ("L", back[:1]), *_through(back)]) + "Z"


def limb(spine: Spine, colour: str) -> str:
    return shaded(band(spine), colour, flat(band(spine, 0.45, 1), SHADE[colour]))


def striped(spine: Spine, colour: str, stripe: str) -> str:
    """A slashed sleeve or breech, with its lining showing."""
    stripes = "".join(band(spine, middle - 0.12, middle + 0.12) for middle in (-0.56, 0, 0.56))
    return shaded(band(spine), colour, flat(stripes, stripe))
