"""A prickly pear in fruit, before the sun and the sierra."""

from tools.art.deck.palette import BROWN_LIGHT, CREAM, GOLD_LIGHT, GREEN, GREEN_DARK, ORANGE, ROSA, ROSA_DARK
from tools.art.deck.svg import disc, flat, line, shape
from tools.art.props.shapes import Pose, copies, ellipse, put, spots

from .relief import solid
from .setting import EARTH, YELLOW, card, cast_shadow, land, rays, tufts

# A pad and a fruit, each growing up from the origin.
PAD = "M-5 0C-12 -8 -21 -20 -21 -33C-21 -59 21 -59 21 -33C21 -20 12 -8 5 0Q0 2 -5 0Z"
FRUIT = "M-2 1C-9 -4 -9 -14 -4.5 -18L4.5 -18C9 -14 9 -4 2 1L-2 1Z"
AREOLES = [(-6, -43), (7, -42), (-13, -31), (0, -31), (12, -30), (-6, -19), (6, -19), (0, -8)]
YOUNG = "#5cb04a"


def _pad(pose: Pose, colour: str) -> str:
    spines = copies("M-2.2 -2.8L0 0L2.2 -2.8M0 0L0 -3.8", [(x, y, 1, x * 2) for x, y in AREOLES])
    prickles = flat(put(spots(AREOLES, 1.3), *pose), GREEN_DARK) + line(put(spines, *pose), 0.8, CREAM)
    return solid(put(PAD, *pose), colour, 5.5, prickles)


def _fruit(pose: Pose) -> str:
    crown = solid(put(ellipse(0, -17.6, 4.4, 1.8), *pose), ROSA_DARK, 0.5, width=1)
    freckles = flat(put(spots([(-3, -11), (2, -12), (0, -6)], 0.8), *pose), GOLD_LIGHT)
    return solid(put(FRUIT, *pose), ROSA, 3.5, freckles, width=1.4) + crown


def nopal() -> str:
    sierra = flat("M-4 170L-4 150L18 136L34 150L48 144L80 166L116 146L126 150L142 134L164 152L164 170Z", ORANGE)
    ground = land(166, EARTH) + cast_shadow(84, 186, 36, EARTH) + tufts((24, 186), (136, 184), (122, 194))
    fruits = [(66, 40, 1, -28), (81, 36, 1, 8), (94, 45, 0.9, 46), (25, 92, 1, -50), (37, 85, 0.95, -10)]
    fruits += [(130, 78, 0.95, 8), (141, 88, 0.85, 36)]
    pads = _pad((80, 84, 0.92, -3), YOUNG) + _pad((104, 118, 0.84, 38), GREEN) + _pad((64, 128, 0.98, -42), YOUNG)
    pads += _pad((100, 158, 0.66, 68), YOUNG) + _pad((82, 132, 0.98, 6), GREEN) + _pad((80, 185, 1.22, -2), YOUNG)
    sky = rays(80, 96, YELLOW) + disc(80, 96, 58, "#fff0a8", 0)
    mound = shape("M58 186Q66 177 74 178Q80 174 87 178Q96 177 103 186Q80 190 58 186Z", BROWN_LIGHT, 1.2)
    return card(YELLOW, sky, sierra, ground, "".join(_fruit(pose) for pose in fruits), pads, mound)
