"""A little country bus with luggage on its roof."""

from tools.art.deck.palette import BROWN_LIGHT, GOLD, GOLD_LIGHT, GREEN, INK, RED, ROSA, SLATE, STEEL, TEAL, WHITE
from tools.art.deck.svg import cord, disc, flat, line, oval, place, shaded, shape
from tools.art.props.shapes import box

from .relief import shade_of, solid
from .setting import SKY, emblem


def _luggage() -> str:
    trunk = solid("M17 42L17 24L46 24L46 42L17 42Z", BROWN_LIGHT, 3, line("M25 24L25 42M38 24L38 42", 2))
    case = line("M27 13L27 8L36 8L36 13", 2) + solid("M21 24L21 13L42 13L42 24L21 24Z", TEAL, 3)
    bag = solid("M46 42L46 21Q46 18 49 18L62 18Q65 18 65 21L65 42L46 42Z", ROSA, 3, line("M47 27L64 27", 2, WHITE))
    bundle = solid("M65 42C61 24 86 24 82 42L65 42Z", GREEN, 3)
    return trunk + case + bundle + bag


def _body() -> str:
    outline = "M7 94L7 54Q7 41 20 41L92 41Q102 41 103 50L105 68Q113 70 113 80L113 94Z"
    paint = flat("M7 71L108 71Q113 73 113 80L113 94L7 94Z", RED) + flat(box(7, 88, 113, 94), shade_of(RED))
    paint += flat(box(7, 74, 111, 78), WHITE) + line("M7 70.5L106 70.5", 1.6) + line("M16 45L92 45", 2, GOLD_LIGHT)
    windows = "".join(box(x, 50, x + 11, 65) for x in (13, 28, 43, 58)) + "M90 50L98 50L100 65L90 65Z"
    glints = "".join(f"M{x} 59L{x + 4} 54" for x in (16, 31, 46, 61))
    door = shape(box(73, 49, 86, 94), TEAL, 1.8) + flat(box(75.5, 52, 83.5, 72), SKY) + line("M79.5 49L79.5 94", 1.4)
    lamp = oval(112, 77, 3.4, 4.6, GOLD_LIGHT, 1.8)
    bumpers = cord("M5 93L12 93M108 93L115 93", 3.4, STEEL, 1.8)
    return shaded(outline, GOLD, paint, door) + shape(windows, SKY, 1.8) + line(glints, 1.8, WHITE) + lamp + bumpers


def _wheel(x: float) -> str:
    mudguard = shape("M-13 -1C-13 -17 13 -17 13 -1Z", GOLD, 2)
    tyre = disc(0, 1, 9.5, SLATE) + disc(0, 1, 4.8, WHITE, 1.4) + disc(0, 1, 1.6, INK, 0)
    return place(mudguard + tyre, x, 96)


def gira() -> str:
    return emblem(place(place(_luggage(), 5) + _body() + _wheel(31) + _wheel(98), -1.5, 6, 0.97, -2.5))
