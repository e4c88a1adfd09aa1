"""October: the painted hillside of Guanajuato, and its basilica, at the time of the Cervantino."""

from random import Random

from tools.art.deck.geometry import (
    paired,
    scalloped,
    symmetric,
)
from tools.art.deck.palette import (
    BLACK,
    BLUE,
    BLUE_DARK,
    BLUE_LIGHT,
    BROWN,
    BROWN_DARK,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    INK,
    ORANGE,
    RED,
    RED_LIGHT,
    ROSA,
    SAND,
    SAND_DARK,
    TAN,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import cord, disc, dots, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.relief import solid
from tools.art.loteria.setting import (
    CORAL,
    EARTH,
    MINT,
    PINK,
    VIOLET,
)
from tools.art.portraits.paint import lighter, shadow
from tools.art.props.shapes import arc, box, put
from tools.art.props.svg import dashes

from .parts import (
    arch,
    birds,
    bush,
    face,
    ground,
    scene,
    sky,
)

PAINTS = (ROSA, TEAL, ORANGE, BLUE_LIGHT, GREEN_LIGHT, PINK, VIOLET, CREAM, CORAL, BLUE, MINT, RED_LIGHT)
OCHRE = "#f9bd2e"
TRIM = "#b8402c"


def _hillside() -> str:
    chance = Random(10)
    art, count = "", 0
    for row in range(6):
        x = -6 - chance.uniform(0, 10)
        while x < 284:
            width = chance.uniform(18, 27) + row * 1.5
            top = 40 + row * 21 + chance.uniform(-5, 5) + 22 * (1 - abs(x - 130) / 150) * (1 - row / 6)
            colour = PAINTS[(count := count + 5) % len(PAINTS)]
            side = shadow(box(x + width - 4, top, x + width, top + 44))
            art += shaded(
                box(x, top, x + width, top + 44),
                colour,
                side,
                flat(box(x, top, x + width, top + 2), lighter(colour, 0.6)),
                width=0.6,
            )
            for share in (0.26, 0.62):
                pane = box(x + width * share - 2, top + 6, x + width * share + 2, top + 13)
                art += shape(pane, chance.choice((GOLD_LIGHT, BLUE_DARK, BROWN_DARK)), 0.8, WHITE)
            if chance.random() < 0.16:
                art += bush(x, top + 17, 7, 5, GREEN, 0.6)
            x += width
    return art


def _basilica() -> str:
    """The middle of its doorstep is the origin."""
    dome = arc(0, -76, 18, 22, -90, 90) + "Z"
    art = (
        line("M0 -104L0 -114M-3 -111L3 -111")
        + shape(arch(0, -106, 3.4, -96), OCHRE, 0.7)
        + solid(dome, RED, 4)
        + line(paired("M0 -98Q9 -92 9 -76") + "M0 -98L0 -76", 0.9, CREAM)
    )
    art += shape(box(-19, -76, 19, -56), OCHRE, 0.8) + dashes("M-14 -69L16 -69", 7, BROWN_DARK, 4, 4)
    tower = (
        shaded(box(22, -54, 42, 0), OCHRE, shadow(box(38, -54, 42, 0)), width=0.9)
        + disc(32, -40, 4.6, WHITE, 1.2, TRIM)
        + line("M32 -43L32 -40L34 -39", 0.6)
        + shape(arch(32, -24, 3, -12), BROWN_DARK, 1.2, TRIM)
    )
    for half, top, bottom in ((9, -74, -54), (7, -90, -74)):
        tower += shape(box(32 - half, top, 32 + half, bottom), OCHRE, 0.9) + shape(
            arch(32, top + 4, 3.6, bottom - 3), BROWN_DARK, 1.2, TRIM
        )
        tower += cord(f"M{31 - half} {bottom}L{33 + half} {bottom}M{31 - half} {top}L{33 + half} {top}", 2, TRIM, 0.5)
    tower += line("M32 -98L32 -107M29.6 -104L34.4 -104", 0.9) + shape(arc(32, -91, 6, 8, -90, 90) + "Z", RED, 0.8)
    front = shape(symmetric("M0 -66Q9 -66 11 -58Q20 -58 22 -50L22 0L0 0"), OCHRE, 0.9) + line(
        paired("M0 -64Q8 -64 9.6 -56.4Q18 -56 20.4 -50"), 2.2, TRIM
    )
    stone = shape(symmetric("M0 -54L8 -48L8 -32L14 -30L14 0L0 0"), "#e8a890", 0.8) + line(
        paired("M11 -28L11 -1M0 -30L14 -30"), 0.7, TRIM
    )
    return (
        art
        + mirrored(tower)
        + front
        + stone
        + shape(arch(0, -25, 7.6, 0), BROWN_DARK)
        + shape(put(scalloped(8, 4, 2), 0, -41), BLUE_DARK, 0.8, CREAM)
    )


def _student(ribbon: str) -> str:
    """One of the caped minstrels who lead songs through the lanes."""
    cape = (
        cord("M-3 -10L-4 0M3 -10L4 0", 3, BLACK, 0.3)
        + shape("M-6 -28L6 -28L14 -7Q0 -3 -14 -7Z", BLACK, 0.6)
        + line("M-7 -26L-12 -8M-5 -25L-8 -7", 1.3, ribbon)
    )
    lute = (
        cord("M0 -16L15 -25", 1.8, BROWN, 0.5)
        + place(oval(0, 0, 7, 5, EARTH, 0.7) + disc(1.4, 0, 1.6, INK, 0), 0, -16, turn=-30)
        + dots([(-4, -17), (11, -22)], 1.7, TAN, 0.4)
    )
    return cape + oval(0, -28, 5.4, 2, WHITE, 0.5) + place(face(), 0, -34, 0.66) + lute


def guanajuato() -> str:
    hills = shape(
        "M-4 30Q20 14 50 28L70 22L84 34Q140 56 190 34L214 18L232 24Q260 12 284 26L284 120L-4 120Z", "#9a68a8", 0.7
    )
    hills += flat("M-4 46Q40 30 90 50Q150 60 200 46Q250 32 284 42L284 120L-4 120Z", "#5f9c5c")
    plaza = ground(180, SAND, 0.8) + dashes("M-4 188L284 188M2 195L284 195", 0.8, SAND_DARK, 9, 4)
    trees = "".join(
        line(f"M{x} 184L{x} 166", 3, BROWN_DARK) + bush(x, 160, 14, 10, GREEN_DARK) for x in (10, 74, 206, 270)
    )
    students = "".join(
        place(_student(colour), x, y, 1.05, flip=x > 140)
        for x, y, colour in ((28, 197, RED), (58, 198, GOLD), (222, 198, TEAL), (252, 197, ROSA))
    )
    return scene(
        sky("#f79a72", "#ffe6a8", 56, 5),
        birds((110, 14, 0.9), (128, 22, 0.6), (176, 12, 0.7)),
        hills,
        _hillside(),
        plaza,
        trees,
        place(_basilica(), 140, 184, 1.22),
        students,
    )
