"""June: the flyers of Papantla, above the Pyramid of the Niches."""

from tools.art.deck.geometry import Point, around, scalloped, scattered
from tools.art.deck.ornament import LEAF, laurel
from tools.art.deck.palette import (
    BLACK,
    BLUE,
    BROWN_DARK,
    BROWN_LIGHT,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    RED,
    ROSA,
    SAND,
    TAN,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, dots, flat, line, place, shaded, shape
from tools.art.loteria.relief import tube
from tools.art.loteria.setting import GRASS, YELLOW, cloud
from tools.art.portraits.curves import stripes
from tools.art.props.shapes import arc, box
from tools.art.props.svg import dashes

from .parts import (
    FESTIVE,
    bloom,
    bush,
    face,
    ground,
    scene,
    sky,
    sunburst,
)

HUB = (140, 44)


def _cap() -> str:
    """On a head at the origin: a cone of flowers, and a fan like a rainbow."""
    fan = "".join(
        shape(arc(0, -16, r, r, -80, 80) + "L0 -15Z", colour, 0.4)
        for r, colour in ((9, ROSA), (6.6, GOLD), (4.2, TEAL))
    )
    return fan + shape("M-8 -5L0 -18L8 -5Q0 -8 -8 -5Z", RED, 0.7) + beads("M-5 -7.6Q0 -9.6 6 -7.4", 3, 3.4, GOLD_LIGHT)


def _dancer(arms: str, legs: str, hands: list[Point], feet: str) -> str:
    """Upright, with his waist at the origin."""
    trousers = cord(legs, 6, RED, 0.8) + dashes(legs, 6, GOLD, 1.6, 15)
    shirt = cord(arms, 4.4, WHITE, 0.8) + dots(hands, 2.5, TAN, 0.7) + shape("M-7 -20L7 -20L6 0L-6 0Z", WHITE, 0.8)
    sash = shape("M-7 -20L-2 -20L7 -6L6 0Q-8 -4 -7 -20Z", RED, 0.6) + bloom(-1, -10, 3, YELLOW, TEAL)
    apron = (
        shape("M-7 -1L7 -1Q8 8 0 11Q-8 8 -7 -1Z", RED, 0.7)
        + beads("M-6.4 4Q0 16 6.4 4", 1.8, 2.2, GOLD)
        + bloom(0, 3.6, 3, WHITE, TEAL)
    )
    return cord(feet, 4, BLACK, 0.4) + trousers + shirt + sash + apron + place(face() + _cap(), 0, -26, 0.78)


def _flyer(x: float, y: float, scale: float, turn: float) -> str:
    """He hangs head down, by a rope round his waist."""
    ribbons = "".join(
        line(f"M0 -37C8 {-42 - 2 * i} 12 {-32 - 3 * i} {20 + i} {-35 - 4 * i}", 1.2, colour)
        for i, colour in enumerate(FESTIVE[:4])
    )
    man = _dancer(
        "M-6 -17L-23 -25M6 -17L23 -25",
        "M-3 2L-5 15L-2 28M3 2L9 14L7 26",
        [(-25, -26), (25, -26)],
        "M-2 30L-2 34L-6 35M7 28L7 32L11 33",
    )
    rope = cord(f"M{HUB[0]} {HUB[1]}L{x} {y}", 0.9, CREAM, 0.4)
    return rope + place(ribbons + man, x, y, scale, turn, flip=x > HUB[0])


def _pole() -> str:
    mast = tube("M140 44L140 204", 6, BLUE, 0.9) + line(
        scattered("M-3 2L3 -2", [(140, y) for y in range(60, 200, 9)]), 1.1, CREAM
    )
    frame = cord("M124 52L132 46L156 46L148 52Z", 2, GOLD, 0.7) + shape(box(135, 40, 145, 47), RED, 0.8)
    piper = _dancer(
        "M-6 -17L-12 -10L2 -17M6 -17L13 -14L13 -23",
        "M-3 2L-4 24M3 2L5 24",
        [(3, -18), (13, -24)],
        "M-4 27L-7 28M5 27L8 28",
    )
    return mast + frame + place(piper + cord("M1 -22L20 -27", 1.4, SAND, 0.5) + disc(17, -18, 4, CREAM), 140, 27, 0.5)


def _pyramid() -> str:
    art = ""
    for tier in range(6):
        half, top = 24 + 11 * tier, 128 + 11 * tier
        art += shape(box(-half, top, half, top + 11), "#dcb887", 0.7) + dashes(
            f"M{3 - half} {top + 6}L{half - 2} {top + 6}", 5, BROWN_DARK, 4.4, 3.2
        )
        art += shape(box(-half - 2.5, top, half + 2.5, top + 2.2), SAND, 0.6)
    steps = "M-10 128L10 128L16 194L-16 194Z"
    return place(art + shaded(steps, SAND, flat(stripes(steps, 0, 3.6, 1), BROWN_LIGHT), width=0.8), 140)


def _vanilla() -> str:
    """The orchid that Papantla grows."""
    petals = shape(around(LEAF, 5), "#f6f0b4", 0.8) + shape(scalloped(6, 3.4, 2), GOLD, 0.6)
    return (
        laurel("M-14 10C-4 -6 0 -20 -4 -40", 3, 1)
        + cord("M4 4Q22 -4 30 -22M4 6Q26 4 36 -10", 2, BROWN_DARK, 0.5)
        + petals
    )


def voladores() -> str:
    hills = flat("M-4 160Q40 128 100 156Q200 130 284 152L284 204L-4 204Z", "#6cbf94")
    forest = "".join(
        bush(x, y, 22, 12, colour, 0.6)
        for x, y, colour in ((16, 168, GREEN), (60, 174, GREEN_DARK), (266, 166, GREEN), (222, 174, GREEN_DARK))
    )
    flyers = (
        _flyer(108, 100, 0.62, 196)
        + _flyer(172, 100, 0.62, 164)
        + _flyer(60, 84, 1.15, 214)
        + _flyer(220, 84, 1.15, 146)
    )
    day = (
        sky("#3f9fe4", "#d8f0f0", 150)
        + sunburst(140, 26, WHITE)
        + disc(140, 24, 23, GOLD_LIGHT, 0)
        + cloud(40, 22, 0.9)
        + cloud(240, 20, 0.8)
    )
    return scene(
        day,
        hills,
        forest,
        ground(184, GRASS, 0.7),
        _pyramid(),
        _pole(),
        flyers,
        place(_vanilla(), 20, 186, 0.85),
        place(_vanilla(), 260, 186, 0.85, flip=True),
    )
