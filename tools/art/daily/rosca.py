"""January: a rosca de Reyes, hot chocolate, and the three kings' paper crowns."""

from tools.art.deck.geometry import around, num, polar, star
from tools.art.deck.ornament import flower, laurel
from tools.art.deck.palette import (
    BLUE,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    ORANGE,
    RED,
    RED_LIGHT,
    ROSA,
    ROSA_DARK,
    SAND_DARK,
    STEEL,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, dots, flat, line, oval, place, shape
from tools.art.loteria.relief import solid
from tools.art.loteria.setting import VIOLET
from tools.art.portraits.paint import brush
from tools.art.props.shapes import arc, box, ellipse, put
from tools.art.props.svg import dashes

from .parts import (
    ground,
    scene,
)

CRUST = "#d98a36"


def _wall() -> str:
    petals = around("M0 -3C-6 -7 -3 -11 0 -13C3 -11 6 -7 0 -3Z", 4)
    corners = around("M9 -15L15 -15L15 -9Z", 4)
    tile = shape(box(-15, -15, 15, 15), CREAM, 0.5, SAND_DARK) + flat(petals + corners, BLUE)
    tile += flat(around("M0 -4L2 -8L0 -12L-2 -8Z", 4, 45), GOLD) + disc(0, 0, 2, ORANGE, 0)
    return "".join(place(tile, 14 + 28 * x, 12 + 28 * y, 28 / 30) for x in range(10) for y in range(3))


def _cloth() -> str:
    weave = "".join(
        line(f"M-4 {y}L284 {y}", 2.2, GOLD) + dashes(f"M-4 {y + 5}L284 {y + 5}", 3.4, WHITE, 4, 4) for y in (82, 186)
    )
    return ground(74, ROSA, 1) + weave + line("M-4 92L284 92M-4 196L284 196", 2.2, TEAL)


def _across(angle: float, half: float) -> str:
    """A band that lies over the ring at this bearing."""

    def edge(bearing: float) -> list[str]:
        x, y = polar(1, bearing)
        return [f"{num(rx * x)} {num(ry * y - lift)}" for rx, ry, lift in ((41, 14, 8), (66, 32, 19), (86, 44, 1))]

    (a, b, c), (d, e, f) = edge(angle - half), edge(angle + half)
    return f"M{a}Q{b} {c}L{f}Q{e} {d}Z"


def _bread() -> str:
    plate = oval(3, 14, 106, 52, ROSA_DARK, 0) + oval(0, 8, 106, 52, WHITE) + line(ellipse(0, 8, 102, 49), 2, BLUE)
    plate += beads(ellipse(0, 8, 96.5, 45), 3.2, 8, BLUE)
    art = plate + oval(0, 4, 89, 45, "#a85a22") + oval(0, -4, 87, 43, CRUST, 0) + oval(-2, -8, 76, 34, "#eaa94e", 0)
    art += line(arc(0, -4, 88, 43.5, -98, 98))
    art += oval(0, -8, 42, 15, "#a85a22") + shape("M-35 0Q0 -18 35 0Q0 14 -35 0Z", STEEL, 0.7)
    for bearing in (0, 60, 120, 180, 240, 300):
        art += shape(_across(bearing, 10), "#fbeec6", 0.7)
        for turn, colour in ((21, RED), (30, GOLD_LIGHT), (39, GREEN)):
            art += shape(_across(bearing + turn, 2.5), colour, 0.6)
    figs = "".join(
        oval(x, y, 6, 4, GREEN_DARK, 0.7) + oval(x, y, 3.6, 2.2, RED_LIGHT, 0) for x, y in ((-57, 8), (57, -30))
    )
    return (
        art
        + figs
        + "".join(
            disc(x, y, 3.4, RED, 0.7) + disc(x - 1, y - 1, 1, WHITE, 0) for x, y in ((0, 18), (57, 8), (-57, -30))
        )
    )


def _crown(colour: str) -> str:
    outline = "M-17 0L-22 -25L-10 -14L0 -31L10 -14L22 -25L17 0Q0 5 -17 0Z"
    band = shape("M-18.4 -7Q0 -2 18.4 -7L17 0Q0 5 -17 0Z", colour, 0.8) + beads(
        "M-13 -2.4Q0 0.8 14 -2.4", 2.2, 6.4, WHITE
    )
    return (
        solid(outline, GOLD, 3)
        + band
        + dots([(-22, -26), (0, -32), (22, -26)], 2.8, colour, 0.8)
        + shape(put(star(2, 5, 3), 0, -13), colour, 0.6)
    )


def _jarro() -> str:
    body = "M-13 -36L13 -36Q10 -30 12 -26C24 -16 19 0 8 1L-8 1C-19 0 -24 -16 -12 -26Q-10 -30 -13 -36Z"
    steam = brush("M-4 -42C-12 -50 4 -54 -4 -64M5 -42C-1 -48 11 -52 6 -59", 2.6, WHITE)
    cup = cord("M13 -29C29 -32 29 -12 17 -11", 3.4, BROWN) + solid(body, "#c4622c", 4) + oval(0, -36, 13, 4, BROWN_DARK)
    return (
        cup
        + oval(-1, -36, 8, 2, BROWN_LIGHT, 0)
        + place(flower(WHITE), 0, -13, 0.7)
        + beads("M-10 -26Q0 -23 11 -26", 1.6, 4, CREAM)
        + steam
    )


def _figurine() -> str:
    """Whoever finds it in their slice buys the tamales."""
    limbs = cord("M-2 5L-3 13M2 5L3 13M-3 -1L-7 4M3 -1L7 4", 2.6, WHITE, 0.7)
    return (
        limbs
        + oval(0, 2, 4, 6, WHITE, 0.7)
        + disc(0, -6, 4.4, WHITE, 0.7)
        + line("M-2 -6L-1 -6M1 -6L2 -6M-1 -4Q0 -3.2 1 -4", 0.6)
    )


def rosca() -> str:
    crowns = "".join(
        place(_crown(colour), x, y, 1.1, turn)
        for colour, x, y, turn in ((RED, 80, 88, -4), (TEAL, 200, 88, 4), (VIOLET, 140, 81, 0))
    )
    cups = place(_jarro(), 27, 134, 0.9, flip=True) + place(_jarro(), 253, 134, 0.9)
    return scene(
        ground(-4, CREAM),
        _wall(),
        _cloth(),
        crowns,
        cups,
        place(_bread(), 140, 138, 0.95),
        place(_figurine(), 24, 170, 1.2, -25),
        place(laurel("M0 0C6 -6 14 -12 20 -24", 3, 0.7), 248, 184),
    )
