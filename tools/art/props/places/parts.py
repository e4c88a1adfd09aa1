"""What several places are built from."""

import math
from collections.abc import Iterable
from random import Random

from tools.art.deck.geometry import Point, polygon
from tools.art.deck.svg import disc, flat, place
from tools.art.props.palette import SEPIA
from tools.art.props.shapes import along, box
from tools.art.props.svg import contact_shadow, document, faint, scenery

BLEED = 2  # what repeats is drawn beyond its box, so that no seam shows
FLOOR = (200, 100)

LINEN = "#f3e3c3"
WOOD = "#8a5630"
WOOD_LIGHT = "#b98450"
WOOD_DARK = "#5a341d"
BRASS = "#d9a640"
BRASS_LIGHT = "#f2d07a"
CHILE = "#c42f2a"
PINK = "#e04a8c"
YELLOW = "#f2b93b"
TANGERINE = "#ee8230"
TURQUOISE = "#2aa5ad"
LIME = "#8dbd48"
VIOLET = "#8a55bd"
PAPERS = (PINK, YELLOW, TURQUOISE, TANGERINE, VIOLET, LIME)


def on_wall(width: int, height: int, art: str) -> str:
    """The pen is finer than the patio's because these units are larger."""
    return document(width, height, art, SEPIA, 0.55)


def on_floor(art: str) -> str:
    """A thing that stands on the origin."""
    return scenery(130, 170, contact_shadow(66, 155, 54, 13, 8) + place(art, 65, 155))


def block(left: float, top: float, right: float, bottom: float, colour: str) -> str:
    return flat(box(left, top, right, bottom), colour)


def stripe(width: float, top: float, bottom: float, colour: str) -> str:
    return block(-BLEED, top, width + BLEED, bottom, colour)


def ground(colour: str) -> str:
    return stripe(FLOOR[0], -BLEED, FLOOR[1] + BLEED, colour)


def discs(points: Iterable[Point], radius: float, colour: str) -> str:
    return "".join(disc(x, y, radius, colour, 0) for x, y in points)


def halo(x: float, y: float, radius: float, colour: str, strength: float = 0.1) -> str:
    return faint("".join(disc(x, y, radius * share, colour, 0) for share in (1, 0.82, 0.64, 0.46)), strength)


def strewn(chance: Random, count: int, left: float, top: float, right: float, bottom: float) -> list[Point]:
    """One in each of `count` columns, which spreads them more evenly than chance alone."""
    step = (right - left) / count
    return [(left + step * (i + chance.random()), chance.uniform(top, bottom)) for i in range(count)]


def blade(foot: Point, tip: Point, width: float, droop: float = 0) -> str:
    """A long leaf, pointed at both ends."""
    start, end = complex(*foot), complex(*tip)
    middle = (start + end) / 2 - droop * 1j
    across = (end - start) / abs(end - start) * width * 1j
    one, other = middle + across, middle - across
    return (
        f"M{start.real:.2f} {start.imag:.2f}Q{one.real:.2f} {one.imag:.2f} {end.real:.2f} {end.imag:.2f}"
        f"Q{other.real:.2f} {other.imag:.2f} {start.real:.2f} {start.imag:.2f}Z"
    )


def frond(rib: str, pairs: int, length: float, light: str, dark: str) -> str:
    """A palm leaf along one cubic curve. Its leaflets lean toward the tip and sag."""
    sides = {1: "", -1: ""}
    for i in range(1, pairs + 1):
        t = i / pairs
        here = complex(*along(rib, t))
        heading = here - complex(*along(rib, t - 0.02))
        reach = length * (0.45 + 0.55 * math.sin(math.pi * t**0.8))
        for side in sides:
            tip = here + heading / abs(heading) * complex(0.45 + 0.5 * t, side * (0.9 - 0.6 * t)) * reach
            sides[side] += blade((here.real, here.imag), (tip.real, tip.imag + reach * 0.25), length * 0.15, 1.5)
    return flat(sides[1], dark) + flat(sides[-1], light)


def cobbles(joint: str, stones: tuple[str, ...]) -> str:
    """Each is wide and shallow, as a round stone looks on the ground."""
    chance = Random(4)
    width, depth = 25, 10
    corners = [(-11.6, -1.6), (-6, -4.3), (7, -4.3), (11.6, -1.2), (11.4, 2), (6, 4.3), (-7, 4.3), (-11.6, 1.6)]
    art = ground(joint)
    for row in range(FLOOR[1] // depth):
        colours = [chance.choice(stones) for _ in range(FLOOR[0] // width)]
        for column, colour in enumerate([*colours, colours[0]]):
            x, y = (column + row % 2 / 2) * width, (row + 0.5) * depth
            art += flat(polygon((x + u, y + v) for u, v in corners), colour)
    return art
