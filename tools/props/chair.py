"""The back of a painted ladder-back chair, cut by the bottom edge. It is drawn about x = 0."""

from tools.deck.geometry import symmetric
from tools.deck.svg import flat, line, mirrored, place, shaded, shape
from tools.ornaments.svg import CREAM, MARIGOLD

from .flowers import daisy, painted_spray
from .palette import LEAF_LIGHT
from .shapes import DROP, box, put
from .svg import faint, scenery, shade

PAINT = "#1d7480"
PAINT_LIGHT = "#4aa5a8"
PINK = "#f0699f"
BOTTOM = 240


def _turning(y: float, colour: str) -> str:
    return shape(symmetric(f"M0 {y - 2.5}L8 {y - 2.5}C11.5 {y - 2.5} 11.5 {y + 2.5} 8 {y + 2.5}L0 {y + 2.5}"), colour)


def _post() -> str:
    finial = symmetric("M0 52C2 52 3 54 2.5 56.5C11 60 11 71 3.5 75L4.5 80L0 80")
    art = shape(finial, MARIGOLD) + faint(line("M-5 66Q-5 62 -2 60.5", 1.6, CREAM), 0.8)
    for top, bottom in ((82, 120), (146, 178)):
        art += shape(box(-8.5, top, 8.5, bottom), PAINT)
    for top in (120, 178):
        bulb = symmetric(
            f"M0 {top}L4.5 {top}C4.5 {top + 6} 9.5 {top + 8} 9.5 {top + 13}C9.5 {top + 18} 4.5 {top + 20} 4.5 {top + 26}L0 {top + 26}"
        )
        art += shape(bulb, PAINT) + line(f"M-8.4 {top + 13}Q0 {top + 15} 8.4 {top + 13}", 2, PINK)
    # The last length has no outline along its foot, which the edge of the box cuts.
    art += flat(box(-8.9, 204, 8.9, BOTTOM), "#57301f") + flat(box(-8.1, 204, 8.1, BOTTOM), PAINT)
    for top, bottom in ((82, 120), (146, 178), (204, BOTTOM)):
        middle = (top + bottom) / 2
        art += shade(box(4.5, top, 8.1, bottom)) + flat(box(-6.8, top, -5.4, bottom), PAINT_LIGHT)
        art += flat(put(DROP, 0, middle - 5, 0.7) + put(DROP, 0, middle + 5, 0.7, 180), LEAF_LIGHT)
        art += place(daisy(CREAM), 0, middle, 0.5)
    return art + "".join(_turning(y, MARIGOLD) for y in (81, 120, 146, 178, 204))


def _top_rail() -> str:
    rail = symmetric("M0 72C18 72 26 82 42 82C56 82 60 79 70 82Q80 88 92 88L92 114Q70 118 48 113Q24 108 0 112")
    edge = "M0 76C18 76 26 86 42 86C56 86 60 83 69 86Q79 92 92 92"
    flowers = mirrored(line(edge, 1.2, MARIGOLD) + place(painted_spray(PINK), 62, 101, 0.6, 4))
    return shaded(rail, PAINT, flowers, place(painted_spray(MARIGOLD), 0, 95, 0.7))


def _slat(y: float) -> str:
    slat = symmetric(f"M0 {y - 16}C30 {y - 16} 50 {y - 8} 92 {y - 9}L92 {y + 9}C50 {y + 11} 30 {y + 6} 0 {y + 6}")
    flowers = mirrored(place(painted_spray(MARIGOLD, PINK), 63, y, 0.55, 3))
    return shaded(slat, PAINT, flowers, place(painted_spray(PINK), 0, y - 5, 0.7))


def chair() -> str:
    posts = place(_post(), -98) + place(_post(), 98)
    return scenery(240, BOTTOM, place(_top_rail() + _slat(162) + _slat(221) + posts, 120))
