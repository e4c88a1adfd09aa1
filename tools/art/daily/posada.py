"""December: the seven-pointed piñata of a posada, with lanterns and poinsettias."""

from random import Random

from tools.art.deck.geometry import (
    Point,
    around,
    paired,
    polar,
    scalloped,
    shifted,
    star,
)
from tools.art.deck.palette import (
    BLACK,
    BLUE_DARK,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_LIGHT,
    ORANGE,
    RED,
    RED_DARK,
    RED_LIGHT,
    ROSA,
    SAND,
    TAN,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, dots, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.setting import (
    sparkles,
)
from tools.art.portraits.curves import stripes
from tools.art.portraits.paint import darker, lighter, shadow
from tools.art.props.places.parts import halo
from tools.art.props.shapes import ellipse, put, ring
from tools.art.props.svg import dashes

from .parts import (
    FESTIVE,
    arch,
    burst,
    face,
    ground,
    scene,
    sky,
    stars,
)


def _pinata() -> str:
    art = ""
    for i in range(7):
        colour = (*FESTIVE, RED)[i]
        cone = "M-11 -22L0 -58L11 -22Z"
        x, y = polar(58, 360 * (i + 0.5) / 7)
        for lean, paper in ((-6, WHITE), (-2, colour), (2, GOLD_LIGHT), (6, colour)):
            art += line(shifted(f"M0 0Q{lean} 6 {lean * 0.8 + 2} 16", x, y), 1.4, paper)
        point = shaded(
            cone, colour, flat(stripes(cone, 16, 8, 2.2), lighter(colour, 0.7)), shadow("M0 -58L11 -22L4 -22Z")
        )
        art += place(point, turn=360 * (i + 0.5) / 7)
    for lobes, radius, colour in ((18, 26, ROSA), (16, 21, WHITE), (13, 16, TEAL), (10, 11, GOLD)):
        art += shape(scalloped(lobes, radius, 4), colour, 0.7)
    return art + shape(star(5, 8, 3.6), RED, 0.6)


def _lantern(x: float, y: float, colour: str) -> str:
    outline = "M-6 3L6 3C12 8 12 18 6 23L-6 23C-12 18 -12 8 -6 3Z"
    paper = shaded(
        outline,
        colour,
        oval(0, 13, 5, 8, GOLD_LIGHT, 0),
        flat(stripes(outline, 0, 3.4, 0.6), darker(colour, 0.2)),
        width=0.7,
    )
    return place(halo(0, 13, 20, GOLD_LIGHT, 0.08) + line("M0 0L0 3", 0.7) + paper, x, y)


def _poinsettia(x: float, y: float, scale: float) -> str:
    bract = "M0 0C-7 -6 -5 -14 0 -22C5 -14 7 -6 0 0Z"
    art = (
        shape(around(shifted(bract, 0, 0, 1.2), 5, 20), GREEN, 0.7)
        + shape(around(bract, 6), RED, 0.7)
        + line(around("M0 -6L0 -17", 6), 0.5, RED_DARK)
    )
    return place(
        art
        + shape(around(shifted(bract, 0, 0, 0.62), 6, 30), RED_LIGHT, 0.6)
        + dots(ring(5, 2.2), 1.5, GOLD_LIGHT, 0.4),
        x,
        y,
        scale,
        x,
    )


def _patio() -> str:
    art = (
        ground(116, "#d9734a", 0.8)
        + cord("M-4 116L284 116", 5, RED_DARK, 0.6)
        + beads("M0 119L284 119", 5, 6, RED_DARK)
    )
    for x in range(20, 280, 48):
        art += shape(arch(x, 128, 18, 180), SAND, 0.7) + shape(arch(x, 131, 15, 180), "#ffcf6a", 0.6)
    return art + ground(176, "#8a4630", 0.8)


def _child(clothes: str, arms: str, hands: list[Point], skirt: bool = False) -> str:
    legs = mirrored(cord("M3.4 -16L5 -2", 4.2, TAN if skirt else BLUE_DARK, 0.7) + oval(6.4, -1, 4, 2, BLACK, 0.4))
    hem = 12 if skirt else 8
    body = shape(f"M-6 -34L6 -34L{hem} -13Q0 -10 {-hem} -13Z", clothes, 0.8) + beads(
        f"M{2 - hem} -16Q0 -13 {hem - 1} -16", 1.8, 3.2, WHITE
    )
    braids = mirrored(cord("M7 -41L11 -32", 2.6, BLACK, 0.3) + disc(11, -32, 1.8, GOLD, 0.4)) * skirt
    return legs + cord(arms, 3.8, clothes, 0.7) + body + braids + place(face(), 0, -41) + dots(hands, 2.3, TAN, 0.6)


def _children() -> str:
    stick = cord("M16 -40L34 -72", 2.8, WHITE, 0.7) + dashes("M16 -40L34 -72", 2.8, RED, 3, 3)
    blindfold = shape("M-8 -43.4L8 -43.4L8 -38.6L-8 -38.6L-15 -35L-13 -41L-16 -45Z", RED, 0.6)
    striker = stick + _child(TEAL, "M-5 -31L8 -30L17 -41M5 -31L14 -34L19 -45", [(17, -41), (19, -45)]) + blindfold
    singer = _child(ROSA, "M-5 -31L-15 -42M5 -31L15 -42", [(-16, -44), (16, -44)], skirt=True)
    sparkler = line("M16 -44L21 -55", 0.8) + burst(21, -56, 0.3, WHITE)
    return place(striker, 84, 192, 1.05) + place(sparkler + singer, 200, 193, 0.98)


def posada() -> str:
    night = (
        sky("#161c58", "#3f4aa8", 120)
        + stars(50, 110)
        + sparkles(GOLD_LIGHT, (28, 84, 5), (254, 90, 6), (62, 100, 3), (222, 74, 3))
    )
    rope = line("M-4 10Q70 30 140 14Q210 30 284 10M140 14L140 50", 1.2, SAND)
    lanterns = "".join(
        _lantern(x, y, colour)
        for x, y, colour in ((18, 15, ROSA), (56, 20, ORANGE), (224, 20, GREEN_LIGHT), (262, 15, RED_LIGHT))
    )
    chance = Random(12)
    sweet = ellipse(0, 0, 3, 2.2) + paired("M3 0L6 -2.4L6 2.4Z")
    falling = [
        (136, 128),
        (150, 140),
        (132, 150),
        (146, 162),
        (160, 176),
        (128, 178),
        (118, 192),
        (142, 190),
        (166, 193),
    ]
    sweets = "".join(
        shape(put(sweet, x, y, 1, chance.uniform(0, 180)), FESTIVE[i % 6], 0.5) for i, (x, y) in enumerate(falling)
    )
    flowers = (
        _poinsettia(14, 160, 0.8) + _poinsettia(28, 186, 1) + _poinsettia(268, 160, 0.8) + _poinsettia(252, 186, 1)
    )
    return scene(
        night,
        halo(140, 70, 76, GOLD_LIGHT, 0.06),
        _patio(),
        rope,
        lanterns,
        place(_pinata(), 140, 68, 1.02),
        sweets,
        _children(),
        flowers,
    )
