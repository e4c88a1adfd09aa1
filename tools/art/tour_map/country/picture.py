"""The whole map, and where each thing stands on it."""

from tools.art.deck.geometry import scattered
from tools.art.deck.svg import line, place
from tools.art.props.svg import document
from tools.art.tour_map.layout import MAP
from tools.art.tour_map.palm import palm

from . import land, plants, relief, sights, ways
from .border import border
from .fields import fields
from .palette import BLOSSOM, BRICK, HILL, JACARANDA, LEAF, LEAF_PALE, MAIZE, PAPER, PEN, ROCK, SHALLOWS, WOOD

# Where a thing stands, and its scale. A negative scale turns it to face the other way.
Spot = tuple[float, float, float]

GRASS = [(264, 394), (466, 286), (560, 290), (222, 506), (286, 520), (474, 506)]
GRASS += [(286, 612), (756, 560), (40, 630), (180, 630), (350, 468), (420, 470), (232, 312), (716, 412), (400, 408)]
DUNES = [(44, 44), (96, 36), (196, 38), (100, 262), (222, 220), (40, 170), (292, 166), (344, 40)]


def _standing() -> list[tuple[str, list[Spot]]]:
    return [
        (relief.volcano() + place(relief.plume(), 0, -84, flip=True), [(586, 400, 0.9)]),
        (relief.volcano(), [(644, 406, 0.6)]),
        (relief.peak(HILL), [(350, 176, 0.95), (426, 160, 1.25), (478, 190, 0.8), (466, 84, 0.9), (416, 72, 0.6)]),
        (relief.peak(LEAF_PALE), [(388, 198, 0.85), (322, 204, 0.6), (760, 452, 0.55)]),
        (relief.butte(), [(56, 250, 0.95), (318, 122, 0.72), (98, 236, 0.6)]),
        (plants.saguaro(), [(42, 96, 1), (44, 204, -0.9), (150, 258, 0.9), (120, 274, -0.9), (262, 126, 0.8)]),
        (plants.prickly_pear(), [(42, 142, 0.9), (196, 244, 0.9), (76, 288, 0.9), (368, 84, 0.8), (40, 296, 0.8)]),
        (plants.pine(), [(436, 210, 0.9), (452, 218, 0.8), (474, 224, 1), (494, 222, 0.8), (478, 256, 0.8)]),
        (plants.pine(), [(534, 402, 1), (548, 414, 1.1), (564, 416, 0.9), (606, 416, 1), (682, 412, 0.9)]),
        (plants.pine(), [(516, 330, 0.9), (530, 314, 0.8), (500, 102, 0.8), (486, 106, 0.7), (474, 402, 0.9)]),
        (plants.tree(LEAF, MAIZE), [(546, 470, 1), (286, 496, 0.9), (760, 500, 1), (222, 626, 1), (168, 296, 0.9)]),
        (plants.tree(JACARANDA, PAPER), [(194, 404, 1), (536, 506, 1), (282, 634, 0.9), (256, 304, 1)]),
        (plants.tree(LEAF_PALE, BRICK), [(36, 470, 0.9), (530, 634, 0.9), (752, 578, 0.9), (568, 452, 0.8)]),
        (palm(LEAF, LEAF_PALE, WOOD), [(540, 160, 0.7), (552, 208, -0.6), (716, 352, 0.7), (750, 366, -0.7)]),
        (sights.cottage(PAPER), [(742, 406, 0.95)]),
        (sights.cottage(MAIZE), [(764, 390, 0.8)]),
        (sights.cottage(BLOSSOM), [(724, 388, 0.8)]),
        (plants.posy(BLOSSOM), [(228, 524, 1), (318, 468, 1), (548, 590, 1), (100, 632, 1), (350, 412, 1)]),
        (plants.posy(PAPER), [(282, 604, 1), (392, 468, 1), (140, 633, 1), (440, 412, 1)]),
        (ways.signpost(), [(522, 452, 1), (202, 368, -1)]),
        (ways.crossing_sign(), [(506, 621, 0.85)]),
        (sights.burro(), [(228, 266, -0.95)]),
        (sights.canoe(), [(114, 430, 1)]),
        (sights.steamer(), [(624, 78, 1)]),
        (sights.fish(), [(762, 178, 0.85), (688, 128, -0.8)]),
    ]


def _scenery() -> str:
    """From the top of the map down, so that near things cover far ones."""
    things = [(y, place(art, x, y, abs(size), flip=size < 0)) for art, spots in _standing() for x, y, size in spots]
    return "".join(art for _, art in sorted(things))


def _sky() -> str:
    return (
        place(sights.sun(), 282, 56, 0.95)
        + place(sights.compass(), 722, 80)
        + place(sights.bird(BLOSSOM, SHALLOWS), 656, 330, 0.9)
        + place(sights.cloud(), 490, 134, 0.8)
        + place(sights.butterfly(), 300, 404, 0.8, 20)
        + place(sights.butterfly(), 318, 410, 0.65, -15)
    )


def country() -> str:
    marks = line(scattered("M-4 0L-5.5 -4M0 0L0 -6M4 0L5.5 -4", GRASS), 0.9, LEAF)
    marks += line(scattered("M-12 0Q-3 -6 4 -1M0 3Q7 -1 14 3", DUNES), 0.9, ROCK)
    art = land.ground() + land.clearings() + land.sea() + land.fibres() + marks + fields() + land.river()
    art += ways.footpaths() + ways.railway() + ways.bridge() + ways.road() + _scenery() + _sky() + border()
    return document(*MAP, art, PEN, 0.8)
