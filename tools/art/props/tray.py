"""A shallow basket of plaited palm, from straight above."""

import math

from tools.art.deck.geometry import around, polar, polygon, scattered, turned
from tools.art.deck.svg import disc, flat, place

from .palette import SEPIA, STRAW_DARK, STRAW_LIGHT
from .shapes import arc, joined
from .svg import contact_shadow, document, shade

PINK = "#d63f80"
GREEN = "#2f9560"
GAP = "#7d4e28"
FLOOR = 47
STRIP = 5
STITCHES = 48


def _floor() -> str:
    """A twill: each strip goes over two and under two. It is darker than a card, which must show up on it."""
    cells = range(-10, 11)
    corners = [(i, j) for i in cells for j in cells if math.hypot(i + 0.5, j + 0.5) * STRIP < FLOOR + 3]
    long, short = 2 * STRIP - 0.4, STRIP - 0.4
    outline = [(0.4, 0.4), (long, 0.4), (long, short), (0.4, short)]
    weft = scattered(polygon(outline), [(i * STRIP, j * STRIP) for i, j in corners if (i - j) % 4 == 0])
    warp = scattered(
        polygon((y, x) for x, y in outline), [(i * STRIP, j * STRIP) for i, j in corners if (i - j) % 4 == 3]
    )
    return disc(0, 0, FLOOR + 2, "#a87a40", 0) + flat(turned(weft, 45), "#ddb872") + flat(turned(warp, 45), "#cba25c")


def _wall() -> str:
    """Three rounds of slanting stitches. Green is only every other stitch: a whole ring would look like a hole."""
    art = disc(0, 0, FLOOR + 9, "none", 19, GAP)
    for i, colours in enumerate(((PINK, PINK), (GREEN, STRAW_LIGHT), (PINK, PINK))):
        inner, outer = FLOOR + i * 5.6, FLOOR + i * 5.6 + 5
        span, lean = 360 / STITCHES - 1, 3.5 * (-1) ** i
        stitch = polygon([polar(inner, 0), polar(outer, lean), polar(outer, lean + span), polar(inner, span)])
        for j, colour in enumerate(colours):
            art += flat(around(stitch, STITCHES // 2, 360 * j / STITCHES + 3.5 * (i % 2)), colour)
    return art


def _rim() -> str:
    return (
        disc(0, 0, 67, "none", 8.4, SEPIA)
        + disc(0, 0, 67, "none", 6.6, STRAW_DARK)
        + disc(-0.3, -0.6, 67, "none", 4.2, STRAW_LIGHT)
        + flat(around("M-3 -63.4Q-2 -68.4 3 -70.6L4 -70.4Q-0.6 -68 -1.8 -63.4Z", 48), GAP)
    )


def _crescent(radius: float, depth: float) -> str:
    return turned(joined(arc(0, 0, radius, radius, -90, 90), arc(0, 0, radius, radius - depth, 90, -90)), -30)


def tray() -> str:
    hollow = shade(_crescent(63.5, 5), 0.16) + shade(_crescent(FLOOR, 4), 0.1) + shade(_crescent(FLOOR, 8), 0.08)
    basket = _floor() + _wall() + hollow + _rim()
    return document(150, 150, contact_shadow(75.5, 76, 74, 73.6, 3) + place(basket, 74.6, 73.4))
