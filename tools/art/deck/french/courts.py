"""Double-headed jacks, queens and kings. A bust is drawn in the coordinates of its head and cut off at y = 58."""

from dataclasses import dataclass

from ..figure.costume import braid, ermine, medal, ruff
from ..figure.hands import fist
from ..figure.hats import beret, chaperon, crown, hunting_cap, wide_hat
from ..figure.heads import head
from ..figure.limbs import striped
from ..geometry import around, paired, scalloped, scattered, symmetric
from ..ornament import bow, flower
from ..palette import (
    BLACK,
    BLUE,
    BLUE_DARK,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    INK,
    RED,
    RED_DARK,
    RED_LIGHT,
    ROSA,
    SKIN,
    SLATE,
    STEEL,
    STEEL_DARK,
    TAN,
    WHITE,
)
from ..svg import beads, cord, disc, dots, flat, line, mirrored, oval, place, shaded, shape, two_way
from . import regalia
from .suits import OUTLINES, sign


@dataclass(frozen=True)
class Livery:
    outer: str
    inner: str
    lining: str


LIVERIES = {
    "o": Livery(GOLD, RED, BLUE),
    "c": Livery(RED, BLUE, GREEN),
    "e": Livery(BLUE, SLATE, RED),
    "b": Livery(GREEN, BLUE_DARK, RED),
}
LOOKING_LEFT = {(11, "o"), (12, "c"), (11, "e"), (10, "b"), (12, "b")}
SHOULDERS = symmetric("M0 21L12 21C24 25 40 23 46 32Q51 42 53 58L0 58")


def _king(suit: str, livery: Livery) -> str:
    pattern = scattered(OUTLINES[suit], [(-45, 49), (-31, 49), (-38, 40), (45, 49), (31, 49), (38, 40)], 0.22)
    collar = "M8 19C22 21 34 22 41 27Q36 37 24 39L22 58L13 58Q15 36 8 19Z"
    return (
        shaded(SHOULDERS, livery.outer, flat(pattern, RED if livery.outer == GOLD else GOLD_LIGHT))
        + shape(symmetric("M0 22L15 22L15 58L0 58"), livery.inner, 1)
        + line("M-13 44L0 50L13 44M-13 50L0 56L13 50", 1.6, GOLD)
        + mirrored(ermine(collar, [(20, 29), (31, 29), (19, 40), (18.5, 51)]))
        + braid("M-14 25Q-13 42 0 44Q13 42 14 25", 2.8)
    )


def _backdrop(suit: str, livery: Livery) -> str:
    """What frames a queen's head: a mantilla, a veil or a lace collar."""
    if suit in "ec":
        veil = symmetric("M0 -24C22 -26 24 -6 27 8Q30 22 37 34L0 36")
        edging = paired("M17 -14C22 0 23 18 32 32")
        colour, thread = (BLACK, STEEL) if suit == "e" else (WHITE, RED_LIGHT)
        return shape(veil, colour, 1) + beads(edging, 2, 3.2, thread)
    lace = shape(scalloped(22, 29, 3.4), WHITE, 0.9) + line(around("M0 -16L0 -28", 22, 180 / 22), 0.5, STEEL_DARK)
    lace += flat(around("M0 -29.5L1.2 -27.5L0 -25L-1.2 -27.5Z", 22), livery.lining)
    return place(lace, 0, 14 if suit == "o" else -3)


def _queen(suit: str, livery: Livery, skin: str) -> str:
    bodice = symmetric("M0 42Q12 42 20 36L17 58L0 58")
    return (
        _backdrop(suit, livery)
        + shape(symmetric("M0 24L14 27C26 30 38 32 44 42Q49 50 50 58L0 58"), livery.outer)
        + mirrored(striped([(22, 30, 4), (35, 39, 10), (41, 54, 8)], livery.outer, WHITE))
        + shape(symmetric("M0 18L7 18Q8 26 20 29L20 40L0 46"), skin, 1)
        + shaded(bodice, livery.inner, flat(scattered(OUTLINES[suit], [(-9, 50), (0, 50.5), (9, 50)], 0.2), GOLD_LIGHT))
        + braid("M-20 29L-20 37Q0 47 20 37L20 29M-20 38L-17 56M20 38L17 56", 2.8)
    )


def _necklace(jewel: str) -> str:
    string = "M-9 25Q-7 34 0 34Q7 34 9.5 24"
    return beads(string, 3.2, 2.7, INK) + beads(string, 2.1, 2.7, WHITE) + oval(0, 36.5, 2.2, 2.8, jewel, 0.7)


def _earring() -> str:
    return disc(-12.5, 6, 1.3, GOLD, 0.6) + oval(-12.5, 10.5, 1.8, 2.8, WHITE, 0.7)


def _tiara(jewel: str) -> str:
    points = "M0 -39Q7 -32 5 -25Q9 -32 13 -32Q15 -26 13 -22Q17 -26 21 -25L16 -11Q9 -15 0 -15"
    art = (
        shape(symmetric(points), GOLD, 1)
        + oval(0, -27, 2.4, 4, jewel, 0.7)
        + dots([(-10, -23.5), (10, -23.5)], 1.6, jewel)
    )
    return place(art + beads("M-14.5 -14.5Q0 -20.5 15 -14.5", 2.2, 3.2, WHITE), -0.8, 0)


def _garland() -> str:
    blooms = ((-17, -8, ROSA), (15, -10, ROSA), (-10, -14, RED), (8, -15, RED), (-1, -16.5, ROSA))
    return "".join(place(flower(colour), x, y, 0.44) for x, y, colour in blooms)


def _braids() -> str:
    plait = "".join(
        oval(x + i % 2, 9 + 5 * i, 3.8, 3.6, BROWN_DARK, 0.9) for x in (-16.5, 14.5) for i in reversed(range(6))
    )
    return plait + place(bow(ROSA), -16, 38, 0.25) + place(bow(ROSA), 15, 38, 0.25)


def _jack(suit: str, livery: Livery) -> str:
    doublet = symmetric("M0 21L12 21L26 28Q22 42 23 58L0 58")
    pattern = scattered(
        OUTLINES[suit], [(side * x, y) for x, y in ((9, 39), (17, 44), (9, 49)) for side in (-1, 1)], 0.2
    )
    return (
        shape(SHOULDERS, livery.lining)
        + mirrored(
            striped(
                [(19, 25, 4), (35, 34, 11), (41, 51, 8.5)], livery.outer, RED if livery.outer == GOLD else GOLD_LIGHT
            )
        )
        + shaded(doublet, livery.inner, flat(pattern, GOLD_LIGHT))
        + braid("M0 30L0 56M-24 29Q-21 42 -22 56M24 29Q21 42 22 56", 3)
        + ruff()
    )


def _head(rank: int, suit: str) -> str:
    return {
        (12, "o"): head("curls", WHITE, crown("rays", RED), "round"),
        (12, "c"): head("bob", BROWN_LIGHT, crown("leaves", RED), "forked"),
        (12, "e"): head("long", STEEL, crown("leaves", BLUE), "long"),
        (12, "b"): head("curls", SLATE, crown("rays", GREEN), "pointed", TAN),
        (11, "o"): head("parted", BROWN, crown("pearls", BLUE) + _earring(), lady=True),
        (11, "c"): head("long", GOLD, _tiara(RED), lady=True),
        (11, "e"): head("parted", SLATE, _tiara(BLUE) + _earring(), lady=True),
        (11, "b"): head("parted", BROWN_DARK, _braids() + _tiara(GREEN) + _garland(), skin=TAN, lady=True),
        (10, "o"): head("curls", BROWN_DARK, wide_hat(RED, GOLD, BLUE), skin=TAN),
        (10, "c"): head("bob", BROWN_LIGHT, chaperon(RED, GOLD, WHITE), moustache=True),
        (10, "e"): head("short", BROWN, beret(BLUE, GOLD, RED), moustache=True),
        (10, "b"): head("bob", BROWN, hunting_cap(GREEN, RED, GOLD)),
    }[rank, suit]


def court(rank: int, suit: str) -> str:
    livery = LIVERIES[suit]
    skin = TAN if (rank, suit) in ((12, "b"), (11, "b"), (10, "o")) else SKIN
    bust = _king(suit, livery) if rank == 12 else _queen(suit, livery, skin) if rank == 11 else _jack(suit, livery)
    bust += place(_head(rank, suit), flip=(rank, suit) in LOOKING_LEFT)
    if rank == 11:
        bust += _necklace(livery.lining)
    hand = regalia.held(rank, suit) + place(fist(skin), scale=0.78, flip=True)
    cuff = shape("M9 -2.5Q19 2 20.5 16L6 17Q8 12 7 8Z", livery.lining, 0.9) + cord("M10 -1.5L8 8", 2.2, WHITE, 0.7)
    bust += place(hand + cuff, 32, 40, turn=4)
    half = place(bust, 100, 75, 1.38) + place(sign(suit), 172, 29, 0.8)
    belt = shape("M26 150.5L174 150.5Q177 155 174 159.5L26 159.5Q23 155 26 150.5Z", GOLD) + beads(
        "M30 155L171 155", 3.4, 6.9, RED_DARK
    )
    return two_way(half) + belt + place(medal(), 100, 155, 1.4)
