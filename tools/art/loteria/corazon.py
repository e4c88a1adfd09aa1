"""A milagro: a flaming heart of painted tin, in a frame of punched petals. It is drawn about x = 0."""

from tools.art.deck.geometry import shifted, symmetric
from tools.art.deck.ornament import flower
from tools.art.deck.palette import GOLD, GOLD_LIGHT, GREEN, ORANGE, RED, ROSA, STEEL, STEEL_DARK, TEAL, WHITE
from tools.art.deck.svg import beads, cord, disc, flat, line, mirrored, place, shaded, shape
from tools.art.portraits.curves import strung
from tools.art.portraits.paint import brush, sheer
from tools.art.props.shapes import DROP, copies, put

from .relief import solid
from .setting import card, rays, sparkles

WINE = "#5a1a5e"
HALF = "M0 -26C8 -46 47 -46 47 -12C47 16 16 32 0 55"
HEART = symmetric(HALF)
# The line that the petals stand on, from the flame down to the point.
EDGE = "M14 -41C34 -48 53 -36 53 -12C53 18 22 36 2 62"
PETAL = "M-6 3C-9 -6 -5 -13 0 -19C5 -13 9 -6 6 3L-6 3Z"
FLAME = (
    "M-11 0C-24 -10 -22 -22 -20 -29Q-16 -22 -11 -21C-14 -34 -2 -38 1 -50"
    "C12 -40 13 -30 11 -21Q17 -23 20 -30C24 -18 22 -8 11 0Z"
)


def _frame() -> str:
    petals = strung(PETAL, EDGE, 11)
    facets = "".join(strung("M0 3L0 -19C5 -13 9 -6 6 3Z", EDGE, 11))
    tin = flat("".join(petals), WHITE) + flat(facets, STEEL_DARK) + line("".join(petals), 1.2)
    tip = shaded(
        put(PETAL, 0, 60, 1.15, 180), WHITE, flat(put("M0 3L0 -19C-5 -13 -9 -6 -6 3Z", 0, 60, 1.15, 180), STEEL)
    )
    rim = solid(shifted(HEART, 0, 0, 1.17), GOLD, 3) + beads(shifted(HEART, 0, 0, 1.085), 2.4, 5.4, WHITE)
    return mirrored(tin) + tip + rim


def _flame() -> str:
    tongues = shape(FLAME, ORANGE) + flat(put(FLAME, 0, 0, 0.7), GOLD) + flat(put(FLAME, 0, 0, 0.38), WHITE)
    collar = solid("M-14 -2L14 -2L10 18L-10 18L-14 -2Z", TEAL, 4) + cord("M-14 -2L14 -2", 3.4, GOLD, 1.3)
    return tongues + collar


def _heart() -> str:
    gleam = brush("M-34 -10Q-35 -26 -20 -27", 4, WHITE)
    leaves = shape(copies(DROP, [(8, 2, 2.1, 62), (6, 8, 1.7, 118)]), GREEN, 1)
    sprays = flat(copies(DROP, [(0, 19, 1.3, 180), (3, 17, 0.9, 145), (8, -9, 1.1, 35)]), GOLD_LIGHT)
    punched = beads(shifted(HEART, 0, 0.5, 0.86), 1.5, 4.4, GOLD_LIGHT)
    return solid(HEART, RED, 9, punched, gleam) + mirrored(leaves + sprays) + place(flower(WHITE, ROSA), 0, 2, 1.2)


def corazon() -> str:
    glints = sparkles(GOLD_LIGHT, (24, 26, 9), (137, 24, 7), (20, 172, 7), (140, 174, 9))
    glints += sparkles(WHITE, (44, 14, 4), (118, 40, 4), (40, 188, 4))
    halo = sheer("".join(disc(80, 106, radius, ROSA, 0) for radius in (94, 84, 74)), 0.24)
    milagro = place(_flame(), 0, -50) + _frame() + _heart()
    return card(WINE, rays(80, 108, WINE), halo, glints, place(milagro, 80, 108, 1.02))
