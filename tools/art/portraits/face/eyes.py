"""Eyes and brows. Each is worked out about its own middle, with x running toward the temple."""

from itertools import pairwise

from ...deck.geometry import Point, polar, polygon, warp
from ...deck.palette import INK, WHITE
from ...deck.svg import flat, line, shape
from ..curves import flattened, tapered
from ..paint import brush, darker
from .model import Eyes, Face
from .moods import Mood

SIDES = (-1, 1)


def _on(eyes: Eyes, side: int, path: str) -> str:
    return warp(path, lambda x, y: (side * (eyes.apart + x), eyes.y + y))


def both(eyes: Eyes, path: str) -> str:
    return "".join(_on(eyes, side, path) for side in SIDES)


def _height(lid: list[Point], x: float) -> float:
    for (x0, y0), (x1, y1) in pairwise(sorted(lid)):
        if x <= x1:
            return y0 + (y1 - y0) * max(0, x - x0) / (x1 - x0)
    return max(lid)[1]


def _between(upper: str, lower: str, centre: Point, radius: float, corners: int) -> str:
    """As much of a disc as the lids leave showing."""
    top, bottom = flattened(upper), flattened(lower)
    points = []
    for i in range(corners):
        dx, dy = polar(radius, 360 * i / corners)
        x = min(max(centre[0] + dx, min(top)[0]), max(top)[0])
        points.append((x, min(max(centre[1] + dy, _height(top, x)), _height(bottom, x))))
    return polygon(points)


def _shut(face: Face) -> str:
    eyes = face.eyes
    w = eyes.width
    arc = f"M{-w} 2C{-w / 2} -6 {w / 2} -6.5 {w + 1} 1.5"
    lashes = f"M{w - 3} -2Q{w + 1} 0 {w + 4.5} -2" if eyes.lashes else ""
    cheek = f"M{-w + 3} 6Q1 2.5 {w} 6"
    return brush(both(eyes, arc + lashes), 4) + brush(both(eyes, cheek), 1.1, face.crease)


def draw_eyes(face: Face, mood: Mood) -> str:
    eyes = face.eyes
    if mood.laughing and eyes.shut_to_laugh:
        return _shut(face)
    w, outer = eyes.width, mood.brow_worry * 0.3 * (mood.brow_worry > 2) + 1 - eyes.slant
    rise, drop = eyes.height * 1.33 * mood.upper_lid, 1 + eyes.height * 0.68 * mood.lower_lid
    start, end = f"{-w} 1.5", f"{w} {outer:.2f}"
    over = f"C{-w * 0.65:.2f} {-rise:.2f} {w * 0.5:.2f} {outer - rise - 0.5:.2f} {end}"
    under = f"C{w * 0.6:.2f} {drop:.2f} {-w * 0.4:.2f} {drop + 0.5:.2f} {start}"
    upper, lower = f"M{start}{over}", f"M{end}{under}"
    fold_y = -eyes.height * 1.33 * max(mood.upper_lid, 0.85) - 3.6
    fold = f"M{-w - 0.5} -0.5C{-w * 0.6:.2f} {fold_y:.2f} {w * 0.6:.2f} {fold_y:.2f} {w + 1.5} {outer - 1.5:.2f}"
    flick = f"M{w - 4} {outer - rise * 0.4:.2f}Q{w} {outer:.2f} {w + 4.5} {outer - 3.5:.2f}" if eyes.lashes else ""

    radius = eyes.height * 0.5 + 2.3
    irises = pupils = glints = ""
    for side in SIDES:
        lids = _on(eyes, side, upper), _on(eyes, side, lower)
        x, y = side * (eyes.apart - 0.4) + mood.gaze[0] * face.glance, eyes.y - 0.9 + mood.gaze[1]
        irises += _between(*lids, (x, y), radius, 16)
        pupils += _between(*lids, (x, y), radius * 0.58, 10)
        glint_y = max(y - 1.9, _height(flattened(lids[0]), x - 1.8) + 2.4)
        glints += f"M{x - 1.9:.2f} {glint_y:.2f}L{x - 1.7:.2f} {glint_y:.2f}"
    return (
        flat(both(eyes, f"{fold}L{end}L{start}"), face.shade)
        + brush(both(eyes, fold), 0.8, face.crease)
        + shape(both(eyes, upper + under + "Z"), "#fbf3e8", 0.9, face.crease)
        + shape(irises, eyes.iris, 0.6)
        + flat(pupils, "#170d10")
        + line(glints, 2.4 if mood.upper_lid > 0.6 else 1.5, WHITE)
        + shape(both(eyes, tapered(upper + flick, 2 if eyes.lashes else 1.4)), INK, 0.9)
    )


def draw_brows(face: Face, mood: Mood) -> str:
    brows, w = face.brows, face.eyes.width
    outlines = ""
    for side, lift in zip((-face.glance, face.glance), mood.brow_lift, strict=True):
        y = -brows.above - lift
        inner, outer = y + 1.5 - mood.brow_worry, y + 3 + lift * 0.3 + max(mood.brow_worry, 0) * 0.4
        peak = y - brows.arch - max(lift, 0) * 0.35 + max(mood.brow_worry - 1.5, 0) * 0.9
        half = brows.weight / 2
        outline = (
            f"M{-w - 1} {inner - half:.2f}C{-w / 3:.2f} {(inner + peak) / 2 - half * 1.3:.2f} "
            f"{w * 0.6:.2f} {peak - half * 1.6:.2f} {w + 5} {outer:.2f}"
            f"C{w * 0.5:.2f} {peak + half * 1.4:.2f} {-w / 3:.2f} {(inner + peak) / 2 + half:.2f} "
            f"{-w - 1} {inner + half:.2f}"
            f"Q{-w - 3} {inner:.2f} {-w - 1} {inner - half:.2f}Z"
        )
        outlines += _on(face.eyes, side, outline)
    # A white brow needs an edge to show against the skin.
    pale = brows.colour > "#a"
    return shape(outlines, brows.colour, 0.8, darker(brows.colour, 0.65) if pale else brows.colour)
