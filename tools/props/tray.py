"""A shallow basket of coiled palm, from straight above."""

import math

from tools.deck.geometry import around, polar, polygon
from tools.deck.svg import disc, flat, line, place

from .palette import SEPIA, STRAW, STRAW_DARK, STRAW_LIGHT
from .shapes import arc, joined
from .svg import contact_shadow, document, faint, shade

PINK = "#d23a7c"
GREEN = "#2f8f5b"
COIL = 6
WRAPS = 48


def _wraps(radius: float, count: int, span: float, start: float = 0) -> str:
    """Turns of palm across one coil, evenly spaced and each `span` degrees wide."""
    inner, outer = radius - COIL / 2, radius + COIL / 2
    corners = [polar(inner, 0), polar(outer, 0), polar(outer, span / 2), polar(outer, span), polar(inner, span)]
    return around(polygon(corners), count, start)


def _floor() -> str:
    art = disc(0, 0, 66, STRAW, 0)
    radii = range(COIL, 64, COIL)
    art += "".join(disc(0, 0, radius, "none", 2.2, STRAW_LIGHT) for radius in radii)
    # The dye steps from coil to coil, which is how a coiled basket makes its points.
    step = 360 / 12
    art += flat(_wraps(48, 12, step / 4, -step / 8) + _wraps(54, 12, step / 2, -step / 4), PINK)
    art += flat(_wraps(60, 12, step * 3 / 4, -step * 3 / 8), PINK)
    art += flat(_wraps(60, 12, step / 4, step * 3 / 8) + _wraps(48, 12, step / 4, step * 3 / 8), GREEN)
    art += disc(0, 0, 42, "none", 2.4, GREEN) + flat(_wraps(12, 6, 30), PINK) + disc(0, 0, 3, GREEN, 0)
    stitches = "".join(_wraps(r, round(r * 1.1), math.degrees(0.7 / r), 7 * r) for r in radii)
    grooves = "".join(disc(0, 0, radius - COIL / 2, "none", 0.8, SEPIA) for radius in radii)
    return art + faint(flat(stitches, SEPIA), 0.22) + faint(grooves, 0.45)


def tray() -> str:
    hollow = "".join(
        shade(joined(arc(0, 0, 64, 64, -135, 75), arc(2, 4, 63, 64 - depth, 72, -130)), 0.1) for depth in (0, 4)
    )
    binding = around("M-2.5 -63.5Q-1 -68 3 -70", WRAPS)
    rim = (
        disc(0, 0, 66.7, "none", 8.8, SEPIA)
        + disc(0, 0, 66.7, "none", 7, STRAW_DARK)
        + disc(-0.2, -0.5, 66.7, "none", 4.6, STRAW)
        + disc(-0.3, -0.8, 66.7, "none", 1.8, STRAW_LIGHT)
        + line(binding, 0.8, "#8a5c2c")
    )
    return document(150, 150, contact_shadow(75.5, 76, 74, 73.6, 3) + place(_floor() + hollow + rim, 74.6, 73.4))
