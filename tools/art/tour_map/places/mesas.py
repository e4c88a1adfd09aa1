"""The northern desert: red buttes, a ramada and yuccas."""

from tools.art.deck.geometry import Point, scattered
from tools.art.deck.palette import BROWN, BROWN_DARK, CREAM, GOLD, GREEN, GREEN_DARK, GREEN_LIGHT, RED, TEAL
from tools.art.deck.spanish.scenery import nopal
from tools.art.deck.svg import dots, flat, line, place, shaded, shape
from tools.art.portraits.curves import curly, stripes
from tools.art.props.palette import CLAY, CLAY_DARK, LEAF_DARK, LEAF_LIGHT
from tools.art.props.shapes import box, put
from tools.art.props.svg import dashes, shade

from .parts import ground, vignette

ROCK = "#cf512d"
ROCK_LIGHT = "#e87c45"
DUNE = "#f2bd77"


def _butte(cliff: str, talus: str, shadow: str, cracks: str) -> str:
    return (
        shaded(cliff, ROCK, flat(stripes(cliff, 0, 17, 3.4, 6), ROCK_LIGHT), line(cracks, 0.7, CLAY_DARK))
        + shaded(talus, ROCK_LIGHT, flat(stripes(talus, 0, 10, 2.6), ROCK))
        + shade(shadow, 0.24)
    )


def _buttes() -> str:
    far = _butte(
        "M108 66L110 40L114 36L132 36L135 41L136 54L139 54L140 33L144 31L146 35L148 66Z",
        "M92 92L107 63L120 65L134 62L149 64L154 78L163 96Z",
        "M127 36L132 36L135 41L136 54L139 54L140 63L149 64L154 78L163 96L140 95L129 64Z",
        "M116 39L115 55M122 46L122 62",
    )
    near = _butte(
        "M28 60L31 26L35 24L37 17L62 15L80 17L83 25L88 27L92 60Z",
        "M8 96L17 76L27 56L42 59L58 55L76 59L93 56L103 74L120 94Z",
        "M72 16L80 17L83 25L88 27L92 56L103 74L120 94L92 94L77 60L76 34Z",
        "M39 27L37 50M47 18L47 34M54 30L54 53M63 18L64 40M69 42L70 55",
    )
    return far + near


def _ramada() -> str:
    """A brush roof on posts, over a table with a blanket on it. It stands on the origin."""
    return (
        shade("M-26 1L-20 -6L24 -6L30 1Z", 0.25)
        + shade(box(-23, -28, 23, -6), 0.45)
        + shape(box(-17, -28, -15, -5) + box(15, -28, 17, -5), BROWN_DARK, 0.6)
        + shape(box(-10, -8, -8, -1) + box(8, -8, 10, -1), BROWN, 0.6)
        + shaded(box(-12, -13, 12, -5), TEAL, dashes("M-11 -9L12 -9", 2.4, CREAM, 2.4, 1.6), width=0.7)
        + shape("M-2 -20L2 -20L1.6 -18.4C6 -17 4 -13 2 -13L-2 -13C-4 -13 -6 -17 -1.6 -18.4Z", GOLD, 0.6)
        + shape(box(-25, -29, -21.5, 1) + box(21.5, -29, 25, 1), "#e3c08a", 0.8)
        + shape(curly("M-30 -29Q-27 -37 0 -36Q27 -37 30 -29", 13) + "Z", LEAF_LIGHT, 0.8)
        + line(scattered("M0 0L2.6 -3.4", [(x, -31.5) for x in range(-24, 24, 5)]), 0.7, LEAF_DARK)
        + shape(box(-31, -30, 31, -26.5), BROWN, 0.8)
        + dots([(x, -28.2) for x in range(-24, 25, 8)], 1.5, DUNE, 0.5)
        + shape(scattered("M0 0C-4 3 -1.6 6 0 7C1.6 6 4 3 0 0Z", [(17, -20), (17, -23), (17, -26)], 0.9), RED, 0.5)
    )


def _yucca() -> str:
    """In flower, standing on the origin."""
    blade = "M-1.6 0L0 -19L1.6 0Z"
    back = "".join(put(blade, 0, -4, 1, turn) for turn in range(-90, 91, 30))
    front = "".join(put(blade, 0, -3, 0.85, turn) for turn in range(-75, 76, 30))
    bells: list[Point] = [(0, -43), (-2, -39), (2, -38), (-3, -34), (3, -33), (0, -35), (-2, -30), (2, -29)]
    stalk = shape(box(-0.5, -40, 0.5, 0), GREEN_DARK, 0.5)
    return stalk + dots(bells, 2.3, CREAM, 0.5) + shape(back, GREEN, 0.5) + shape(front, GREEN_LIGHT, 0.5)


def mesas() -> str:
    cloud = shape(curly("M98 22Q104 12 118 10Q134 12 142 22", 5) + "Z", CREAM)
    hawk = shape("M0 0Q-5 -6 -13 -3Q-6 -2 -2 3L-2.6 7L2.6 7L2 3Q6 -2 13 -3Q5 -6 0 0Z", BROWN_DARK, 0.5)
    pebbles = shape(scattered("M-3 0C-3 -4 3 -4 3 0Z", [(52, 108), (58, 110), (124, 109)]), CLAY, 0.6)
    art = (
        ground(DUNE, CLAY_DARK)
        + _buttes()
        + flat("M6 100Q12 91 40 92Q60 88 85 92Q130 88 164 98L160 104L10 104Z", DUNE)
        + line("M8 96Q20 91 40 92Q60 88 85 92Q130 88 163 97", 0.8)
        + place(_ramada(), 90, 107, 1.05)
        + place(_yucca(), 29, 106, 1.1)
        + place(nopal(), 143, 106, 0.8)
        + pebbles
    )
    return vignette(art, behind=cloud + place(hawk, 16, 22, 0.85, -14))
