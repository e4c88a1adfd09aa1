"""March: jacarandas in flower over a street of Mexico City, with a green taxi."""

from random import Random

from tools.art.deck.geometry import (
    scattered,
    star,
)
from tools.art.deck.palette import (
    BLACK,
    BLUE_DARK,
    BLUE_LIGHT,
    BROWN,
    BROWN_DARK,
    CREAM,
    GOLD_LIGHT,
    GREEN,
    GREEN_LIGHT,
    INK,
    SAND,
    STEEL,
    STEEL_DARK,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import cord, disc, flat, line, oval, place, shape
from tools.art.loteria.relief import solid
from tools.art.loteria.setting import (
    CORAL,
    PINK,
    SKY,
    YELLOW,
)
from tools.art.portraits.paint import darker
from tools.art.props.places.parts import strewn
from tools.art.props.shapes import DROP, arc, box, copies
from tools.art.props.svg import dashes

from .parts import (
    arch,
    bush,
    ground,
    scene,
    sky,
)

LILAC = "#a880e0"


def _house(left: float, width: float, top: float, colour: str) -> str:
    art = shape(box(left, top, left + width, 156), colour, 0.8) + shape(
        box(left - 1, top, left + width + 1, top + 4), CREAM, 0.7
    )
    art += shape(box(left, 146, left + width, 156), darker(colour, 0.3), 0.6)
    for x in (left + width * 0.28, left + width * 0.72):
        art += shape(arch(x, top + 10, 6, top + 30), WHITE, 0.6) + flat(arch(x, top + 12, 4, top + 30), BLUE_DARK)
        art += dashes(f"M{x - 7:.1f} {top + 27}L{x + 7.5:.1f} {top + 27}", 6, INK, 0.7, 1.6) + line(
            f"M{x - 8:.1f} {top + 24}L{x + 8:.1f} {top + 24}M{x - 8:.1f} {top + 30}L{x + 8:.1f} {top + 30}", 0.9
        )
    middle = left + width / 2
    return (
        art
        + shape(arch(middle, 126, 9, 156), CREAM, 0.6)
        + shape(arch(middle, 129, 6.5, 156), BROWN, 0.6)
        + line(f"M{middle} 129L{middle} 156", 0.6)
    )


def _tree(seed: int) -> str:
    """It stands on the origin, and leans to the right."""
    chance = Random(seed)
    trunk = (
        "M-7 0Q-2 -30 -6 -56Q-14 -76 -30 -96L-25 -98Q-10 -82 -2 -68Q2 -90 0 -112L5 -112"
        "Q9 -90 6 -70Q26 -92 54 -104L56 -100Q24 -82 7 -54Q4 -26 9 0L-7 0Z"
    )
    art = "".join(
        bush(x, y, rx, ry, "#7a4fc0") for x, y, rx, ry in ((-16, -118, 34, 24), (40, -128, 44, 24), (76, -116, 22, 12))
    )
    art += solid(trunk, BROWN_DARK, 2.5, width=0.8)
    for x, y, rx, ry in (
        (6, -148, 34, 15),
        (62, -146, 30, 14),
        (-30, -104, 22, 12),
        (32, -122, 24, 12),
        (-14, -128, 22, 11),
        (4, -110, 16, 9),
        (66, -108, 19, 9),
        (90, -130, 16, 9),
    ):
        art += bush(x, y, rx, ry, LILAC, 0.6)
        art += flat(
            scattered(star(5, 2.2, 1.2), strewn(chance, 7, x - rx * 0.8, y - ry * 0.7, x + rx * 0.8, y + ry * 0.7)),
            "#efe0ff",
        )
    return art


def _taxi() -> str:
    """The Beetle that the city called a vocho."""
    body = "M-44 -6C-46 -20 -36 -30 -27 -35C-18 -45 8 -46 17 -29C30 -28 43 -22 45 -6L-44 -6Z"
    roof = shape("M-33 -30C-20 -46 8 -47 17 -29Z", WHITE, 0.8)
    windows = shape("M-24 -28Q-19 -37 -9 -38L-9 -28ZM-6 -28L-6 -38Q7 -38 12 -28Z", BLUE_LIGHT, 0.7)
    art = (
        shape(box(-10, -47, 1, -41), GOLD_LIGHT, 0.7)
        + solid(body, GREEN, 3)
        + roof
        + windows
        + line("M-8 -27L-8 -8L13 -8L14 -27M-5 -23L-1 -23", 0.7)
    )
    for x in (-27, 29):
        art += (
            shape(arc(x, -5, 15, 15, -90, 90) + "Z", GREEN_LIGHT, 0.9)
            + disc(x, -4, 9, BLACK)
            + disc(x, -4, 5, WHITE, 0.6)
            + disc(x, -4, 2.4, STEEL_DARK, 0.5)
        )
    return (
        oval(0, 4, 48, 3.5, "#6a5a86", 0)
        + art
        + oval(41, -16, 2.4, 3.4, GOLD_LIGHT, 0.7)
        + cord("M-48 -6L-42 -6M43 -6L49 -6", 2, STEEL, 0.7)
    )


def jacarandas() -> str:
    chance = Random(3)
    houses = "".join(
        _house(*one)
        for one in (
            (-4, 60, 84, TEAL),
            (56, 56, 90, CORAL),
            (168, 56, 88, PINK),
            (224, 60, 82, BLUE_LIGHT),
            (112, 56, 78, YELLOW),
        )
    )
    street = ground(156, SAND, 0.8) + ground(166, "#8d84a2", 0.8)
    carpet = bush(26, 166, 40, 4, LILAC, 0) + bush(254, 166, 40, 4, LILAC, 0)
    fallen = [(x, y, 0.4, chance.uniform(0, 360)) for x, y in strewn(chance, 60, 0, 160, 280, 200)]
    falling = [(x, y, 0.45, chance.uniform(0, 360)) for x, y in strewn(chance, 22, 0, 64, 280, 140)]
    trees = place(_tree(1), 34, 165) + place(_tree(2), 248, 165, flip=True)
    return scene(
        sky(SKY, "#e8f4f0", 110),
        houses,
        street,
        carpet,
        flat(copies(DROP, fallen), "#d3b8f8"),
        trees,
        place(_taxi(), 140, 186, 1.1),
        shape(copies(DROP, falling), LILAC, 0.3),
    )
