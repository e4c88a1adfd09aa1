"""What shows below the waist of one who sits at the side: a sarape over the knees, shoes, and the chair's legs."""

from tools.art.deck.geometry import symmetric
from tools.art.deck.svg import flat, line, mirrored, place, shaded, shape
from tools.art.ornaments.svg import CREAM, MARIGOLD

from .chair import COLLAR, PAINT, PAINT_DARK, PINK
from .palette import COBALT_DARK, IRON, IRON_LIGHT, STRAW_DARK, STRAW_LIGHT
from .shapes import box
from .svg import contact_shadow, dashes, scenery, shade

WOOL = "#8e1f3c"
# From the knees down: the level, the width of the stripe, and its colour.
STRIPES = ((58, 3, PINK), (64, 5, MARIGOLD), (70, 3, CREAM), (76, 5, "#2fa3c4"), (83, 3, PINK), (96, 3, MARIGOLD))


def _leg() -> str:
    turned = shaded(box(-8, 0, 8, 128), PAINT, flat(box(4, 0, 8, 128), PAINT_DARK))
    return turned + "".join(place(shape(COLLAR, MARIGOLD), 0, y) for y in (70, 108))


def _seat() -> str:
    rush = symmetric("M0 14L104 14C112 14 112 48 104 48L0 48")
    weave = dashes("M-106 31L106 31", 30, STRAW_DARK, 1.5, 5)
    return shape(box(-96, 84, 96, 92), PAINT_DARK) + mirrored(place(_leg(), 98, 4)) + shaded(rush, STRAW_LIGHT, weave)


def _shin() -> str:
    shoe = "M10 124C14 118 42 118 46 124C56 132 58 144 46 145L16 145C6 145 6 132 10 124Z"
    return shape(box(11, 96, 45, 124), COBALT_DARK) + shaded(shoe, IRON, line("M18 131Q30 126 42 131", 2, IRON_LIGHT))


def _sarape() -> str:
    cloth = symmetric("M0 2L78 2C86 16 84 36 78 48C74 66 74 86 75 104Q38 112 0 107")
    stripes = (mirrored(line(f"M0 {y + 2}Q38 {y + 7} 73 {y - 1}", width, colour)) for y, width, colour in STRIPES)
    fold = shade(symmetric("M0 24C3 50 9 80 7 108L0 107"), 0.25)
    knees = mirrored(line("M12 44Q42 58 72 42", 1.5, PINK))
    fringe = mirrored(dashes("M0 111Q38 116 75 108", 9, CREAM, 1.6, 2.6))
    return fringe + shaded(cloth, WOOL, "".join(stripes), knees, fold)


def lap() -> str:
    art = contact_shadow(0, 134, 118, 16, 8) + _seat() + mirrored(_shin()) + _sarape()
    return scenery(240, 152, place(art, 120))
