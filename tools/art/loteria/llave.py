"""An old gilt key with a jewel in its bow. It is drawn upright, about the middle of the bow."""

from tools.art.deck.palette import GOLD, INK, ROSA, TEAL, WHITE
from tools.art.deck.svg import disc, line, place
from tools.art.props.shapes import ellipse

from .relief import solid, tube
from .setting import emblem, sparkles


def _bow() -> str:
    loops = ellipse(0, -15, 11, 11) + ellipse(-16, 3, 11, 11) + ellipse(16, 3, 11, 11)
    finial = solid(ellipse(0, -32, 4.6, 4.6), GOLD, 2)
    jewel = solid(ellipse(0, 0, 8.5, 8.5), ROSA, 3) + disc(-2.6, -2.4, 2, WHITE, 0)
    return finial + tube(loops, 6.5, GOLD, 2.2) + jewel


def llave() -> str:
    wards = "M0 61L-26 61L-26 69L-18 69L-18 74L-26 74L-26 86L-17 86L-17 81L-11 81L-11 86L0 86L0 61Z"
    stem = tube("M0 8L0 90", 9, GOLD, 2.2)
    collars = tube("M-7 24L7 24", 5, GOLD, 2) + tube("M-5 31.5L5 31.5", 4, TEAL, 2) + tube("M-5 53L5 53", 4, TEAL, 2)
    key = solid(wards, GOLD, 2.5) + line("M-9 68L-13 68", 2.4, INK) + stem + collars + _bow()
    return emblem(sparkles(TEAL, (98, 38, 12), (24, 94, 9)), place(key, 41, 39, 0.98, -45))
