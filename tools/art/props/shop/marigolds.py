"""Marigolds in a Talavera jar."""

from tools.art.deck.geometry import around, shifted, symmetric
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import GOLD, ORANGE, WHITE
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape
from tools.art.ornaments.svg import COBALT, CREAM

from ..flowers import marigold
from ..palette import COBALT_DARK, LEAF_LIGHT, LEAF_MID
from ..shapes import DROP, arc, copies, put, wrapped
from ..svg import contact_shadow, document, faint, rod, shade

TILT = 0.3
HEADS = [(47, 18, 0.9), (72, 17, 0.95), (29, 35, 0.9), (91, 35, 0.9), (76, 42, 0.95), (44, 43, 0.95), (60, 31, 1.1)]


def _jar() -> str:
    outline = symmetric("M0 0L14 0Q11 5 12 8C27 14 26 32 14 41Q8 45 0 45")
    sprigs = copies(DROP, [(side * 12, 21, 1.1, side * turn) for side in (-1, 1) for turn in (45, 90, 135)])
    paint = (
        flat(wrapped(shifted(around(put(DROP, 0, -2, 0.75), 8), 0, 20) + sprigs, 22, TILT), COBALT)
        + disc(0, 26.6, 2.6, GOLD, 0)
        + line(arc(0, 8, 12, 4, 100, 260) + arc(0, 37, 16, 5, 110, 250), 2.2, COBALT)
        + shade("M12 8C27 14 26 32 14 41Q2 47 -10 43C12 42 24 24 10 10Z", 0.16)
        + faint(line("M-16 15Q-19 18 -20 22", 1.8, WHITE), 0.8)
    )
    return shaded(outline, CREAM, paint) + oval(0, 0, 14.5, 4.5, COBALT) + oval(0, 0, 11, 2.8, COBALT_DARK, 0)


def marigolds() -> str:
    stems = rod("".join(f"M60 59Q60 {y + 14} {x} {y}" for x, y, _size in HEADS), 1.4, LEAF_MID)
    dark = copies(LEAF, [(34, 28, 1.1, -45), (86, 27, 1.1, 42), (28, 42, 1, -105), (92, 42, 1, 105), (60, 20, 0.95, 0)])
    light = copies(LEAF, [(50, 53, 1.15, -108), (70, 53, 1.15, 108), (60, 56, 0.9, 0)])
    heads = "".join(place(marigold(), x, y, size, 9 * x) for x, y, size in HEADS)
    petals = shape(copies(DROP, [(88, 101, 0.7, 70), (93, 94, 0.6, 120), (32, 99, 0.7, -60)]), ORANGE, 0.5)
    art = place(_jar(), 60, 58) + stems + shape(dark, LEAF_MID, 0.8) + shape(light, LEAF_LIGHT, 0.8) + heads + petals
    return document(120, 110, contact_shadow(62, 98, 30, 10, 5) + art)
