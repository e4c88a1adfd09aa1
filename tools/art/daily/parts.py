"""The box that a month's scene is drawn in, and what several of them share."""

from random import Random

from tools.art.deck.geometry import (
    around,
    paired,
    polar,
    polygon,
    scalloped,
    shifted,
    symmetric,
)
from tools.art.deck.palette import (
    BLACK,
    BLUSH,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN_LIGHT,
    INK,
    ORANGE,
    RED_DARK,
    ROSA,
    TAN,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, disc, dots, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.setting import (
    VIOLET,
)
from tools.art.portraits.curves import curly, strung
from tools.art.portraits.paint import brush, darker, lighter, mix, shadow, sheer
from tools.art.props.places.parts import halo, strewn
from tools.art.props.shapes import DROP, arc, box, copies, ellipse, joined, put
from tools.art.props.svg import document

WIDTH, HEIGHT = 280, 200
BLEED = 4  # the ground runs past the box, so that no edge is left translucent at an odd scale
FESTIVE = (ROSA, GOLD, TEAL, ORANGE, VIOLET, GREEN_LIGHT)


def scene(*layers: str) -> str:
    return document(WIDTH, HEIGHT, "".join(layers), pen=1)


def ground(top: float, colour: str, outline: float = 0) -> str:
    return shape(box(-BLEED, top, WIDTH + BLEED, HEIGHT + BLEED), colour, outline)


def sky(top: str, bottom: str, horizon: float, steps: int = 7) -> str:
    """Bands of flat colour, as a print would have."""
    return "".join(ground(horizon * i / steps - BLEED, mix(top, bottom, i / (steps - 1))) for i in range(steps))


def sunburst(x: float, y: float, colour: str, strength: float = 0.2) -> str:
    wedge = polygon([(0, 0), polar(340, -4.5), polar(340, 4.5)])
    return sheer(flat(shifted(around(wedge, 20), x, y), colour), strength)


def stars(count: int, bottom: float) -> str:
    return dots(strewn(Random(count), count, 2, 3, WIDTH - 2, bottom), 0.6, CREAM)


def birds(*places: tuple[float, float, float], colour: str = INK) -> str:
    return brush(copies("M-7 -1Q-3 -5 0 1Q3 -5 7 -2", [(*where, 0) for where in places]), 1.2, colour)


def arch(x: float, top: float, half: float, bottom: float) -> str:
    return joined(arc(x, top + half, half, half, -90, 90), f"M{x + half} {bottom}L{x - half} {bottom}")


def bush(x: float, y: float, rx: float, ry: float, colour: str, outline: float = 0.8) -> str:
    crown = curly(ellipse(x, y, rx, ry), round((rx + ry) / 5) + 5) + "Z"
    light = curly(ellipse(x - rx * 0.18, y - ry * 0.25, rx * 0.66, ry * 0.58), 7) + "Z"
    return shape(crown, colour, outline) + flat(light, lighter(colour, 0.2))


def bloom(x: float, y: float, radius: float, colour: str, heart: str = GOLD_LIGHT) -> str:
    return shape(put(scalloped(5, 6, 7), x, y, radius / 10, x * 7), colour, 0.5) + disc(x, y, radius / 3, heart, 0)


def cempasuchil(x: float, y: float, radius: float) -> str:
    outer = shape(put(scalloped(9, 8, 3.4), x, y, radius / 10, y * 9), ORANGE, 0.5, RED_DARK)
    return outer + flat(put(scalloped(6, 4.4, 3), x, y, radius / 10), GOLD) + disc(x, y, radius / 6, ORANGE, 0)


def picado(string: str, count: int, colours: tuple[str, ...] = FESTIVE, scale: float = 1) -> str:
    """Paper flags along a string."""
    flag = "M-8 0L8 0L8 14L5.3 12L2.7 14.5L0 12L-2.7 14.5L-5.3 12L-8 14Z"
    holes = shifted(around("M0 -1L1.2 -2.8L0 -4.4L-1.2 -2.8Z", 4), 0, 6.4) + paired("M5.8 3L7 6.4L5.8 9.8L4.8 6.4Z")
    flags, cuts = (strung(shifted(path, 0, 0, scale), string, count) for path in (flag, holes))
    art = line(string, 0.6)
    for i, (paper, cut) in enumerate(zip(flags, cuts, strict=True)):
        colour = colours[i % len(colours)]
        art += shape(paper, colour, 0.5) + flat(cut, darker(colour, 0.5))
    return art


def burst(x: float, y: float, scale: float, colour: str) -> str:
    streaks = flat(around("M0 -7L-1.3 -20L0 -23L1.3 -20Z", 14), colour)
    heart = flat(around("M0 -3L-0.9 -12L0.9 -12Z", 7, 13), GOLD_LIGHT) + beads(ellipse(0, 0, 26, 26), 1.8, 8, WHITE)
    return place(streaks + heart, x, y, scale)


def candle(x: float, y: float, height: float, colour: str = CREAM) -> str:
    """It stands on (x, y)."""
    flame = put(DROP, 0, -height - 9, 0.8, 180)
    wax = shaded(box(-2.6, -height, 2.6, 0), colour, shadow(box(0.8, -height, 2.6, 0)), width=0.7)
    fire = flat(flame, GOLD) + oval(0, -height - 2.6, 0.9, 1.6, WHITE, 0)
    return place(halo(0, -height - 4, 11, GOLD_LIGHT, 0.13) + wax + fire, x, y)


def face(skin: str = TAN) -> str:
    """A smiling head of radius 8, with its hair parted in the middle."""
    hair = symmetric("M0 -9.6C7 -9.6 10.4 -4 8.2 2C7.6 -2 3 -3 0 -6")
    features = oval(3, 0.4, 0.8, 1.1, INK, 0) + oval(4.8, 3.2, 1.5, 1.1, BLUSH, 0)
    smile = shape("M-2.2 4Q0 4.8 2.2 4Q0 7.4 -2.2 4Z", RED_DARK, 0)
    return oval(0, 0, 7.6, 8.4, skin, 0.8) + shape(hair, BLACK, 0.6) + mirrored(features) + smile
