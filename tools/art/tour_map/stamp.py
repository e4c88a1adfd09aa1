"""A perforated postage stamp of the sun over the volcano, with a postmark across its corner."""

from itertools import pairwise

from tools.art.deck.geometry import Point, shifted, star, unparse
from tools.art.deck.palette import CREAM, EDGE, GOLD, GOLD_LIGHT, GREEN_LIGHT, INK, RED, WHITE
from tools.art.deck.svg import beads, disc, flat, line, place, shape
from tools.art.loteria.setting import SKY
from tools.art.props.shapes import box, ellipse
from tools.art.props.svg import document, faint

from .country.palette import PEN
from .country.plants import agave
from .country.relief import volcano

CORNERS = ((2, 2), (78, 2), (78, 98), (2, 98), (2, 2))
HOLE = 2.3
PITCH = 7.8


def _perforated() -> str:
    def at(point: complex) -> Point:
        return point.real, point.imag

    path = "M2 2"
    for first, last in pairwise(complex(*corner) for corner in CORNERS):
        count = round(abs(last - first) / PITCH)
        along = (last - first) / abs(last - first) * HOLE
        inward = along * 1.33j
        for i in range(count):
            middle = first + (last - first) * (i + 0.5) / count
            bite = [middle - along + inward, middle + along + inward, middle + along]
            path += unparse([("L", [at(middle - along)]), ("C", [at(point) for point in bite])])
        path += unparse([("L", [at(last)])])
    return path + "Z"


def _view() -> str:
    sun = flat(shifted(star(14, 17, 11.5), 31, 47), GOLD) + disc(31, 47, 10, GOLD_LIGHT, 0)
    ground = shape("M12 74Q40 68 68 74L68 88L12 88Z", GREEN_LIGHT, 0.6)
    plants = place(agave(), 25, 84, 0.85) + place(agave(), 52, 85, 0.7)
    return flat(box(12, 12, 68, 88), SKY) + sun + place(volcano(), 40, 74, 0.37) + ground + plants


def _frame() -> str:
    rim = box(11.5, 11.5, 68.5, 88.5)
    mitred = line(rim, 6, RED).replace("/>", ' stroke-linejoin="miter"/>')
    return mitred + beads(rim, 1.7, 4.37, CREAM)


def _postmark() -> str:
    rings = line(ellipse(57, 24, 18, 18), 1.3, INK) + line(ellipse(57, 24, 12.5, 12.5), 0.8, INK)
    rings += beads(ellipse(57, 24, 15.2, 15.2), 1.4, 4.7, INK) + flat(shifted(star(5, 7, 3), 57, 24), INK)
    waves = "".join(f"M6 {y + 3}Q11 {y - 2} 17 {y + 1}Q23 {y + 4} 28 {y}Q32 {y - 3} 37 {y - 1}" for y in (16, 21, 26))
    return faint(rings + line(waves, 1.2, INK), 0.62)


def stamp() -> str:
    return document(80, 100, shape(_perforated(), WHITE, 0.6, EDGE) + _view() + _frame() + _postmark(), PEN, 0.8)
