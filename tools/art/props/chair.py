"""The back of a painted ladder-back chair, cut by the bottom edge. It is drawn about x = 0."""

from tools.art.deck.geometry import paired, scalloped, scattered, shifted, symmetric
from tools.art.deck.svg import flat, line, mirrored, place, shaded, shape
from tools.art.ornaments.svg import CREAM, MARIGOLD

from .flowers import painted_spray
from .palette import LEAF_LIGHT, SEPIA
from .shapes import DROP, box, put, spots
from .svg import scenery

PAINT = "#1d7480"
PAINT_DARK = "#175c68"
PINK = "#f0699f"
BOTTOM = 240
COLLAR = symmetric("M0 -2.5L8 -2.5C11.5 -2.5 11.5 2.5 8 2.5L0 2.5")


def _bulb() -> str:
    """A turned swelling, 26 long, that hangs from the origin."""
    outline = symmetric("M0 0L4.5 0C4.5 6 9.5 8 9.5 13C9.5 18 4.5 20 4.5 26L0 26")
    return shaded(outline, PAINT, line("M-8.4 13Q0 15 8.4 13", 2, PINK))


def _post() -> str:
    finial = symmetric("M0 52C2 52 3 54 2.5 56.5C11 60 11 71 3.5 75L4.5 80L0 80")
    art = shaded(finial, MARIGOLD, flat("M4 58C11 63 10 71 3.5 75L-3 75C4 72 7 65 4 58Z", "#d88f1e"))
    art += place(_bulb(), 0, 120) + place(_bulb(), 0, 178)
    lengths = ((82, 120), (146, 178), (204, BOTTOM))

    def stripe(left: float, right: float, colour: str) -> str:
        return flat("".join(box(left, top, right, bottom) for top, bottom in lengths), colour)

    # The outline is a stripe too, since a stroke would run along the cut and out of the box.
    art += stripe(-8.9, 8.9, SEPIA) + stripe(-8.1, 8.1, PAINT) + stripe(4.5, 8.1, PAINT_DARK)
    middles = [(0, 101), (0, 162)]
    art += flat(scattered(put(DROP, 0, -5, 0.7) + put(DROP, 0, 5, 0.7, 180), middles), LEAF_LIGHT)
    art += flat(scattered(scalloped(5, 2.6, 3), middles), CREAM) + flat(spots(middles, 1.5), MARIGOLD)
    return art + shape(scattered(COLLAR, [(0, y) for y in (81, 120, 146, 178, 204)]), MARIGOLD)


def _top_rail() -> str:
    rail = symmetric("M0 72C18 72 26 82 42 82C56 82 60 79 70 82Q80 88 92 88L92 114Q70 118 48 113Q24 110 0 110")
    edge = line(paired("M0 76C18 76 26 86 42 86C56 86 60 83 69 86Q79 92 92 92"), 1.2, MARIGOLD)
    flowers = mirrored(place(painted_spray(PINK), 62, 101, 0.62, 4)) + place(painted_spray(MARIGOLD), 0, 95, 0.7)
    return shape(rail, PAINT) + edge + flowers


def _slat(y: float) -> str:
    return shape(shifted(symmetric("M0 -16C30 -16 50 -8 92 -9L92 9C50 11 30 6 0 6"), 0, y), PAINT)


def chair() -> str:
    """The flowers go where the sitter leaves them in sight."""
    slats = _slat(162) + _slat(221) + mirrored(place(painted_spray(MARIGOLD, PINK), 62, 162, 0.58, 3))
    return scenery(240, BOTTOM, place(_top_rail() + slats + place(_post(), -98) + place(_post(), 98), 120))
