"""The backs, each drawn about the middle of the card and the same after a half turn."""

from .card import document
from .geometry import Point, around, polar, polygon, scalloped, scattered, shifted, star, symmetric, turned
from .ornament import LEAF, PETAL, foliage
from .palette import (
    BLACK,
    BLUE,
    BLUE_DARK,
    BLUE_LIGHT,
    CREAM,
    GOLD,
    GOLD_DARK,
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
from .svg import beads, disc, dots, flat, line, mirrored, panel, place, shape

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


def _blossom(colour: str, lit: str) -> str:
    """Three papery bracts round three tiny true flowers. Radius 15."""
    bract = "M0 0C-12 -3 -8 -11 0 -15C8 -11 12 -3 0 0Z"
    return (
        shape(around(bract, 3), colour, 0.8, "#6d0c42")
        + flat(around("M0 0C-12 -3 -8 -11 0 -15Q-2 -8 0 0Z", 3), lit)
        + dots([polar(3, angle) for angle in (0, 120, 240)], 1.4, CREAM)
    )


def bugambilia() -> str:
    """Bougainvillea on a trellis, round a wreath of it."""
    ground, lath = "#0f4034", "#1c5a47"
    deep, bright, coral = _blossom("#b3186c", "#d92c86"), _blossom("#ea4a9b", "#fb86bf"), _blossom(ORANGE, "#fba04c")
    trellis = flat(scattered(star(2, 9, 9), [(20 * i, 20 * j) for i in range(-3, 4) for j in range(-5, 6)]), lath)
    leaves = _vine("M66 -122C48 -128 30 -126 12 -120", 4, 0.8, GREEN_LIGHT, GREEN)
    leaves += _vine("M66 -118C70 -96 70 -70 66 -44", 5, 0.8, GREEN, GREEN_LIGHT)
    leaves += _vine("M48 -102C42 -94 36 -86 30 -78", 1, 0.9, GREEN_LIGHT, GREEN)
    behind = place(deep, 42, -122, 0.85, 20) + place(deep, 67, -95, 0.85, 50) + place(deep, 46, -99, 0.85, 100)
    corner = leaves + behind + place(bright, 62, -117, 1.2, 45) + place(bright, 66, -70, 0.7, 70)
    ends = place(flat(around(shifted(LEAF, 0, -4, 0.85), 3, 60), GREEN_LIGHT) + coral, 0, -93)
    wreath = (
        flat(around(shifted(LEAF, 0, -47, 1.15), 12, 15), GREEN_LIGHT)
        + flat(around(shifted(LEAF, 0, -48, 0.9), 12), GREEN)
        + disc(0, 0, 50, ground, 0)
        + shape(scalloped(16, 26, 3), CREAM, 1.4, GOLD)
        + flat(around(shifted(LEAF, 0, -8, 0.95), 6, 30), GREEN)
        + shape(around(shifted(LEAF, 0, 0, 1.35), 6), ROSA, 0.8, ROSA_DARK)
        + line(around("M0 -6L0 -17", 6), 0.8, "#fb86bf")
        + disc(0, 0, 4, GOLD, 1, CREAM)
    )
    garland = "".join(place(art, *polar(43, turn), 1, turn) for art, turn in ((deep, 30), (deep, 90), (deep, 150)))
    garland += "".join(place(bright, *polar(44, turn), 1.1, turn) for turn in (0, 60, 120))
    art = trellis + _quarters(corner) + wreath + _halves(garland + ends + flat(_border(star(2, 3, 3), 14), "#fb86bf"))
    return panel(9, 7, ground) + panel(19, 3, "none", 1, GOLD) + place(art, 100, 155)


def _monarch() -> str:
    """Its wings are spread, 120 from tip to tip."""
    fore = "M2 -6C12 -26 36 -42 56 -40C66 -38 54 -22 51 -12Q49 -2 42 1L2 2Z"
    hind = "M2 0L40 -1C50 10 42 30 28 36C14 42 4 24 2 0Z"
    fore_cells = (
        "M6 -7Q15 -22 31 -29L32 -19Q18 -14 6 -7ZM10 -7Q22 -14 34 -17L46 -19L44 -13Q26 -12 10 -7Z"
        "M7 -4.4Q26 -10 44 -11L42.6 -6.6Q24 -6 7 -4.4ZM6 -2.6L42 -4.8Q41 -2 38 -1.6L6 -1Z"
    )
    tip_cells = "M35 -30L43 -33L41 -27L35.4 -26ZM36 -23L45 -26L47 -22L36 -19.6Z"
    hind_cells = (
        "M8 3L37 2.6Q40 6 39.6 10Q24 5 8 3ZM7 4.6Q20 7 26 11L21 17Q12 12 7 4.6Z"
        "M28 9.6L39 12.4Q38.6 16 37 19L27.6 13ZM26 14.4L36 21Q34 25 31 27L23 18Z"
        "M21 19.4L29 28.4Q26 31 22 31L16 16.6ZM5.6 7Q9 12 14 16L19.6 31Q9 27 5.6 7Z"
    )
    wing = (
        shape(hind + fore, BLACK, 1.2, BLACK)
        + flat(hind_cells + tip_cells, "#fba028")
        + flat(fore_cells, ORANGE)
        + beads("M56 -37C59 -33 48 -18 46 -4", 2, 4.2, WHITE)
        + beads("M42 5C44 16 37 29 27 33.4Q22 35.4 17 33", 1.9, 4.1, WHITE)
        + dots([(48, -35), (51, -31), (46.6, -30)], 1.5, WHITE)
        + line("M1 -15Q4 -28 12 -33", 1.1, BLACK)
        + disc(12, -33, 1.4, BLACK, 0)
    )
    body = symmetric("M0 -17C4 -17 4 -12 2.6 -10C6 -4 4 2 3 5Q4 18 0 25")
    return mirrored(wing) + flat(body, BLACK) + dots([(-1.4, -8), (1.4, -8), (0, -3)], 0.8, WHITE)


def mariposa() -> str:
    """Monarchs come to a marigold."""
    sky, pale, deep = "#35aebc", "#7fd3d2", "#0d6470"
    marigold = flat(around(shifted(LEAF, 0, -17, 0.85), 8, 22.5), GREEN_DARK)
    for lobes, radius, colour in ((14, 18, ORANGE), (12, 13, "#fba028"), (8, 8, GOLD), (6, 3.4, GOLD_LIGHT)):
        marigold += shape(scalloped(lobes, radius, 4.4), colour, 0.8, "#b4480f")
    sprigs = _vine("M74 -30C76 -44 74 -56 68 -66", 4, 0.5, deep, CREAM)
    sprigs += _vine("M4 -126C24 -122 44 -130 64 -126", 6, 0.45, deep, CREAM)
    sprigs += dots([(73, -128), (74, -116)], 2, GOLD_LIGHT)
    monarch = _monarch()
    glow = flat(scalloped(20, 52, 5), pale)
    art = glow + _halves(place(flat(scalloped(20, 46, 5), pale), 0, -70)) + _quarters(sprigs) + marigold
    border = flat(_border(star(2, 3, 3), 14), GOLD)
    art += _halves(place(monarch, 0, -73, 1.12) + place(monarch, 55, 0, 0.46, -90) + border)
    return panel(9, 7, deep) + panel(19, 4, sky, 1.2, CREAM) + place(art, 100, 155)


def oro() -> str:
    """The champion's: a sun, crowns and laurel in gold leaf."""
    ground, damask = "#2b0f2e", "#47194a"
    rays = flat(around("M0 0L-5 -76L5 -76Z", 24), damask)
    sun = (
        flat(around("M-5 -34C-9 -44 3 -46 0 -58C9 -47 2 -43 5 -34Z", 12, 15), GOLD_DARK)
        + flat(around("M-6 -34L0 -66L6 -34Z", 12), GOLD)
        + flat(around("M-6 -34L0 -66L0 -34Z", 12), GOLD_LIGHT)
        + disc(0, 0, 37, GOLD, 1.4, ground)
        + dots([polar(32.6, 15 * i) for i in range(24)], 1.6, ground)
        + disc(0, 0, 28, ground, 1.2, GOLD_LIGHT)
        + flat(around(shifted(LEAF, 0, -14, 0.7), 8, 22.5), GOLD_DARK)
        + shape(around(shifted(PETAL, 0, -4, 1.25), 8), GOLD, 0.8, ground)
        + flat(around(shifted(PETAL, 0, -11, 0.62), 8), GOLD_LIGHT)
        + disc(0, 0, 7.4, GOLD_LIGHT, 1, ground)
        + disc(0, 0, 4.4, RED, 0)
    )
    tips: list[Point] = [(-23, -19), (-12, -23), (0, -28), (12, -23), (23, -19)]
    crown = (
        flat(symmetric("M0 -26Q2 -12 6.6 -10Q10 -13 12 -21Q12 -10 16 -8Q20 -11 23 -17L17 3L0 3"), GOLD)
        + dots(tips, 2.5, GOLD_LIGHT)
        + shape("M-18 2Q0 -1 18 2L17 9Q0 6 -17 9Z", GOLD_LIGHT, 1, ground)
        + dots([(-11, 4.6), (0, 4), (11, 4.6)], 1.6, RED)
        + flat(shifted(star(2, 4, 2.6), 0, -7), RED)
    )
    scroll = "M76 -96C76 -112 58 -108 58 -117C58 -123 66 -123 66 -118M44 -131C58 -131 60 -126 58 -117"
    quarter = (
        _vine("M3 -74C24 -74 42 -88 40 -110", 5, 0.72, GOLD_LIGHT, GOLD)
        + _vine("M71 -22C74 -42 70 -58 62 -72", 5, 0.55, GOLD, GOLD_DARK)
        + line(scroll, 1.5, GOLD)
        + flat(shifted(star(4, 7, 2.2), 72, -127) + shifted(star(4, 4.4, 1.4), 46, -64), GOLD_LIGHT)
    )
    border = flat(_border(star(2, 2.8, 2.8), 14.5), GOLD_LIGHT)
    art = rays + _quarters(quarter) + _halves(place(crown, 0, -100) + border + disc(73, 0, 2.6, GOLD, 0)) + sun
    frame = panel(9, 7, ground, 1.6, GOLD_DARK) + panel(19.5, 2, "none", 1.4, GOLD)
    return frame + place(art, 100, 155)


def backs() -> dict[str, str]:
    return {draw.__name__: document(draw()) for draw in (talavera, sarape, rosa, bugambilia, mariposa, oro)}
