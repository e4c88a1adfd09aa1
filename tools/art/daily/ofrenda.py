"""November: an ofrenda for the Day of the Dead, under an arch of cempasúchil."""

from random import Random

from tools.art.deck.geometry import (
    scalloped,
    scattered,
)
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import (
    AMBER,
    BLUE,
    BLUE_LIGHT,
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
    RED_LIGHT,
    ROSA,
    ROSA_DARK,
    SAND,
    TAN,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, disc, dots, flat, line, mirrored, oval, place, shape
from tools.art.loteria.relief import solid
from tools.art.loteria.setting import (
    VIOLET,
)
from tools.art.portraits.curves import spaced
from tools.art.portraits.paint import brush
from tools.art.props.places.parts import halo, strewn
from tools.art.props.shapes import box, copies, put

from .parts import (
    FESTIVE,
    arch,
    bloom,
    candle,
    cempasuchil,
    ground,
    picado,
    scene,
)


def _skull(icing: str) -> str:
    """Of sugar. Its chin is at the origin."""
    outline = "M-8 0L-9 -7C-22 -14 -17 -34 0 -34C17 -34 22 -14 9 -7L8 0Q0 2 -8 0Z"
    eye = (
        shape(put(scalloped(8, 4.8, 2), 7, -18), icing, 0.5) + disc(7, -18, 3.2, INK, 0) + disc(12, -11.6, 1, ORANGE, 0)
    )
    teeth = line("M-6.4 -5Q0 -3 6.4 -5M-4 -6.4L-4 -2M0 -6L0 -1.4M4 -6.4L4 -2", 0.7)
    return (
        solid(outline, WHITE, 2.5, width=0.9)
        + mirrored(eye)
        + flat("M0 -13.6L2.4 -9L-2.4 -9Z", INK)
        + teeth
        + bloom(0, -28, 4, ROSA)
    )


def _bread() -> str:
    """Pan de muerto, with its bones."""
    bones = "M-15 -3Q-10 -16 0 -16Q10 -16 15 -3M-5 -1Q-5 -12 0 -16Q5 -12 5 -1"
    loaf = solid("M-18 0C-20 -22 20 -22 18 0Q0 4 -18 0Z", "#d98a36", 3, width=0.9)
    return (
        oval(0, 1, 22, 4, BLUE_LIGHT, 0.8)
        + loaf
        + beads(bones, 5.6, 3.6, BROWN)
        + beads(bones, 4.4, 3.6, "#f4c274")
        + disc(0, -18, 4, "#f4c274", 0.7)
    )


def _portrait() -> str:
    """An old brown photograph of a charro."""
    frame = (
        shape(arch(0, -46, 19, 0), GOLD)
        + beads(arch(0, -43.6, 16.6, -2.4), 1.6, 3.6, AMBER)
        + shape(arch(0, -41, 14, -5), SAND, 0.7)
    )
    jacket = shape("M-12 -5C-12 -18 12 -18 12 -5Z", BROWN_DARK, 0.7) + flat("M-4 -14L4 -14L0 -6Z", CREAM)
    hat = shape("M-5 -29Q0 -48 5 -29Z", BROWN_LIGHT, 0.6) + oval(0, -27, 13, 4.6, BROWN, 0.6)
    head = oval(0, 0, 6, 7, TAN, 0.6) + mirrored(disc(2.4, -1.4, 0.8, INK, 0) + brush("M0 2Q3 5 6.4 1.6", 2.2))
    return frame + jacket + hat + place(head, 0, -21)


def _tier(half: float, top: float, bottom: float, colour: str, flags: int) -> str:
    cloth = shape(box(140 - half, top, 140 + half, bottom), colour) + shape(
        box(138 - half, top - 2, 142 + half, top + 3), WHITE, 0.7
    )
    return cloth + picado(
        f"M{140 - half} {top + 3}L{140 + half} {top + 3}", flags, (GOLD, TEAL, WHITE, ORANGE, GREEN_LIGHT), 0.95
    )


def _vase() -> str:
    pot = solid("M-7 -20L7 -20L6 -16C16 -10 12 0 6 0L-6 0C-12 0 -16 -10 -6 -16L-7 -20Z", "#c4622c", 3) + beads(
        "M-9 -9Q0 -6 10 -9", 1.8, 3.6, CREAM
    )
    leaves = shape(copies(LEAF, [(0, -19, 1.2, turn) for turn in (-72, 72)]), GREEN, 0.6)
    return (
        leaves
        + pot
        + "".join(cempasuchil(x, y, 7.5) for x, y in ((-6, -40), (7, -41), (-12, -30), (12, -30), (0, -28)))
    )


def ofrenda() -> str:
    bow = "M58 150L58 92C58 -14 222 -14 222 92L222 150"
    wall = ground(-4, "#3a2266") + flat(bow + "Z", "#5c3494") + halo(140, 70, 66, GOLD, 0.07)
    flags = (
        picado("M-4 4Q40 16 86 -4", 5)
        + picado("M194 -4Q240 16 284 4", 5)
        + picado("M-4 40Q30 50 62 40", 3, FESTIVE[2:])
        + picado("M218 40Q250 50 284 40", 3)
    )
    garland = line(bow, 19, GREEN_DARK) + "".join(cempasuchil(x, y, 9.5) for x, y in spaced(bow, 27))
    tiers = (
        ground(176, "#7a3a2c", 0.8)
        + _tier(48, 88, 120, ROSA, 5)
        + _tier(76, 120, 154, VIOLET, 8)
        + _tier(108, 156, 182, ROSA_DARK, 12)
    )
    top = place(_portrait(), 140, 86, 1.1) + candle(106, 86, 20) + candle(174, 86, 20)
    middle = place(_skull(TEAL), 88, 118, 0.8) + place(_skull(VIOLET), 192, 118, 0.8)
    low = (
        place(_bread(), 96, 153, 0.9)
        + place(_bread(), 184, 153, 0.9)
        + place(_skull(BLUE), 140, 154, 1.1)
        + candle(42, 154, 26)
        + candle(238, 154, 26)
    )
    fruit = dots([(60, 149), (70, 149), (65, 142), (210, 149), (220, 149), (215, 142)], 5, GREEN_LIGHT, 0.7)
    petals = flat(scattered("M-2 0L0 -1.4L2 0L0 1.4Z", strewn(Random(11), 70, 40, 184, 240, 200)), GOLD)
    floor = (
        petals
        + "".join(candle(x, 197, 8, RED_LIGHT) for x in (70, 110, 170, 210))
        + place(_vase(), 20, 196, 1.2)
        + place(_vase(), 260, 196, 1.2)
    )
    return scene(wall, flags, garland, tiers, top, middle, low, fruit, candle(14, 142, 44), candle(266, 142, 44), floor)
