"""A bronze bell in full swing on its wooden yoke. It is drawn about the axle."""

from tools.art.deck.geometry import symmetric
from tools.art.deck.ornament import flower
from tools.art.deck.palette import AMBER, BROWN, BROWN_DARK, GOLD, GOLD_DARK, GOLD_LIGHT, RED, SLATE, STEEL_DARK, WHITE
from tools.art.deck.svg import beads, dots, line, mirrored, oval, place, shape
from tools.art.portraits.paint import brush
from tools.art.props.shapes import ellipse

from .relief import solid, tube
from .setting import CORAL, card, rays


def _yoke() -> str:
    outline = symmetric("M0 -30C12 -30 18 -26 18 -18C22 -10 30 -12 36 -12L40 -8L40 6L0 6")
    grain = line("M-34 -3L-18 -3M18 0L33 0M-5 -20L5 -20", 1, BROWN_DARK)
    straps = mirrored(shape("M7 -29.5L13 -27.5L13 20L7 20Z", SLATE, 1.2) + dots([(10, -18), (10, 0)], 1.4, STEEL_DARK))
    return tube("M-47 -1L47 -1", 5, SLATE) + solid(outline, BROWN, 4, grain) + straps


def _bell() -> str:
    outline = symmetric("M0 14C22 14 32 22 33 44C34 72 38 88 53 102L55 110L0 110")
    bands = line("M-31 36Q0 27 31 36M-33 46Q0 37 33 46M-41 88Q0 74 41 88M-51 100Q0 83 51 100", 1.3, AMBER)
    studs = beads("M-28 40.2Q0 32.4 30 40.6", 3, 6.2, GOLD_LIGHT) + beads("M-41 92.4Q0 79 43 93", 3.4, 7, AMBER)
    body = solid(outline, GOLD, 13, brush("M-23 48Q-23 66 -29 80", 5, WHITE), bands, studs)
    mouth = oval(0, 110, 55, 14, GOLD_LIGHT) + oval(0, 110.6, 48, 10, BROWN_DARK, 1.2)
    clapper = tube("M6 104L14 122", 5, GOLD_DARK) + solid(ellipse(16, 126, 9.5, 9.5), GOLD, 5)
    return body + place(flower(RED), 0, 61, 1.05) + mouth + clapper


def campana() -> str:
    peals = brush("M24 76Q14 96 21 118M14 70Q1 96 11 124M128 58Q144 72 146 96M134 48Q154 66 156 94", 3, WHITE)
    return card(CORAL, rays(80, 100, CORAL), peals, place(_bell() + _yoke(), 72, 47, turn=-9))
