"""A lamplit window behind a wrought-iron grille. It is drawn about x = 0."""

from tools.art.deck.geometry import paired, scalloped, scattered, symmetric
from tools.art.deck.svg import flat, line, place, shape
from tools.art.ornaments.svg import CREAM, MARIGOLD

from .palette import CLAY, CLAY_DARK, CLAY_LIGHT, IRON, LAMP, LAMP_DARK, LAMP_LIGHT, LEAF_LIGHT, LEAF_MID
from .plants import geranium_leaves, umbels
from .shapes import along, box, ellipse, spots
from .svg import scenery, shade

SURROUND = symmetric("M0 2C20 2 38 6 51 15L56 15L56 22L52 22L52 97L0 97")
OPENING = symmetric("M0 14C15 14 29 17 40 24L40 97L0 97")


def _surround() -> str:
    arch = [along("M0 8C18 8 34 12 46 20", t / 5) for t in range(1, 6)]
    studs = paired(spots([*arch, *((46, y) for y in range(30, 95, 10))], 1.3))
    return shape(SURROUND, "#2c52a3") + flat(studs, CREAM) + flat(scattered(scalloped(6, 2.4, 2), [(0, 8)]), MARIGOLD)


def _room() -> str:
    curtain = "M3 14.2C16 14.5 30 18 40 24L40 97L29 97Q29 80 34 68C18 58 6 40 3 14.2Z"
    folds = "M13 17Q17 46 35 66M24 20Q26 46 37 64M36 71Q33 82 34 96"
    return (
        flat(OPENING, LAMP_DARK)
        + flat(ellipse(0, 62, 36, 34), LAMP)
        + flat(ellipse(0, 62, 20, 20), "#ffe59a")
        + shape(paired(curtain), LAMP_LIGHT, 0.6, "#d08a36")
        + line(paired(folds), 0.8, "#ecc070")
        + line(paired("M33.5 68L39 66.5"), 2.4, "#d6476e")
        + shade("M-40 97L-40 24C-29 17 -15 14 0 14C15 14 29 17 40 24L40 29C20 16 -18 16 -36 28L-36 97Z", 0.28)
        + line(OPENING)
    )


def _grille() -> str:
    bars = "M0 14L0 96" + paired("M13.5 15L13.5 96M27 18L27 96") + "M-41 34L41 34M-41 82L41 82"
    scroll = "M0 68C2 60 11 58 11 52C11 46 3 46 3 51C3 54 7 54 7 51.5"
    crest = "M0 34C1 24 11 22 11 28C11 32 6 32 6 29M27 34C26 26 16 23 16 29C16 32 21 32 21 29.5"
    knots = spots([(x, 58) for x in (-27, -13.5, 13.5, 27)], 1.8)
    return line(bars, 1.5, IRON) + line(paired(scroll + crest), 1.1, IRON) + flat(knots, IRON)


def _potted_geranium() -> str:
    """It stands on the origin."""
    return (
        shape("M-8 -11L8 -11L6 0L-6 0Z", CLAY)
        + flat("M4 -10L7.4 -10L5.6 -0.4L2.6 -0.4Z", CLAY_DARK)
        + shape(box(-9.5, -14, 9.5, -10), CLAY_LIGHT)
        + geranium_leaves([(-10, -18), (0, -23), (10, -19)], LEAF_MID, 0.55)
        + geranium_leaves([(-4, -16), (5, -16)], LEAF_LIGHT, 0.45)
        + umbels([(-9, -27, 0.48), (1, -32, 0.54), (10, -26, 0.46)])
    )


def window() -> str:
    sill = (
        shade(box(-54, 102, 58, 108.5))
        + shape(box(-55, 100, 55, 105), CLAY_DARK)
        + shape(box(-60, 95, 60, 101), CLAY_LIGHT)
        + line("".join(f"M{x} 95.4L{x} 100.6" for x in range(-45, 46, 15)), 0.5, CLAY_DARK)
    )
    art = _surround() + _room() + _grille() + sill + place(_potted_geranium(), 28, 96)
    return scenery(130, 110, place(art, 65))
