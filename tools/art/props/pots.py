"""Two big flowerpots, each with the middle of its mouth at the origin."""

from tools.art.deck.geometry import around, scattered, symmetric
from tools.art.deck.ornament import LEAF
from tools.art.deck.svg import flat, line, oval, shaded, shape
from tools.art.ornaments.svg import COBALT, CREAM, GREEN, MARIGOLD, TERRACOTTA

from .palette import CLAY, CLAY_DARK, CLAY_LIGHT, SOIL
from .shapes import DROP, arc, band, joined, put, spots, wrapped
from .svg import faint, shade

TILT = 0.27


def _mouth(radius: float, side: str, lip: str) -> str:
    return (
        shape(band(0, radius, 6, radius - 1, TILT), side)
        + oval(0, 0, radius, radius * TILT, lip)
        + oval(0, 0, radius - 4.5, radius * TILT - 2.6, SOIL)
    )


def talavera_pot() -> str:
    body = symmetric("M0 0L35 0C42 20 39 42 25 57C22 66 8 65 0 65")
    places = (-33, 0, 33)
    petals = scattered(around(put(DROP, 0, -1, 1.1), 8), [(x, 26) for x in places])
    leaves = "".join(put(LEAF, x, 26 + way * 2, 0.6, 90 + way * 90) for x in (-16.5, 16.5) for way in (-1, 1))
    paint = (
        flat(wrapped(petals, 36, TILT), COBALT)
        + flat(wrapped(leaves, 36, TILT), GREEN)
        + flat(wrapped(spots([(x, 26) for x in places], 3.8), 36, TILT), MARIGOLD)
        + flat(wrapped(spots([(-16.5, 26), (16.5, 26)], 2), 36, TILT), TERRACOTTA)
        + line(arc(0, 10, 36.5, 10, 95, 265), 2.2, MARIGOLD)
        + flat("M-33 46C-22 55 22 55 33 46Q30 52 25 57C22 66 8 65 0 65C-8 65 -22 66 -25 57Q-30 52 -33 46Z", COBALT)
        + flat(wrapped(spots([(x, 51) for x in range(-32, 33, 8)], 1.6), 27, TILT), CREAM)
        + shade("M35 0C42 20 39 42 25 57C22 66 8 65 0 65C22 56 32 30 26 0Z", 0.16)
    )
    return shaded(body, CREAM, paint) + _mouth(39, COBALT, "#4a6dbb")


def clay_pot() -> str:
    body = symmetric("M0 0L29 0L30 10C46 20 42 42 24 55C20 62 8 62 0 62")
    steps = "M-54 28" + "".join(f"L{x} {28 if i % 2 else 20}" for i, x in enumerate(range(-48, 55, 6)))
    beads = spots([(x, 38) for x in range(-40, 41, 8)], 1.3)
    paint = (
        flat(band(18, 37, 30, 39, TILT), CLAY_DARK)
        + line(wrapped(steps, 37.5, TILT), 1.3, CREAM)
        + line(arc(0, 17, 36, 10, 92, 268) + arc(0, 31.5, 38, 10.5, 92, 268), 1.1, CREAM)
        + flat(wrapped(beads, 34, TILT), CREAM)
        + faint(line("M-31 43Q-27 50 -20 54", 2.4, CLAY_LIGHT), 0.8)
        + shade("M30 10C46 20 42 42 24 55C20 62 8 62 0 62C24 54 36 32 23 12Z", 0.2)
        + shade(band(4, 29, 11, 30, TILT), 0.2)
    )
    return shaded(body, CLAY, paint) + _mouth(34, CLAY, CLAY_LIGHT)


def clay_lip() -> str:
    """The near half of the clay pot's lip again, to cover the foot of what grows in it."""
    outer, inner = arc(0, 0, 34, 34 * TILT, 90, 270), arc(0, 0, 29.5, 34 * TILT - 2.6, 270, 90)
    return flat(joined(outer, inner), CLAY_LIGHT) + line(outer + inner)
