"""A basket of pan dulce: two conchas and a cuerno, on an embroidered napkin."""

from tools.art.deck.palette import BROWN, BROWN_DARK, GOLD, GOLD_LIGHT, ROSA, WHITE
from tools.art.deck.svg import beads, cord, line, oval, place, shaded, shape

from ..concha import bread
from ..flowers import painted_spray
from ..palette import STRAW_DARK, STRAW_LIGHT
from ..shapes import arc, band
from ..svg import contact_shadow, dashes, document, faint, shade

TILT = 0.42
CRUMB = "#e3a04a"
NAPKIN = "M-25 17.5Q0 23 25 17.5Q16 33 0 44Q-16 33 -25 17.5Z"


def _cuerno() -> str:
    """Its rolls, from the tips to the middle."""
    rolls = [(24, 11, 4, 8, -5), (19, 4, 6, 9, 40), (10.5, -0.5, 7.5, 11.5, 20), (0, -2, 8, 13, 0)]
    return "".join(
        place(
            oval(0, 0, rx, ry, CRUMB, 0.9) + faint(oval(-1, -ry / 3, rx / 2, ry / 2.4, WHITE, 0), 0.3), x, y, turn=turn
        )
        for across, y, rx, ry, lean in rolls
        for x, turn in sorted({(-across, -lean), (across, lean)})
    )


def _basket() -> str:
    rows = [(5, 47.4, 106), (10, 45, 112), (15, 42.6, 112), (20, 40, 120)]
    weave = "".join(dashes(arc(0, y, r, r * TILT, start, 360 - start), 3.4, STRAW_LIGHT, 5, 3) for y, r, start in rows)
    side = shaded(band(0, 51, 23, 40, TILT), STRAW_DARK, weave, shade("M51 0L40 23Q32 36 10 39Q38 26 40 13Z"))
    rim = arc(0, 0, 51, 51 * TILT, 88, 272)
    return side + cord(rim, 3.6, STRAW_LIGHT) + dashes(rim, 3.6, STRAW_DARK, 1, 3)


def pan() -> str:
    lining = shape("M-49 2L-52 -22L-28 -18L0 -24L28 -18L52 -22L49 2Q0 36 -49 2Z", WHITE, 0.9)
    stitches = beads("M-46 -4L-48.5 -18.5L-34 -16M46 -4L48.5 -18.5L34 -16", 1.5, 3, ROSA)
    breads = (
        place(bread(BROWN, BROWN_DARK), -6, -24, 0.74, -8)
        + place(_cuerno(), 23, -6, 0.95, 22)
        + place(bread(GOLD_LIGHT, GOLD), -21, 2, 0.72, 6)
        + place(bread(), 17, 10, 0.6, -6)
    )
    napkin = shape(NAPKIN, WHITE, 0.9) + line("M-20 21Q-13 32 0 40.5Q13 32 20 21", 1.2, ROSA)
    front = _basket() + napkin + place(painted_spray(ROSA, GOLD), 0, 28, 0.36)
    art = oval(0, 0, 52, 52 * TILT, STRAW_DARK) + lining + stitches + breads + front
    return document(120, 110, contact_shadow(62, 86, 52, 21, 6) + place(art, 60, 57))
