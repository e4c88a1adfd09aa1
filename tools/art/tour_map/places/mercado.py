"""The market: three stalls under striped awnings."""

from tools.art.deck.geometry import around, polygon, scattered
from tools.art.deck.palette import (
    BLUE,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    CREAM,
    GOLD,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    INK,
    ORANGE,
    RED,
    ROSA,
    SAND,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, disc, dots, flat, line, oval, place, shaded, shape
from tools.art.props.flowers import marigold
from tools.art.props.palette import CLAY, CLAY_DARK, STRAW_DARK, STRAW_LIGHT
from tools.art.props.shapes import box, put
from tools.art.props.svg import shade

from .parts import ground, vignette, villager

BALLOONS = ((130, 24, BLUE), (152, 25, GREEN_LIGHT), (135, 12, GOLD), (148, 12, ROSA), (141, 23, RED))


def _awning(colour: str) -> str:
    art = ""
    for i in range(7):
        left = -28 + 8 * i
        slope = polygon([(left * 0.68, -62), ((left + 8) * 0.68, -62), (left + 8, -46), (left, -46)])
        flap = put("M0 0L8 0L8 3C8 8 0 8 0 3Z", left, -46)
        ink = WHITE if i % 2 else colour
        art += flat(slope, ink) + shaded(flap, ink, shade(flap, 0.12), width=0.7)
    return art + line("M-19 -62L19 -62L28 -46L-28 -46Z") + shape(box(-21, -64, 21, -61.5), BROWN, 0.7)


def _heap(x: float, colour: str) -> str:
    fruit = [(x + 4.6 * (i - row / 2), -29 + 3.8 * row) for row in range(3) for i in range(row + 1)]
    return dots(fruit, 2.6, colour, 0.55) + dots([(x - 0.8, y - 0.9) for x, y in fruit], 0.6, CREAM)


def _stall(colour: str, seller: str, fruits: tuple[str, str]) -> str:
    """Stands on the origin."""
    return (
        shape(box(-23, -48, 23, -4), BROWN_DARK)
        + shape(box(-24.5, -48, -22, 0) + box(22, -48, 24.5, 0), BROWN_LIGHT, 0.7)
        + place(seller, 0, -19)
        + _heap(-14.5, fruits[0])
        + _heap(14.5, fruits[1])
        + shape(box(-24, -18, 24, -3), colour)
        + flat(scattered("M0 -3.4L3 0L0 3.4L-3 0Z", [(x, -9.5) for x in range(-18, 19, 9)]), CREAM)
        + dots([(x - 0.5, -9.5) for x in range(-13, 15, 9)], 0.9, GOLD)
        + shape(box(-26, -19.5, 26, -16), STRAW_LIGHT, 0.8)
        + _awning(colour)
    )


def _basket() -> str:
    weave = line("M-9 -6L9 -6M-8 -3L8 -3M-5 -9L-4 0M0 -9L0 0M5 -9L4 0", 0.6, BROWN)
    return shaded("M-10 -9L10 -9L7.5 0Q0 1.5 -7.5 0Z", STRAW_LIGHT, weave) + shape(box(-11, -10.5, 11, -8), STRAW_DARK)


def _watermelons() -> str:
    whole = oval(-8, -6, 10, 7, GREEN) + line("M-17 -7Q-8 -14 1 -7M-17 -5.5L1 -5.5M-16 -4Q-8 1 0 -4", 1, GREEN_DARK)
    cut = shape("M-10 0C-10 13 10 13 10 0Z", GREEN_LIGHT) + shape("M-7.8 0C-7.8 9.8 7.8 9.8 7.8 0Z", RED, 0.8, CREAM)
    return whole + place(cut + beads("M-4.2 2.4Q0 7 4.6 2", 1.1, 3.2, INK) + line("M-10 0L10 0"), 7, -8, turn=-12)


def _pineapple() -> str:
    crown = shape("M-2 -11L-6 -17L-2.4 -15.4L-2.6 -20L0 -17L2 -21L2.6 -15.6L6 -17L2 -11Z", GREEN, 0.6)
    eyes = line("M-4 -8L3 -2M-2 -11L4.4 -5M-4.4 -4L0 -0.4M4 -8L-3 -2M2 -11L-4.4 -5M4.4 -4L0 -0.4", 0.5, BROWN)
    return crown + oval(0, -6, 4.8, 6.2, GOLD, 0.8) + eyes


def _pinata() -> str:
    cones = ""
    for i, colour in enumerate((ROSA, TEAL, ORANGE, BLUE, GREEN_LIGHT)):
        cones += place(shape("M-3.6 -4L0 -14L3.6 -4Z", colour, 0.7) + disc(0, -14, 1.3, GOLD, 0.5), turn=72 * i)
    return cones + disc(0, 0, 6.2, GOLD) + flat(around("M0 0C-4 -6.4 4 -6.4 0 0Z", 6), RED)


def mercado() -> str:
    strings = line("".join(f"M{x} {y}L141 46" for x, y, _ in BALLOONS), 0.5)
    pole = line("M12 50L12 9Q12 4 20 4Q30 4 30 10", 1.5)
    balloons = "".join(oval(x, y, 6, 6.8, ink) + oval(x - 2, y - 2.5, 1.2, 1.9, CREAM, 0) for x, y, ink in BALLOONS)
    flowers = "".join(place(marigold(), x, y, 0.33) for x, y in ((-3, -18), (4, -18), (-7, -13), (0, -13), (7, -13)))
    jug = shape("M-3 -13L3 -13L2.4 -10C9 -8 7 0 3 0L-3 0C-7 0 -9 -8 -2.4 -10Z", CLAY, 0.8)
    art = (
        ground(SAND, CLAY_DARK)
        + balloons
        + place(_pinata(), 30, 23, 0.95)
        + place(_stall(TEAL, villager(WHITE), (GOLD, RED)), 32, 99, 0.92)
        + place(_stall(ORANGE, villager(BLUE), (GREEN_LIGHT, ROSA)), 138, 99, 0.92)
        + place(_stall(ROSA, villager(GOLD, hat=False), (ORANGE, GREEN_LIGHT)), 85, 105, 1.26)
        + place(flowers + _basket(), 46, 110)
        + place(_watermelons(), 124, 110, 0.95)
        + place(_pineapple(), 146, 107, 0.9)
        + place(jug + beads("M-4 -5L5 -5", 1.3, 2.6, CREAM), 25, 107)
    )
    return vignette(art, behind=strings + pole)
