"""The boxes that the pictures are drawn in, and the scenery that they share."""

from tools.art.deck.geometry import around, polar, polygon, shifted
from tools.art.deck.palette import GREEN_DARK, WHITE
from tools.art.deck.svg import flat, line, oval, shape
from tools.art.portraits.paint import darker, lighter
from tools.art.props.shapes import box, copies, put
from tools.art.props.svg import document

SKY = "#7fcdee"
YELLOW = "#ffd84a"
PINK = "#f9a3c0"
MINT = "#62cdb4"
CORAL = "#f7865e"
VIOLET = "#8b5cc4"
NIGHT = "#2a3f9c"
GRASS = "#79bf4e"
EARTH = "#e0a258"

SPARKLE = "M0 -10Q1.4 -1.4 10 0Q1.4 1.4 0 10Q-1.4 1.4 -10 0Q-1.4 -1.4 0 -10Z"
CLOUD = "M-24 8C-33 8 -32 -4 -22 -3C-22 -12 -12 -14 -8 -9C-4 -21 15 -19 14 -6C20 -9 25 -5 24 -1C32 -1 32 8 24 8Z"


def card(ground: str, *layers: str) -> str:
    """The ground runs past the box, so that no edge is left translucent at an odd scale."""
    return document(160, 200, flat(box(-4, -4, 164, 204), ground) + "".join(layers), pen=1.6)


def emblem(*layers: str) -> str:
    return document(120, 120, "".join(layers), pen=2.2)


def rays(x: float, y: float, ground: str) -> str:
    wedge = polygon([(0, 0), polar(220, -5.6), polar(220, 5.6)])
    return flat(shifted(around(wedge, 16), x, y), lighter(ground, 0.24))


def land(y: float, colour: str) -> str:
    return shape(f"M-4 {y + 3}C40 {y - 4} 110 {y - 3} 164 {y + 2}L164 204L-4 204Z", colour, 1.2)


def cast_shadow(x: float, y: float, rx: float, ground: str) -> str:
    return oval(x, y, rx, rx * 0.13, darker(ground, 0.22), 0)


def cloud(x: float, y: float, scale: float) -> str:
    return flat(put(CLOUD, x, y, scale), WHITE)


def sparkles(colour: str, *places: tuple[float, float, float]) -> str:
    """Each is given by its x, y and radius."""
    return flat(copies(SPARKLE, [(x, y, radius / 10, 0) for x, y, radius in places]), colour)


def tufts(*feet: tuple[float, float]) -> str:
    blades = "M-2 0Q-3 -3 -5 -5M0 0L0 -7M2 0Q3 -3 5 -5"
    return line(copies(blades, [(x, y, 1, 0) for x, y in feet]), 1.2, GREEN_DARK)
