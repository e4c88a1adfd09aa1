"""A cane cage with a canary. It is drawn about x = 0."""

from tools.art.deck.geometry import scalloped, shifted, symmetric
from tools.art.deck.palette import GOLD, GOLD_LIGHT, ORANGE
from tools.art.deck.svg import disc, flat, line, place, shape
from tools.art.ornaments.svg import CREAM, ROSA

from .palette import IRON, SEPIA, STRAW_LIGHT
from .shapes import box, spots
from .svg import rod, scenery, shade

DOME = symmetric("M0 25C14 25 24 36 24 52L24 88L0 88")
TURQUOISE = "#1f8f92"


def _canary() -> str:
    """It perches on the origin and looks to the right."""
    body = "M-7 -5C-5 -11 -1 -13 0 -17C1 -23 10 -23 10.5 -17C11 -14 10 -13 10 -10C9 -3 1 -1 -5 -3L-15 4L-16.5 1Z"
    return (
        line("M1 -3L1 0M4 -3.5L4.5 0", 0.8)
        + shape("M10 -19L14 -17.3L10.3 -15.8Z", ORANGE, 0.5)
        + shape(body, "#ffdc3a", 0.7)
        + flat("M9.4 -12C9 -5 3 -2.8 -2 -3.2C4 -5 7 -8 7.5 -13Z", GOLD_LIGHT)
        + shape("M3 -13C7 -8 0 -3.5 -9.5 -3C-6 -7 -3 -14 3 -13Z", GOLD, 0.5)
        + disc(7, -18, 0.95, IRON, 0)
    )


def _bars(places: tuple[float, ...]) -> str:
    return "".join(f"M0 25C{x * 0.58:.1f} 25 {x} 36 {x} 52L{x} 88" for x in places)


def birdcage() -> str:
    inside = shade(DOME, 0.3) + line(_bars((-20, -12, 0, 12, 20)), 0.6, "#7c4f28")
    cage = (
        line(_bars((-17.5, -10.5, -3.5, 3.5, 10.5, 17.5)), 0.9, STRAW_LIGHT)
        + rod("M-23 73L23 73", 1, "#b9803e")
        # The canary goes over the near bars, which would hide it at the size it is seen.
        + place(_canary(), 0, 72, 1.05)
        + rod(DOME, 1.3, STRAW_LIGHT)
        + rod("M-23.5 45L23.5 45", 1.6, TURQUOISE)
    )
    base = (
        shape(spots([(-19, 93.5), (19, 93.5)], 2.6), ROSA, 0.6)
        + shape(box(-26, 83, 26, 92), TURQUOISE)
        + flat(spots([(x, 87.5) for x in (-21, -7, 7, 21)], 1), CREAM)
        + flat("".join(shifted(scalloped(5, 1.6, 2), x, 87.5) for x in (-14, 0, 14)), GOLD)
    )
    top = flat(box(-0.6, 0, 0.6, 16), SEPIA) + disc(0, 18, 2.8, "none", 1.1)
    top += shape("M-8 28Q-6 21 0 21Q6 21 8 28Q6 30 4 28Q2 31 0 28.5Q-2 31 -4 28Q-6 30 -8 28Z", ROSA, 0.6)
    return scenery(60, 100, place(inside + cage + base + top, 30))
