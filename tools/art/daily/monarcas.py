"""February: monarch butterflies in the fir forests of Michoacán."""

from random import Random

from tools.art.deck.geometry import (
    Point,
    paired,
    symmetric,
)
from tools.art.deck.palette import (
    BLACK,
    GOLD,
    GREEN,
    GREEN_DARK,
    INK,
    ORANGE,
    ROSA,
    WHITE,
)
from tools.art.deck.svg import beads, disc, dots, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.setting import (
    GRASS,
    VIOLET,
    YELLOW,
)
from tools.art.portraits.paint import darker
from tools.art.props.places.parts import strewn
from tools.art.props.shapes import DROP, copies

from .parts import (
    bloom,
    ground,
    scene,
    sky,
    sunburst,
)


def _wing() -> str:
    fore = "M2 -2C8 -22 30 -40 52 -40C60 -38 52 -24 48 -12C46 -2 42 2 2 2Z"
    hind = "M2 1L38 1C48 12 40 32 24 36C10 38 4 22 2 1Z"
    fore_cells = (
        "M6 -4C11 -16 20 -25 30 -29L32 -21Z"
        "M10 -4.6L33 -19L43 -17L42 -13Z"
        "M12 -3.6L41.6 -11.2L40 -6.4Z"
        "M10 -2L39 -4.8Q36 -1 10 -0.6Z"
    )
    hind_cells = (
        "M8 4L35 4Q38 8 38 11Z"
        "M9 6L37.6 13Q37 18 35 21Z"
        "M8 7.4L33.6 22.6Q31 27 27 28.6Z"
        "M6.6 8L25 29.4Q21 31 17.6 30Z"
        "M5 9L15.6 29Q7 24 5 9Z"
    )
    margin = beads("M50 -36C52 -32 45 -16 43 -4", 1.6, 4, WHITE) + beads(
        "M39 6C44 16 36 31 24 33.4Q16 34 12 29", 1.6, 3.8, WHITE
    )
    tip = flat(copies(DROP, [(34, -28, 0.8, 55), (36, -22, 0.7, 75)]), GOLD) + dots(
        [(40, -35), (45, -35.6), (44, -29)], 1.3, WHITE
    )
    return (
        shape(hind, BLACK, 0.6)
        + flat(hind_cells, "#f9a02a")
        + shape(fore, BLACK, 0.6)
        + shape(fore_cells, ORANGE, 0.5, ORANGE)
        + margin
        + tip
    )


def _monarch() -> str:
    body = oval(0, 8, 3, 15, BLACK, 0.5) + disc(0, -9, 3.6, BLACK, 0.5) + beads("M0 -5L0 6", 1.1, 3.4, WHITE)
    return mirrored(_wing() + line("M1 -11Q4 -22 10 -26", 0.9) + disc(10, -26, 1.3, INK, 0)) + body


def _far(points: list[Point], scale: float) -> str:
    chance = Random(len(points))
    wings = paired("M0 0L3 -5L7 -5.6L5.6 0L5 4L2 5Z")
    poses = [(x, y, scale * chance.uniform(0.7, 1.2), chance.uniform(-50, 50)) for x, y in points]
    return shape(copies(wings, poses), "#f88a20", 0.6) + line(copies("M0 -2L0 3M-5 0L5 0", poses), 0.6)


def _fir(x: float, foot: float, height: float, colour: str, outline: float = 0) -> str:
    half = "M0 -100Q4 -88 11 -80L6 -80Q11 -68 18 -61L10 -62Q16 -48 24 -41L14 -42Q20 -28 30 -20L17 -22Q23 -9 34 -2L0 0"
    tree = shaded(symmetric(half), colour, flat(half + "Z", darker(colour, 0.16)), width=outline)
    return place(tree, x, foot, height / 100)


def _flowers() -> str:
    chance = Random(2)
    art = shape("M-4 178C60 166 200 186 284 170L284 204L-4 204Z", GRASS, 0.8)
    for i, (x, y) in enumerate(strewn(chance, 17, 0, 172, 280, 194)):
        art += line(f"M{x:.1f} {y:.1f}L{x + 2:.1f} 204", 1, GREEN_DARK) + bloom(
            x, y, 6, (YELLOW, ROSA, WHITE, VIOLET)[i % 4], ORANGE
        )
    return art


def monarcas() -> str:
    chance = Random(5)
    hills = flat("M-4 120Q40 82 90 108Q150 70 210 104Q250 86 284 100L284 204L-4 204Z", "#84bfc4")
    far = "".join(_fir(x, 160, chance.uniform(44, 62), "#4fa088") for x in range(30, 270, 22))
    middle = ground(158, "#4fa088") + "".join(_fir(x, 186, chance.uniform(52, 70), GREEN) for x in range(60, 240, 32))
    near = _fir(14, 190, 185, GREEN_DARK, 0.4) + _fir(270, 186, 170, GREEN_DARK, 0.4)
    roost = _far(strewn(chance, 16, 2, 70, 42, 170), 0.8) + _far(strewn(chance, 15, 244, 80, 280, 165), 0.8)
    swarm = _far(strewn(chance, 20, 24, 6, 262, 62), 0.7) + _far(strewn(chance, 8, 60, 140, 230, 165), 0.7)
    three = (
        place(_monarch(), 46, 30, 0.42, -28)
        + place(_monarch(), 228, 146, 0.46, 28)
        + place(_monarch(), 146, 100, 1.28, 10)
    )
    return scene(
        sky("#5fb8ea", "#e6f4e0", 130),
        sunburst(140, 96, WHITE),
        hills,
        far,
        middle,
        near,
        _flowers(),
        roost,
        swarm,
        three,
    )
