"""September: the bell of Dolores rings from the National Palace, on the night of the Grito."""

from random import Random

from tools.art.deck.geometry import (
    symmetric,
)
from tools.art.deck.palette import (
    AMBER,
    BLACK,
    BLUE,
    BLUE_DARK,
    BROWN,
    BROWN_DARK,
    CREAM,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    GREEN,
    GREEN_LIGHT,
    RED,
    RED_DARK,
    RED_LIGHT,
    ROSA,
    SAND,
    TAN,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.relief import solid
from tools.art.loteria.setting import (
    EARTH,
)
from tools.art.portraits.paint import shadow
from tools.art.props.places.parts import halo
from tools.art.props.shapes import arc, box
from tools.art.props.svg import dashes

from .parts import (
    arch,
    burst,
    face,
    ground,
    scene,
    sky,
    stars,
)

STONE = "#ecd2a4"
TEZONTLE = "#b8503c"
TRICOLOUR = (GREEN, WHITE, RED)


def _flag() -> str:
    """The foot of its pole is the origin."""
    art = cord("M0 0L0 -48", 1.2, GOLD, 0.5)
    for left, (y, middle, end), colour in (
        (0, (-46, -50, -48), GREEN),
        (12, (-48, -46.5, -45), WHITE),
        (24, (-45, -42.5, -46), RED),
    ):
        top = f"M{left} {y}Q{left + 6} {middle} {left + 12} {end}"
        art += shape(f"{top}L{left + 12} {end + 22}Q{left + 6} {middle + 22} {left} {y + 22}Z", colour, 0.7)
    eagle = flat("M15 -39L17 -38L19 -41L22 -39L21 -34L17 -33L16.4 -36Z", BROWN)
    return art + eagle + line(arc(18, -35, 4, 4, 100, 260), 1, GREEN)


def _wings() -> str:
    art = (
        dashes("M-4 93L284 93", 6, STONE, 5, 5)
        + ground(96, TEZONTLE, 0.8)
        + ground(134, STONE, 0.8)
        + cord("M-4 98L284 98", 2.4, STONE, 0.5)
    )
    for x in (12, 38, 64, 90, 190, 216, 242, 268):
        art += (
            shape(box(x - 7, 105, x + 7, 130), STONE, 0.6)
            + shape(box(x - 4.5, 108, x + 4.5, 130), GOLD_LIGHT, 0.6)
            + line(f"M{x} 108L{x} 124", 0.5)
        )
        art += "".join(
            shape(arc(x, 124, r, r, 90, 270) + "Z", colour, 0.5)
            for r, colour in zip((10, 7, 4), TRICOLOUR, strict=True)
        )
        art += shape(arch(x, 142, 6, 170), GOLD, 0.7)
    return art


def _bell() -> str:
    outline = "M0 -15C10 -15 10 -4 12 4Q13 9 17 12Q0 17 -17 12Q-13 9 -12 4C-10 -4 -10 -15 0 -15Z"
    return (
        disc(3, 16, 3, GOLD_DARK)
        + shape(box(-8, -21, 8, -14), BROWN)
        + solid(outline, GOLD, 4)
        + line("M-12 6Q0 10 12 6M-9 -7Q0 -5 9 -7", 0.8, AMBER)
    )


def _portal() -> str:
    """About x = 0."""
    gable = symmetric("M0 30C16 30 24 38 27 50Q28 72 38 80L38 176L0 176")
    art = shaded(gable, STONE, shadow("M27 50Q28 72 38 80L38 176L32 176L32 82Q24 72 27 50Z", 0.15)) + shape(
        arch(0, 38, 20, 86), BLUE_DARK
    )
    art += halo(0, 62, 22, GOLD_LIGHT, 0.14) + place(_bell(), 0, 62, 0.98, -14) + cord("M-40 90L40 90", 3, CREAM, 0.7)
    art += (
        mirrored(shape(box(23, 94, 30, 176), CREAM, 0.7))
        + shape(arch(0, 97, 14, 132), GOLD_LIGHT)
        + shape(arch(0, 146, 14, 176), BROWN_DARK)
    )
    crier = cord("M5 118L12 108", 3, BLACK, 0.3) + shape("M-7 132L-6 116L6 116L7 132Z", BLACK, 0.5)
    crier += "".join(line(f"M{-5 + 1.5 * i} 117L{2 + 1.5 * i} 128", 1.4, colour) for i, colour in enumerate(TRICOLOUR))
    art += (
        cord("M7 78Q14 92 12 107", 0.8, RED, 0.3) + crier + place(face(), 0, 111, 0.58) + disc(12, 107, 1.8, TAN, 0.5)
    )
    return (
        art
        + shape(box(-21, 126, 21, 140), RED_DARK)
        + beads("M-19 138L20 138", 2, 3, GOLD)
        + disc(0, 132, 3.4, GOLD, 0.5)
    )


def _crowd() -> str:
    chance = Random(9)
    art = ground(178, "#221a44")
    for x, turn, scale in ((28, -14, 0.75), (78, 6, 0.55), (186, -8, 0.55), (236, 10, 0.75)):
        art += place(_flag(), x, 184, scale, turn)
    for y, start, size in ((176, 2, 0.8), (190, 12, 1.1)):
        for i, x in enumerate(range(start, 290, round(22 * size))):
            back = shape("M-11 20C-11 3 11 3 11 20Z", chance.choice((*TRICOLOUR, BLUE, ROSA)), 0.7) + disc(
                0, 0, 5.6, BLACK, 0.5
            )
            hat = (
                oval(0, -2, 12, 3.4, EARTH, 0.7)
                + shape("M-5 -3Q0 -20 5 -3Q0 -1 -5 -3Z", SAND, 0.7)
                + line("M-4 -4.4Q0 -3 4 -4.4", 1.3, RED)
            )
            art += place(back + hat * (i % 3 == 1), x, y + chance.uniform(-2, 2), size)
    return art


def grito() -> str:
    night = sky("#171a52", "#6a3f9c", 110) + stars(40, 90)
    fireworks = (
        burst(36, 38, 1.25, GREEN_LIGHT)
        + burst(244, 40, 1.25, RED_LIGHT)
        + burst(88, 62, 0.7, WHITE)
        + burst(194, 66, 0.65, WHITE)
        + burst(92, 16, 0.5, RED_LIGHT)
        + burst(200, 18, 0.5, GREEN_LIGHT)
    )
    return scene(night, fireworks, _wings(), place(_flag(), 140, 38, 0.72), place(_portal(), 140), _crowd())
