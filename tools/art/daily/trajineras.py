"""April: the painted boats of Xochimilco, and an axolotl."""

from random import Random

from tools.art.deck.geometry import (
    scattered,
    shifted,
    symmetric,
)
from tools.art.deck.ornament import LEAF, flower
from tools.art.deck.palette import (
    AMBER,
    BLUE,
    BLUE_DARK,
    BROWN_DARK,
    GOLD,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    INK,
    ORANGE,
    RED,
    ROSA,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, flat, line, mirrored, oval, place, shaded, shape
from tools.art.loteria.setting import (
    GRASS,
    PINK,
    SKY,
    VIOLET,
    YELLOW,
    cloud,
)
from tools.art.portraits.curves import spaced
from tools.art.portraits.paint import darker, mix
from tools.art.props.places.parts import strewn
from tools.art.props.shapes import arc, box, copies, ellipse, joined

from .parts import (
    arch,
    bloom,
    bush,
    ground,
    scene,
    sky,
)

WATER = "#2aa5a0"
# The boat's name, LUPITA, in strokes 8 high.
NAME = (
    "M-25 -4L-25 4L-20 4M-16 -4L-16 2Q-13 6.4 -10 2L-10 -4M-6 4L-6 -4Q3 -2.4 -6 1"
    "M3 -4L3 4M7 -4L14 -4M10.5 -4L10.5 4M17 4L20.5 -4L24 4M18.4 1.6L22.6 1.6"
)


def _boat(paint: str, trim: str, named: bool = False) -> str:
    """Seen from the bow, with the middle of its waterline at the origin."""
    inside = shape(box(-38, -66, 38, -16), darker(paint, 0.6)) + flat(arch(0, -56, 17, -20), "#bfe6d8")
    chairs = mirrored(shape("M22 -16L22 -40L31 -44L31 -16Z", GOLD, 0.7) + line("M22 -34L31 -37M22 -28L31 -30", 0.7))
    table = (
        shape("M-7 -36L7 -36L15 -25L-15 -25Z", WHITE, 0.7)
        + shape(box(-15, -25, 15, -17), trim, 0.7)
        + bloom(0, -36, 5, RED)
    )
    posts = mirrored(shape(box(35, -62, 43, -16), paint, 0.8) + beads("M39 -56L39 -18", 4, 7, WHITE))
    board = symmetric("M0 -120C10 -120 14 -112 17 -107C30 -112 40 -102 39 -92C52 -90 52 -70 46 -54L34 -54Q20 -66 0 -66")
    rim = (
        "M-41 -60C-46 -72 -46 -85 -33 -88C-33 -100 -26 -104 -13 -100C-10 -118 10 -118 13 -100"
        "C26 -104 33 -100 33 -88C46 -85 46 -72 41 -60"
    )
    garland = "".join(bloom(x, y, 5, (WHITE, trim, YELLOW)[i % 3], ORANGE) for i, (x, y) in enumerate(spaced(rim, 21)))
    sign = shape("M-31 -84Q0 -88 31 -84L31 -69Q0 -73 -31 -69Z", WHITE, 0.7)
    sign += line(shifted(NAME, 0, -78), 1.9, BLUE_DARK) if named else beads("M-24 -77Q0 -80 25 -77", 6, 9.6, trim)
    hull = shape("M-44 -17L44 -17L52 -7L-52 -7Z", GOLD) + line("M-22 -17L-26 -7M0 -17L0 -7M22 -17L26 -7", 0.6, AMBER)
    hull += shaded(
        "M-52 -7L52 -7L45 7L-45 7Z",
        RED,
        flat(scattered("M-7 -7L7 -7L0 3Z", [(x, 0) for x in range(-42, 43, 14)]), trim),
    )
    mirror = "".join(
        line(f"M{-w} {y}L{w} {y}", 2.4, mix(colour, WATER, 0.4))
        for w, y, colour in ((42, 11, RED), (32, 16, GOLD), (38, 21, paint), (20, 26, paint))
    )
    return (
        mirror
        + inside
        + chairs
        + table
        + posts
        + shape(board, paint)
        + garland
        + place(flower(trim), 0, -97, 0.75)
        + sign
        + hull
    )


def _willow(x: float, height: float, colour: str) -> str:
    """An ahuejote, the slender willow that holds the gardens' banks."""
    return line(f"M{x} 112L{x} 70", 2, BROWN_DARK) + bush(x, 100 - height / 2, 9, height / 2, colour, 0.5)


def _lily(x: float, y: float, flowering: bool) -> str:
    pad = shape(joined(arc(0, 0, 13, 5, 150, 480), "M0 0"), GREEN_LIGHT, 0.7)
    petals = shape(copies(LEAF, [(0, 0, 0.65, turn) for turn in (-65, 65, -32, 32, 0)]), PINK, 0.6)
    return place(pad + petals * flowering, x, y)


def _axolotl() -> str:
    gills = mirrored(cord("M9 -5L16 -14M11 -2L21 -7M11 2L21 2", 2.8, ROSA, 0.6))
    head = oval(0, 0, 13, 10, "#fcc9d6") + mirrored(disc(6.4, -1.6, 1.5, INK, 0)) + line("M-5 3Q0 7 5 3", 0.9)
    return line(ellipse(0, 8, 20, 4.4), 1, WHITE) + gills + head + mirrored(oval(9, 9, 3.4, 2.2, "#fcc9d6", 0.7))


def trajineras() -> str:
    chance = Random(4)
    willows = "".join(
        _willow(x, chance.uniform(54, 86), (GREEN, GRASS)[i % 2]) for i, x in enumerate(range(2, 290, 21))
    )
    bank = "".join(bush(x, 108, 22, 8, GREEN_DARK, 0) for x in range(0, 300, 35))
    ripples = line(scattered("M-8 0Q-4 -2 0 0Q4 2 8 0", strewn(chance, 22, 0, 120, 280, 198)), 0.9, "#9fe3d6")
    boats = place(_boat(BLUE, ORANGE), 42, 136, 0.72, -2) + place(_boat(ORANGE, VIOLET), 238, 134, 0.7, 2)
    lilies = _lily(20, 184, True) + _lily(50, 193, False) + _lily(44, 172, False) + _lily(268, 166, True)
    return scene(
        sky(SKY, "#fdf3c8", 100),
        cloud(60, 14, 0.8),
        cloud(226, 12, 0.6),
        willows,
        bank,
        ground(112, WATER),
        ripples,
        boats,
        place(_boat(ROSA, TEAL, True), 140, 164, 1.2),
        lilies,
        place(_axolotl(), 238, 183, 0.95),
    )
