"""A painted clay mug of café de olla. It is drawn about the middle of its mouth."""

from tools.art.deck.geometry import around, shifted, symmetric
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import CREAM, GOLD, INK, WHITE
from tools.art.deck.svg import flat, line, oval, place, shaded, shape

from .palette import CLAY, CLAY_DARK, CLAY_LIGHT, LEAF_LIGHT
from .shapes import DROP, arc, ellipse, put, spots, wrapped
from .svg import contact_shadow, document, faint, shade

TILT = 0.4
GLAZE = "#6e2a16"


def _body() -> str:
    outline = symmetric("M0 0L23 0C22 7 19.5 11 20 15C32 24 32 42 19 52C12 57.5 4 57.5 0 57.5")
    drips = "M-23 0L23 0C22 7 19.5 11 20 15C14 23.5 -14 23.5 -20 15C-19.5 11 -22 7 -23 0Z"
    leaves = "".join(put(LEAF, side * 9, 27, 0.75, side * turn) for side in (-1, 1) for turn in (62, 112))
    paint = (
        flat(drips, GLAZE)
        + flat(wrapped(spots([(x, 8) for x in range(-24, 25, 6)], 1.1), 20, TILT), CREAM)
        + line(arc(0, 15, 20, 7, 100, 260), 1.2, GOLD)
        + flat(wrapped(leaves, 28, TILT), LEAF_LIGHT)
        + flat(wrapped(shifted(around(DROP, 8), 0, 27), 28, TILT), CREAM)
        + flat(ellipse(0, 38.2, 2.9, 2.9), "#2a56b0")
        + flat(wrapped(spots([(-26, 26), (26, 26)], 2.2), 28, TILT), CREAM)
        + shade("M20 15C32 24 32 42 19 52C10 59 -8 59 -17 53C8 56 30 40 17 18Z", 0.22)
        + faint(line("M-20 21.5Q-24 25 -25 30", 2, WHITE), 0.55)
    )
    return shaded(outline, CLAY, paint)


def _cinnamon() -> str:
    return (
        shape("M-3 0L-3 -27L3 -27L3 0Q0 2 -3 0Z", "#b06c36", 0.8)
        + line("M0.6 -26L0.2 0", 0.7, GLAZE)
        + line("M-1.6 -24L-1.6 -5", 0.7, "#dca066")
        + oval(0, -27, 3, 1.6, "#dca066", 0.7)
        + oval(0.3, -27, 1.3, 0.6, GLAZE, 0)
    )


def jarrito() -> str:
    handle = "M20 11C40 1 49 28 26 39"
    mouth = (
        oval(0, 0, 23.5, 11.5, CLAY_LIGHT)
        + oval(0, 0, 20.4, 9.2, CLAY_DARK, 0.6)
        + flat("M-18.4 3.6C-13 -6 13 -6 18.4 3.6C12 11 -12 11 -18.4 3.6Z", "#331a10")
        + line(arc(0, 3, 14, 4.6, 150, 250), 0.8, "#b07a48")
    )
    steam = faint(line("M-7 -3C-13 -9 -3 -13 -9 -21M-14 -6C-18 -10 -13 -13 -16 -17", 1.8, WHITE), 0.35)
    mug = line(handle, 7.4, INK) + line(handle, 5.2, CLAY) + line("M26 8.4Q34 7 37.5 13", 1.3, CLAY_LIGHT)
    mug += _body() + mouth + place(_cinnamon(), 5, 4.5, turn=27) + steam
    return document(90, 90, contact_shadow(44, 75, 34, 14, 6) + place(mug, 39, 26))
