"""A lit candle in a Talavera holder."""

from tools.art.deck.geometry import shifted, symmetric
from tools.art.deck.palette import CREAM, INK, ORANGE, ROSA, SAND, WHITE
from tools.art.deck.svg import cord, disc, flat, line, oval, place, shaded, shape
from tools.art.ornaments.svg import COBALT

from ..flowers import painted_spray
from ..palette import COBALT_DARK, LAMP, LAMP_LIGHT
from ..shapes import band, spots, wrapped
from ..svg import contact_shadow, document, faint, shade, squashed
from ..talavera import dish

TILT = 0.35
FLAME = "M0 0C-8 -1 -7 -10 -3 -15Q0 -19 0.6 -24C6 -16 10 -2 0 0Z"
DRIPS = "M-12 0L12 0L12 9Q10 13 8.5 8Q7 5 5.5 9L5.5 15Q3.5 19 1.5 15Q1 6 -3 7Q-6 7 -7 11Q-9 14 -10 9L-12 6Z"


def _wax() -> str:
    paint = place(painted_spray(ROSA, ORANGE), 0, 26, 0.27) + shade("M7 3L12 0L12 38L7 41.5Z", 0.14)
    return (
        shaded(band(0, 12, 38, 12, TILT), SAND, paint, shape(DRIPS, WHITE, 0.5))
        + oval(0, 0, 12, 4.2, WHITE)
        + oval(0, 0, 8, 2.4, LAMP, 0)
    )


def _holder() -> str:
    cup = symmetric("M0 0L16 0C17 8 13 12 10 14Q14 16 15 19Q8 24 0 24")
    dots = flat(wrapped(spots([(x, 4.6) for x in range(-18, 19, 6)], 1.5), 15, TILT), CREAM)
    return shaded(cup, COBALT, dots, line("M-10 14Q0 18.5 10 14", 1.6, LAMP)) + oval(0, 0, 16, 5.6, CREAM)


def candle() -> str:
    glow = faint("".join(disc(56, 26, radius, LAMP, 0) for radius in range(9, 26, 3)), 0.07)
    saucer = oval(56, 87, 40, 17.5, COBALT_DARK) + place(squashed(dish(), 0.43), 56, 84, 0.83)
    handle = cord("M92 84C112 84 110 60 97 65Q90 69 92 79", 4, COBALT)
    flame = (
        flat(FLAME, ORANGE) + flat(shifted(FLAME, 0, -0.6, 0.8), LAMP) + flat(shifted(FLAME, 0, -1, 0.5), LAMP_LIGHT)
    )
    light = place(flame, 56, 30) + line("M56 35L56.3 28", 1.1, INK)
    art = glow + handle + saucer + place(_holder(), 56, 68) + place(_wax(), 56, 35, 0.9) + light
    return document(120, 110, contact_shadow(58, 90, 47, 18, 5) + art)
