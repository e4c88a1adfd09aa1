"""The French aces: one large sign with a Talavera flower in it, in a wreath. The spade is crowned."""

from ..figure.hats import crown
from ..geometry import around, shifted
from ..ornament import PETAL, bow, flower, foliage, laurel
from ..palette import BLACK, CREAM, GOLD, RED
from ..svg import disc, flat, line, mirrored, place, shape
from .suits import COLOURS, OUTLINES


def _rosette() -> str:
    petals = flat(around(shifted(PETAL, 0, -3, 0.8), 8), CREAM)
    return petals + flat(around("M0 -14L1.6 -17.5L0 -21L-1.6 -17.5Z", 8, 22.5), GOLD) + disc(0, 0, 4, GOLD, 0)


def _wreath() -> str:
    return mirrored(laurel("M6 76C46 74 82 48 78 -6", 8, 0.8))


def _spade() -> str:
    inner = "M0 -60C14 -38 50 -16 50 14C50 38 20 44 8 22"
    vine = "M3 16C26 34 46 16 30 -8"
    half = line(inner, 1.2, GOLD) + line(vine, 1.2, CREAM) + flat("".join(foliage(vine, 5, 0.5)), CREAM)
    stalk = "M0 -18C0 -24 0 -32 0 -40"
    return (
        _wreath()
        + place(crown("leaves", RED), 1.2, -56, 1.5, 3)
        + shape(shifted(OUTLINES["e"], 0, 0, 4.2), BLACK, 1.3, BLACK)
        + mirrored(half)
        + line(stalk, 1.2, CREAM)
        + flat("".join(foliage(stalk, 2, 0.6)), CREAM)
        + _rosette()
        + flat("M0 44L3 54L0 61L-3 54Z", GOLD)
        + place(bow(RED), 0, 82, 0.85)
    )


def ace(suit: str) -> str:
    if suit == "e":
        return place(_spade(), 100, 155)
    wreath = _wreath() + place(flower(), 0, 76, 0.85)
    lift = {"o": 0, "c": 5, "b": -3}[suit]
    pip = flat(shifted(OUTLINES[suit], 0, lift, 3.6), COLOURS[suit])
    return place(wreath + pip + place(_rosette(), 0, 0, 0.85), 100, 155)
