"""A market: an awning, piñatas, strings of chiles and crates of fruit."""

from random import Random

from tools.art.deck.geometry import paired, polygon, scalloped, scattered, shifted, symmetric, turned
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape
from tools.art.props.palette import CLAY, CLAY_DARK, CLAY_LIGHT, LEAF_DARK, LEAF_LIGHT, LEAF_MID, SEPIA, STRAW_DARK
from tools.art.props.shapes import Pose, arc, band, box, copies, ellipse, put, ring
from tools.art.props.svg import dashes, rod, shade

from .parts import (
    CHILE,
    FLOOR,
    LIME,
    LINEN,
    PAPERS,
    PINK,
    TANGERINE,
    TURQUOISE,
    VIOLET,
    WOOD,
    WOOD_DARK,
    WOOD_LIGHT,
    YELLOW,
    blade,
    block,
    cobbles,
    discs,
    on_floor,
    on_wall,
    stripe,
)

POD = "M0 0C3.4 0 3.2 7 1.6 10.5Q0.6 13 -1.6 14.5Q-0.8 11 -1.8 7C-2.8 3 -2.4 0 0 0Z"
POD_GLEAM = "M0.2 1.6Q2 4 1 8.6Q0.2 5 0.2 1.6Z"
# Each fruit's shadow, skin and gleam.
ORANGES = ("#b5521a", "#f08c28", "#ffc070")
LIMES = ("#3f7a2c", "#8dbd48", "#cfe68c")
TOMATOES = ("#8f1c1c", "#d93b2e", "#f58f78")
GUAVAS = ("#b98a1c", "#f2cb48", "#fcec9f")
PLUMS = ("#43204f", "#7d3f8c", "#bb8ac9")
CRATE = 46


def awning() -> str:
    width, step = 52, 13
    flap = "M0 8L13 8L13 14C13 21.5 0 21.5 0 14Z"
    art = shade(scattered(flap, [(x, 4.5) for x in range(-step, width + step, step)]), 0.16)
    for i in range(-1, width // step + 1):
        lit, unlit = ("#d23c34", "#a82a28") if i % 2 else (LINEN, "#d8c29c")
        art += block(i * step, -2, (i + 1) * step + 1, 9, unlit) + shape(shifted(flap, i * step, 0), lit, 0.4)
    return on_wall(width, 26, art + stripe(width, 7.2, 8.8, "#7d201e"))


def arcade() -> str:
    """Tone on tone, so that what hangs before it stands out."""
    opening = "M-44 84L-44 54C-44 12 44 12 44 54L44 84Z"
    art = (
        line(opening, 11, "#f7c3b8")
        + dashes("M-47 54C-47 8 47 8 47 54", 5, "#e39a96", 0.6, 7.4)
        + flat(opening, "#d77f88")
        + flat("M-39 84L-39 57C-39 20 44 19 44 57L44 84Z", "#e29196")
        + flat(paired(box(42, 52, 58, 56)), "#fad3c6")
        + flat(paired(box(44, 56, 58, 57.2)), "#d77f88")
    )
    return on_wall(110, 82, place(art, 55))


def _heap(fruit: tuple[str, str, str], radius: float, rows: tuple[int, ...]) -> str:
    """It stands on the origin."""
    shadow, skin, gleam = fruit
    art = ""
    for row, count in reversed(list(enumerate(rows))):
        centres = [((i - (count - 1) / 2) * radius * 1.9, -row * radius * 1.35) for i in range(count)]
        art += discs(centres, radius + 0.25, shadow)
        art += discs([(x - radius * 0.1, y - radius * 0.14) for x, y in centres], radius * 0.86, skin)
        art += discs([(x - radius * 0.35, y - radius * 0.42) for x, y in centres], radius * 0.22, gleam)
    return art


def _crate(label: str) -> str:
    """The middle of its top edge is the origin."""
    half = CRATE / 2 - 1
    return (
        block(-half, 0, half, 21, WOOD_DARK)
        + shape("".join(box(-half, y, half, y + 5.6) for y in (0, 7.6, 15.2)), "#d6a566", 0.4)
        + shape(paired(box(half - 4, 0, half, 21)), WOOD_LIGHT, 0.4)
        + oval(0, 8, 8, 4.6, LINEN, 0.4)
        + disc(-0.6, 8.2, 2.7, label, 0)
        + flat(blade((0.4, 6), (5, 6), 2), LEAF_MID)
    )


def stall() -> str:
    fruits = [(ORANGES, 4), (LIMES, 3.3), (TOMATOES, 4), (GUAVAS, 3.3), (PLUMS, 4)]
    width = CRATE * len(fruits)
    art = stripe(width, 18, 42, WOOD_DARK) + stripe(width, 40, 78, "#27508f")
    art += flat("".join(box(x, 42, x + 5.75, 78) for x in (i * 11.5 + 3 for i in range(width * 2 // 23))), "#3665a8")
    flounce = scattered("M0 0L11.5 0C11.5 9 0 9 0 0Z", [(i * 11.5, 43) for i in range(width * 2 // 23)])
    art += flat(flounce, YELLOW) + stripe(width, 39, 43.5, WOOD) + stripe(width, 74, 80, "#1b2c52")
    for i, (fruit, radius) in enumerate(fruits):
        rows = (5, 4, 3) if radius == 4 else (6, 5, 4, 3)
        art += place(place(_heap(fruit, radius, rows), 0, -1.5) + _crate(fruit[1]), (i + 0.5) * CRATE, 18)
    return on_wall(width, 78, art)


def _ristra(x: float, length: int, dark: str, light: str) -> str:
    chance = Random(length)
    art = line(f"M{x} 0L{x} {length - 14}", 1, STRAW_DARK)
    for y in range(length - 15, 12, -7):
        spread = 22 if y == length - 15 else 42
        behind: list[Pose] = [(x, y, 0.95, side * spread + chance.uniform(-8, 8)) for side in (-1, 1)]
        front: list[Pose] = [(x + side, y, 0.95, chance.uniform(-9, 9) - side * spread / 3) for side in (-1, 1)]
        art += flat(copies(POD, behind), dark) + flat(copies(POD, [(u, v, 1.1, turn) for u, v, _, turn in front]), dark)
        art += flat(copies(POD, front), light) + flat(copies(POD_GLEAM, front), "#f6b08c")
    return art + shape(shifted("M0 0L-5 -4L-4.4 2ZM0 0L5 -4L4.4 2Z", x, 15), YELLOW, 0.4)


def _garlic(x: float, length: int) -> str:
    bulb = symmetric("M0 -6Q1 -3 3 -2C6 0.5 4.4 4.4 0 4.4")
    art = rod(f"M{x} 0L{x} {length}", 1, STRAW_DARK)
    for i, y in enumerate(range(length, 18, -6)):
        side = (-1) ** i
        cloves = put("M-0.5 -2Q-3 1 -1.2 4M0.5 -2Q3 1 1.2 4", x + 2.8 * side, y, 1, -20 * side)
        art += shape(put(bulb, x + 2.8 * side, y, 1, -20 * side), LINEN, 0.4) + line(cloves, 0.4, "#b98fa0")
    return art


def chiles() -> str:
    art = _ristra(13, 66, "#6e1218", CHILE) + _garlic(33, 48) + _ristra(53, 58, "#1d4f2a", "#4f9c3f")
    return on_wall(95, 70, art + _ristra(78, 50, "#8f3410", TANGERINE))


def _tassel(x: float, y: float, colour: str) -> str:
    return line(shifted("M0 0Q-2.4 3 -2.2 8M0 0Q0.5 4 0 9.5M0 0Q2.4 3 2.4 7.5", x, y), 0.9, colour)


def star_pinata() -> str:
    art = line("M0 -46L0 0", 0.7)
    points = 7
    for i, (x, y) in enumerate(ring(points, 26, 180 / points)):
        colour, turn = (TURQUOISE, YELLOW, VIOLET, LIME, TANGERINE, TURQUOISE, YELLOW)[i], (i + 0.5) * 360 / points
        art += shape(turned("M-5.4 -10L0 -26L5.4 -10Z", turn), colour)
        art += line(turned("M-3.2 -15.5L3.2 -15.5M-1.8 -19.5L1.8 -19.5", turn), 1, LINEN)
        art += _tassel(x, y, "#b81c6c") if y < 20 else place(_tassel(0, 0, "#b81c6c"), x, y, 0.5)
    for radius, colour in ((12, "#c9246f"), (9, YELLOW), (6.2, TURQUOISE), (3, LINEN)):
        art += shape(scalloped(round(radius * 1.3) + 4, radius, 1.6), colour, 0.35)
    return on_wall(62, 75, place(art, 31, 42.5))


def donkey_pinata() -> str:
    def frills(left: float, right: float, top: float, colours: tuple[str, ...]) -> str:
        """Rows of cut paper, each lapping over the one below."""
        teeth = round((right - left) / 2.2)
        art = ""
        for row, colour in reversed(list(enumerate(colours))):
            y = top + 4 * row
            hem = [(right - (right - left) * i / (2 * teeth), y + 4 + 1.3 * (i % 2)) for i in range(2 * teeth + 1)]
            art += shape(polygon([(left, y), (right, y), *hem]), colour, 0.3)
        return art

    legs = "".join(frills(x, x + 7, 55, (VIOLET, YELLOW, "#4a2c3a")) for x in (15, 36))
    ears = shape(blade((18, 31), (16, 18.5), 4) + blade((20, 31), (25, 19.5), 4), VIOLET, 0.4)
    head = shape("M22 29L13 29L5 33Q3 38 6 40L22 40Z", YELLOW) + shape("M9 31L5 33Q3 38 6 40L9.5 40Z", LINEN, 0.4)
    face = disc(14.5, 33, 1.9, LINEN, 0.3) + discs([(14.1, 33), (6.4, 35.4)], 0.9, SEPIA)
    art = (
        line("M30 0L30 44", 0.7)
        + legs
        + line("M43 45Q49 44 48.5 56M43 45Q51 43 51 53M43 45Q47 47 46 55", 1.1, "#b81c6c")
        + frills(14, 44, 44, (TURQUOISE, TANGERINE, LIME))
        + frills(14, 23, 36, (LIME, "#c9246f"))
        + ears
        + head
        + face
        + shape("M26 43.5L38 43.5L38 49C38 54 26 54 26 49Z", "#c9246f")
        + disc(32, 48, 1.9, YELLOW, 0)
    )
    return on_wall(54, 70, art)


def cazuelas() -> str:
    """Glazed clay dishes on one cord."""

    def dish(radius: float) -> str:
        return (
            rod(paired(ellipse(radius + 0.5, 0, 2.2, 2.8)), 1.1, CLAY_DARK)
            + disc(0, 0, radius, CLAY_LIGHT)
            + disc(0, 0, radius - 1.8, CLAY_DARK, 0)
            + discs(ring(14, radius - 3.4), 0.65, LINEN)
            + disc(0, 0, radius - 5, CLAY, 0)
            + flat(scalloped(6, radius * 0.22, radius * 0.2), LINEN)
            + disc(0, 0, 1.2, LEAF_MID, 0)
        )

    return on_wall(36, 66, place(line("M0 0L0 40", 0.7) + place(dish(9), 0, 31) + place(dish(12.5), 0, 51), 18))


def bag() -> str:
    """A plaid market bag."""
    body = "M-14 38L14 38L12 62L-12 62Z"
    plaid = "".join(line(f"M{x} 38.8L{x * 0.86:.1f} 61.2", 2.2, PAPERS[i]) for i, x in enumerate((-9, -3, 3, 9)))
    plaid += line("M-12.6 45L12.6 45M-12 55L12 55", 1.4, LINEN)
    greens = "".join(blade((3, 42), tip, 4.5) for tip in ((6, 26), (12, 27), (16, 32)))
    art = line("M0 0L0 25", 0.7) + shape(greens, LEAF_MID, 0.4) + disc(-6, 37, 4.2, ORANGES[1])
    art += shaded(body, "#27508f", plaid) + rod("M-7 40C-7 20 7 20 7 40", 1.1, YELLOW)
    return on_wall(36, 64, place(art, 18))


def lilies() -> str:
    """Callas in a basket."""
    heads = [(-4, -126), (-30, -116), (24, -120), (-42, -90), (43, -94), (-14, -98), (14, -94), (-26, -72), (28, -70)]
    spathe = "M0 13C-3 6 -12 2 -11 -6C-10 -13 -2 -12 4 -19C5 -13 12 -11 11 -4C10 3 3 6 0 13Z"
    calla = shape(spathe, "#f7efd9") + flat("M-7 -4Q0 2 7 -5Q5 2 0 6Q-5 2 -7 -4Z", "#d5d3a4")
    calla += line("M0 1L0.6 -7", 2.6, YELLOW)
    leaves = "".join(blade((x * 0.2, -44), (x, y), 15) for x, y in ((-56, -66), (56, -68), (-20, -108), (30, -106)))
    art = oval(0, -46, 34, 8, WOOD_DARK) + shape(leaves, LEAF_DARK, 0.5)
    art += line("".join(f"M{x * 0.3:.1f} -42Q{x * 0.5:.1f} {y + 24} {x} {y}" for x, y in heads), 2.6, LEAF_LIGHT)
    art += "".join(place(calla, x, y, 1.1, x * 0.7) for x, y in heads)
    weave = "".join(
        dashes(arc(0, y, 29 - y / 7 - 3, 8, *((95, 265) if i % 2 else (265, 103))), 4, STRAW_DARK, 5, 5)
        for i, y in enumerate(range(-38, -3, 6))
    )
    art += shaded(band(-46, 34, -2, 26, 0.25), "#e3bd78", weave, line(arc(0, -23, 29, 8, 95, 265), 4, PINK))
    return on_floor(art + rod(arc(0, -46, 34, 8.5, 88, 272), 4, "#d6a566"))


def melons() -> str:
    """A crate of watermelons, with a pineapple."""
    stripes = "M-23 0Q0 -22 23 0M-23 0Q0 -7 23 0M-23 0Q0 8 23 0M-23 0Q0 22 23 0"
    melon = oval(0, 0, 24, 17, "#6fae52") + line(stripes, 2.8, LEAF_DARK)
    piece = (
        shape(arc(0, 0, 24, 24, 90, 270) + "Z", LEAF_MID)
        + flat(arc(0, 0, 21.5, 21.5, 90, 270) + "Z", LINEN)
        + flat(arc(0, 0, 19, 19, 90, 270) + "Z", "#e2464a")
        + flat(scattered(ellipse(0, 0, 1, 1.7), [(-12, 5), (-7, 11), (0, 13), (7, 11), (12, 5), (0, 5)]), SEPIA)
    )
    crown = "".join(blade((0, -18), (x, -54 + abs(x) * 1.1), 5) for x in (-19, 19, -12, 12, -5, 5))
    grid = [(x + y % 2 * 4, y) for y in range(-14, 18, 7) for x in (-12, -4, 4, 12)]
    eyes = [(x, y) for x, y in grid if abs(x) + abs(y) < 22]
    pineapple = shape(crown, LEAF_MID, 0.5) + oval(0, 0, 17, 23, "#e0a030")
    pineapple += flat(scattered("M0 -3L3.2 0L0 3L-3.2 0Z", eyes), "#a8641c")
    art = place(pineapple, 18, -82) + place(melon, -22, -54, turn=-12) + place(melon, 23, -48, turn=8)
    return on_floor(art + place(piece, -22, -86, turn=-18) + place(_crate(TOMATOES[1]), 0, -42, 2.1))


def files() -> dict[str, str]:
    return {
        "arcade": arcade(),
        "stall": stall(),
        "awning": awning(),
        "cobbles": on_wall(*FLOOR, cobbles("#6f6058", ("#9a897b", "#a89686", "#8f7f74", "#a38a78"))),
        "chiles": chiles(),
        "star": star_pinata(),
        "donkey": donkey_pinata(),
        "cazuelas": cazuelas(),
        "bag": bag(),
        "lilies": lilies(),
        "melons": melons(),
    }
