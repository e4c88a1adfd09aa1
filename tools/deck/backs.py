"""Three backs, each drawn about the middle of the card and the same after a half turn."""

from .card import document
from .geometry import Point, around, polygon, scalloped, scattered, shifted, star, symmetric, turned
from .ornament import LEAF, PETAL, foliage
from .palette import (
    BLUE,
    BLUE_DARK,
    BLUE_LIGHT,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    GREEN_DARK,
    GREEN_LIGHT,
    ORANGE,
    RED,
    RED_DARK,
    ROSA,
    ROSA_DARK,
    TEAL,
    WHITE,
)
from .svg import disc, dots, flat, line, mirrored, panel, place, shape

COBALT = "#16357f"
NIGHT = "#231c3c"


def _halves(art: str) -> str:
    return art + place(art, turn=180)


def _quarters(art: str) -> str:
    return _halves(mirrored(art))


def _vine(stem: str, pairs: int, size: float, left: str, right: str, leaf: str = LEAF) -> str:
    leaves = foliage(stem, pairs, size, leaf)
    return line(stem, 1.4, left) + flat(leaves[0], left) + flat(leaves[1], right)


def _row(motif: str, count: int, step: float, y: float) -> str:
    return scattered(motif, [(step * (i - (count - 1) / 2), y) for i in range(count)])


def _border(motif: str, inset: float) -> str:
    """The motif along the top and the right side. A half turn gives the other two."""
    return _row(motif, 13, 12, inset - 155) + turned(_row(motif, 22, 12, inset - 100), 90)


def talavera() -> str:
    """A glazed tile from Puebla."""
    plate = (
        flat(scalloped(16, 54, 9), WHITE)
        + flat(around(shifted(PETAL, 0, -47, 0.62), 16), BLUE)
        + disc(0, 0, 46, GOLD, 1.6, COBALT)
        + disc(0, 0, 41.5, WHITE, 1.2, COBALT)
        + flat(around(shifted(LEAF, 0, -22, 1.05), 8, 22.5), ORANGE)
        + flat(around(shifted(PETAL, 0, -6, 1.95), 8), COBALT)
        + flat(around(shifted(PETAL, 0, -17, 1.05), 8), BLUE_LIGHT)
        + flat(around(shifted(PETAL, 0, -24, 0.48), 8), WHITE)
        + shape(scalloped(8, 11, 5), GOLD, 1.2, WHITE)
        + disc(0, 0, 5.5, ORANGE, 1.2, COBALT)
    )
    fan = "".join(turned(shifted(PETAL, 0, -5, 1.25), angle) for angle in (-76, -38, 0, 38, 76))
    veins = "".join(turned(shifted(PETAL, 0, -14, 0.55), angle) for angle in (-76, -38, 0, 38, 76))
    bloom = flat(fan, WHITE) + flat(veins, BLUE) + disc(0, 0, 7, GOLD, 1.4, COBALT) + disc(0, 0, 3, ORANGE, 0)
    daisy = flat(around(shifted(PETAL, 0, -2, 0.66), 8), GOLD) + disc(0, 0, 3.6, WHITE, 1.2, COBALT)
    quarter = (
        _vine("M2 -66C22 -72 42 -84 44 -104", 4, 0.75, WHITE, BLUE_LIGHT, PETAL)
        + _vine("M70 -28C72 -46 68 -62 62 -76", 4, 0.5, WHITE, BLUE_LIGHT, PETAL)
        + place(daisy, 62, -117)
        + dots([(26, -122), (34, -126), (68, -97), (46, -60)], 2.2, ORANGE)
    )
    tooth = "M-5 0C-5 7.5 5 7.5 5 0Z"
    border = _border(tooth, 14)
    art = _quarters(quarter) + _halves(line("M0 -62L0 -96", 2, WHITE) + place(bloom, 0, -101) + flat(border, WHITE))
    art += _halves(flat(shifted(star(4, 8, 3), 71, 0), GOLD))
    return panel(9, 7, COBALT) + panel(14, 3, "none", 1.4, WHITE) + place(art + plate, 100, 155)


def _serrated(width: float, height: float, teeth: int) -> str:
    """A diamond with the saw-toothed edge of Saltillo weaving."""
    side: list[Point] = []
    for i in range(teeth):
        side += [
            (width * i / teeth, height * (i / teeth - 1)),
            (width * (i + 1.25) / teeth, height * ((i + 0.55) / teeth - 1)),
        ]
    right = [*side, (width, 0.0), *((x, -y) for x, y in reversed(side))]
    return polygon([*right, *((-x, y) for x, y in reversed(right))])


def sarape() -> str:
    """A Saltillo blanket: shaded stripes round a serrated diamond."""
    warm = [RED_DARK, RED, ORANGE, GOLD, GOLD_LIGHT]
    greens = ["#0f4a34", GREEN_DARK, GREEN, GREEN_LIGHT]
    blues = [BLUE_DARK, BLUE, TEAL, BLUE_LIGHT]
    pinks = [ROSA_DARK, ROSA, "#f58ab4"]
    stripes = [
        (RED, 9.0),
        (NIGHT, 3.0),
        *((colour, 3.0) for colour in greens),
        (WHITE, 2.0),
        (NIGHT, 14.0),
        (WHITE, 2.0),
    ]
    stripes += [*((colour, 3.4) for colour in reversed(warm)), (NIGHT, 3.0), *((colour, 3.2) for colour in blues)]
    stripes += [(WHITE, 2.0), *((colour, 3.4) for colour in reversed(pinks)), (NIGHT, 3.0), (GOLD, 2.0), (RED, 30.0)]
    stripes += [(NIGHT, 2.5), *((colour, 3.0) for colour in warm)]
    art, y = "", 141.0
    for colour, height in stripes:
        # Each stripe reaches its twin and is painted over by the next, so no hairline shows between them.
        art += flat(f"M-88 {-y}L88 {-y}L88 {y}L-88 {y}Z", colour)
        y -= height
    art += _halves(
        flat(_row("M0 -5.5L6.5 0L0 5.5L-6.5 0Z", 11, 15, -108), WHITE)
        + flat(_row("M0 -2.5L3 0L0 2.5L-3 0Z", 11, 15, -108), RED)
        + flat(_row("M-3.5 0L0 6L3.5 0Z", 25, 7, -141), GOLD_LIGHT)
    )
    layers = [
        (NIGHT, 1.0),
        (WHITE, 0.9),
        (TEAL, 0.8),
        (BLUE_DARK, 0.68),
        (GOLD, 0.55),
        (ORANGE, 0.44),
        (ROSA, 0.34),
        (NIGHT, 0.22),
    ]
    art += "".join(flat(_serrated(66 * size, 84 * size, max(3, round(10 * size))), colour) for colour, size in layers)
    art += flat("M0 -9L6.5 0L0 9L-6.5 0Z", WHITE)
    return place(art, 100, 155) + panel(11.8, 4.5, "none", 5.6, NIGHT)


def rosa() -> str:
    """Papel picado in Mexican pink, with doves round a rose."""
    blush = "#ffc2dc"
    rose = (
        flat(scalloped(20, 48, 6), CREAM)
        + flat(around(shifted(LEAF, 0, -42, 0.45), 20), ROSA)
        + disc(0, 0, 40, ROSA_DARK, 0)
    )
    for i, (lobes, radius, bulge) in enumerate(((8, 28, 13), (8, 20, 11), (6, 13, 9), (4, 7, 7))):
        rose += place(shape(scalloped(lobes, radius, bulge), ROSA, 1.6, CREAM), turn=i % 2 * 180 / lobes)
    rose += disc(0, 0, 4.2, GOLD, 0)
    dove = (
        flat(
            "M9 -93L14 -96C15 -102 24 -103 26 -95Q27 -90 32 -88C30 -102 40 -114 56 -118Q56 -112 51 -109Q55 -108 57 -109"
            "Q56 -103 50 -101Q53 -99 55 -100Q53 -94 47 -93Q48 -88 44 -84L64 -84Q64 -80 59 -79Q63 -77 64 -74"
            "Q60 -72 56 -73"
            "Q58 -70 57 -67Q48 -69 43 -74C30 -68 14 -76 15 -91Z",
            CREAM,
        )
        + disc(19.5, -96, 1.3, ROSA_DARK, 0)
        + line("M36 -88Q38 -100 47 -108M40 -88Q43 -94 47 -97M24 -84Q30 -78 39 -80M47 -79L55 -77", 1.2, ROSA)
    )
    daisy = flat(around(shifted(PETAL, 0, -3, 0.5), 6), CREAM) + disc(0, 0, 2.2, GOLD, 0)
    quarter = (
        dove
        + _vine("M68 -8C70 -26 64 -42 54 -52", 4, 0.6, CREAM, blush)
        + _vine("M4 -62C12 -62 22 -60 30 -56", 2, 0.45, blush, blush)
        + _vine("M12 -120C18 -122 24 -122 30 -120", 2, 0.5, CREAM, blush)
        + place(daisy, 67, -122, 0.72)
        + dots([(69, -100), (71, -90), (70, -62)], 1.8, GOLD)
    )
    heart = symmetric("M0 -5C2 -11 9 -10 9 -4C9 1 3 4 0 9")
    hole = "M0 -3.4L3.4 0L0 3.4L-3.4 0Z"
    border = _border(hole, 15)
    art = _quarters(quarter) + _halves(
        flat(border, CREAM) + place(flat(heart, GOLD), 0, -108, 0.9) + place(daisy, 0, -78, 0.85)
    )
    art += _halves(disc(68, 0, 3, GOLD, 0))
    return panel(9, 7, ROSA_DARK) + panel(21, 4, ROSA, 1.2, CREAM) + place(art + rose, 100, 155)


def backs() -> dict[str, str]:
    return {draw.__name__: document(draw()) for draw in (talavera, sarape, rosa)}
