"""A smiling sun, as the potters paint it. It is drawn about the origin."""

from tools.art.deck.geometry import around, turned
from tools.art.deck.palette import AMBER, BLUE, BROWN_DARK, GOLD, GOLD_LIGHT, INK, ORANGE, RED, RED_LIGHT, WHITE
from tools.art.deck.svg import beads, disc, flat, line, mirrored, place, shape
from tools.art.portraits.paint import brush
from tools.art.props.shapes import ellipse

from .relief import solid
from .setting import card, cloud, rays, sparkles

FLAME = "M-9 -42C-14 -54 -2 -58 -3 -65C-3 -69 -2 -72 2 -75C2 -69 10 -66 9 -58C8 -52 8 -48 10 -42L-9 -42Z"
BEAM = "M-12 -42L0 -77L12 -42L-12 -42Z"


def _crown() -> str:
    flames = "".join(solid(turned(FLAME, 22.5 + 45 * i), ORANGE, 3, width=1.4) for i in range(8))
    facets = flat(around("M0 -42L0 -77L12 -42Z", 8), GOLD)
    beams = flat(around(BEAM, 8), GOLD_LIGHT) + facets + line(around(BEAM, 8), 1.4)
    return flames + beams + disc(0, 0, 47, RED) + beads(ellipse(0, 0, 43.4, 43.4), 2.6, 6.72, GOLD_LIGHT)


def _face() -> str:
    eye = shape("M7 -7Q15 -18 26 -7Q16 -1 7 -7Z", WHITE, 1.1) + disc(16, -8.2, 4.2, BROWN_DARK, 0)
    eye += disc(16, -8.2, 2.2, INK, 0) + brush("M6 -6.5Q15 -19 28 -6.5", 2.6) + brush("M6 -18Q17 -27 28 -16", 3, AMBER)
    cheek = disc(24, 8, 7.5, RED_LIGHT, 0) + brush("M13 12Q18 13 19 18", 1.6, AMBER)
    gleams = disc(-17.4, -9.6, 1.2, WHITE, 0) + disc(14.6, -9.6, 1.2, WHITE, 0)
    nose = brush("M4 -12Q3 -2 7 4", 1.8, AMBER) + line("M-6 5Q-6 8 -3 8Q0 10.5 3 8Q7 8 7 4", 1.5, AMBER)
    lips = shape("M-15 15Q-7 17 -3 15.4L0 16.4L3 15.4Q7 17 15 15C10 30 -10 30 -15 15Z", RED, 1.2)
    smile = line("M-15 15Q0 25 15 15", 1.4) + brush("M-5 23Q-2 24.4 2 24", 1.4, WHITE)
    return solid(ellipse(0, 0, 40, 40), GOLD, 6) + mirrored(eye + cheek) + gleams + nose + lips + smile


def sol() -> str:
    sky = rays(80, 94, BLUE) + sparkles(WHITE, (20, 22, 7), (140, 20, 6), (14, 150, 4), (147, 152, 5))
    clouds = cloud(22, 192, 1.4) + cloud(138, 193, 1.3) + cloud(80, 200, 1.1)
    return card(BLUE, sky, place(_crown() + _face(), 80, 94), clouds)
