"""A festive banner for the game to print on. It is drawn about x = 0."""

from tools.art.deck.geometry import scattered
from tools.art.deck.ornament import LEAF, flower
from tools.art.deck.palette import BLUE, BLUE_DARK, CREAM, GOLD_DARK, GOLD_LIGHT, GREEN, GREEN_LIGHT, ROSA, TEAL
from tools.art.deck.svg import beads, flat, mirrored, place, shaded, shape

from .shapes import box, put
from .svg import document, shade

YELLOW = "#fbc530"
CLOTH = "M-113 12L113 12Q118 12 118 17L118 74L-118 74L-118 17Q-118 12 -113 12Z"


def _tail() -> str:
    tail = "M98 30C118 34 132 22 148 26L136 53L148 80C130 77 118 90 98 86Z"
    trim = "M124 33.5Q132 30.5 142 31M112 82C122 80 130 75 142 75"
    return (
        shaded(tail, BLUE, shade("M118 30L123 28.5L123 83L112 86L98 86L98 74L118 74Z", 0.22))
        + beads(trim, 1.8, 4.5, CREAM)
        + shape("M98 74L118 74L98 86Z", BLUE_DARK)
    )


def _posy() -> str:
    return (
        shape(put(LEAF, 112, 11, 1.3, -86) + put(LEAF, 117, 33, 1.05, 180), GREEN, 0.9)
        + shape(put(LEAF, 118, 14, 1.15, 62), GREEN_LIGHT, 0.9)
        + place(flower(CREAM, ROSA), 116, 31, 0.55)
        + place(flower(ROSA), 116, 14, 0.92)
    )


def _fringe(first: int, colour: str) -> str:
    return shape(scattered("M-6 0C-6 9 6 9 6 0Z", [(x, 74) for x in range(first, 91, 24)]), colour, 0.9)


def ribbon() -> str:
    hems = flat(box(-116, 13, 116, 17.5), GOLD_LIGHT) + flat(box(-118, 69, 118, 74), "#f0a01e")
    stitches = beads("M-104 15.4L106 15.4", 1.7, 6, GOLD_DARK) + beads("M-113 71.2L114 71.2", 1.7, 6, CREAM)
    art = mirrored(_tail()) + _fringe(-90, ROSA) + _fringe(-78, TEAL)
    art += shaded(CLOTH, YELLOW, hems, stitches) + mirrored(_posy())
    return document(300, 90, place(art, 150), pen=1.3)
