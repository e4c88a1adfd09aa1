"""A festive banner for the game to print on. It is drawn about x = 0."""

from tools.deck.ornament import LEAF, flower
from tools.deck.palette import BLUE, BLUE_DARK, CREAM, GOLD_DARK, GOLD_LIGHT, GREEN, GREEN_LIGHT, ROSA, TEAL
from tools.deck.svg import beads, flat, mirrored, place, shaded, shape

from .shapes import put
from .svg import document

YELLOW = "#fbc530"
CLOTH = "M-113 12L113 12Q118 12 118 17L118 74L-118 74L-118 17Q-118 12 -113 12Z"


def _tail() -> str:
    tail = "M98 30C118 34 132 22 148 26L136 53L148 80C130 77 118 90 98 86Z"
    trim = "M118 35.5Q130 31 141 31M102 82C118 84 128 75 141 75"
    return shape(tail, BLUE) + beads(trim, 1.8, 4.5, CREAM) + shape("M98 74L118 74L98 86Z", BLUE_DARK)


def _posy() -> str:
    return (
        shape(put(LEAF, 114, 11, 1.3, -84) + put(LEAF, 117, 20, 1.25, 176), GREEN, 0.9)
        + shape(put(LEAF, 118, 14, 1.15, 62), GREEN_LIGHT, 0.9)
        + place(flower(CREAM, ROSA), 116, 31, 0.55)
        + place(flower(ROSA), 116, 14, 0.92)
        + shape(put(LEAF, 115, 73, 1, -100) + put(LEAF, 116, 70, 0.9, 8), GREEN_LIGHT, 0.9)
        + place(flower(ROSA), 116, 72, 0.62)
    )


def ribbon() -> str:
    scallops = "".join(f"M{x - 6} 74C{x - 6} 83 {x + 6} 83 {x + 6} 74Z" for x in range(-90, 91, 24))
    fringe = shape(scallops, ROSA, 0.9) + "".join(
        shape(f"M{x - 6} 74C{x - 6} 83 {x + 6} 83 {x + 6} 74Z", TEAL, 0.9) for x in range(-78, 91, 24)
    )
    hems = flat("M-117 13L117 13L117 17.5L-117 17.5Z", GOLD_LIGHT) + flat("M-118 69L118 69L118 74L-118 74Z", "#f0a01e")
    stitches = beads("M-104 15.4L106 15.4", 1.7, 6, GOLD_DARK) + beads("M-104 71.2L106 71.2", 1.7, 6, CREAM)
    art = mirrored(_tail()) + fringe + shaded(CLOTH, YELLOW, hems, stitches) + mirrored(_posy())
    return document(300, 90, place(art, 150), pen=1.3)
