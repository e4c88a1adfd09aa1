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

GRASS = [
    (228, 372),
    (262, 394),
    (476, 280),
    (560, 262),
    (600, 408),
    (226, 500),
    (286, 520),
    (484, 544),
    (490, 512),
    (486, 604),
]
GRASS += [(286, 612), (756, 560), (40, 630), (180, 630), (350, 462), (420, 460), (226, 252), (716, 412)]
DUNES = [(44, 44), (96, 36), (196, 38), (100, 262), (222, 220), (40, 170), (292, 166), (344, 40)]


def _standing() -> list[tuple[str, list[Spot]]]:
    return [
        (relief.volcano() + place(relief.plume(), 0, -84, flip=True), [(540, 372, 1.02)]),
        (relief.volcano(), [(600, 384, 0.62)]),
        (relief.peak(HILL), [(340, 186, 0.95), (420, 176, 1.15), (470, 196, 0.75), (466, 66, 0.8), (420, 58, 0.55)]),
        (relief.peak(LEAF_PALE), [(378, 204, 0.85), (306, 210, 0.6), (760, 452, 0.55)]),
        (relief.butte(), [(56, 250, 0.95), (326, 106, 0.72), (98, 236, 0.6)]),
        (plants.saguaro(), [(42, 96, 1), (44, 204, -0.9), (252, 198, 0.9), (120, 274, -0.9), (262, 126, 0.8)]),
        (plants.prickly_pear(), [(42, 142, 0.9), (196, 244, 0.9), (82, 304, 1), (368, 84, 0.8), (44, 314, 0.8)]),
        (plants.pine(), [(436, 210, 0.9), (452, 218, 0.8), (474, 224, 1), (494, 222, 0.8), (466, 252, 0.8)]),
        (
            plants.pine(),
            [(468, 376, 1), (496, 390, 1.1), (510, 396, 1), (556, 402, 1), (576, 400, 0.8)],
        ),
        (plants.pine(), [(468, 338, 0.9), (484, 320, 0.8), (500, 82, 0.8), (486, 86, 0.7), (634, 398, 0.9)]),
        (plants.tree(LEAF, MAIZE), [(226, 470, 1), (284, 490, 0.9), (760, 500, 1), (228, 622, 1), (174, 334, 0.9)]),
        (plants.tree(JACARANDA, PAPER), [(244, 420, 1.1), (452, 460, 1), (280, 632, 0.9), (254, 280, 1)]),
        (plants.tree(LEAF_PALE, BRICK), [(262, 372, 0.9), (490, 632, 0.9), (752, 578, 0.9), (146, 312, 0.8)]),
        (palm(LEAF, LEAF_PALE, WOOD), [(548, 160, 0.7), (556, 208, -0.6), (716, 352, 0.7), (750, 366, -0.7)]),
        (sights.cottage(PAPER), [(210, 364, 1), (742, 406, 0.95)]),
        (sights.cottage(MAIZE), [(232, 380, 0.9), (764, 390, 0.8)]),
        (sights.cottage(BLOSSOM), [(214, 394, 0.8), (724, 388, 0.8)]),
        (plants.posy(BLOSSOM), [(228, 524, 1), (318, 464, 1), (544, 578, 1), (100, 632, 1), (108, 326, 1)]),
        (plants.posy(PAPER), [(282, 596, 1), (392, 464, 1), (140, 633, 1), (668, 404, 1)]),
        (sights.burro(), [(430, 94, 0.95)]),
        (sights.canoe(), [(354, 428, 1)]),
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
        + place(sights.bird(BLOSSOM, SHALLOWS), 608, 314, 0.9)
        + place(sights.cloud(), 470, 142, 0.8)
        + place(sights.butterfly(), 198, 318, 0.8, 20)
        + place(sights.butterfly(), 212, 334, 0.65, -15)
    )


def country() -> str:
    marks = line(scattered("M-4 0L-5.5 -4M0 0L0 -6M4 0L5.5 -4", GRASS), 0.9, LEAF)
    marks += line(scattered("M-12 0Q-3 -6 4 -1M0 3Q7 -1 14 3", DUNES), 0.9, ROCK)
    art = land.ground() + land.clearings() + land.sea() + land.fibres() + marks + fields() + land.river()
    art += ways.railway() + ways.bridge() + ways.road() + _scenery() + _sky() + border()
    return document(*MAP, art, PEN, 0.8)
