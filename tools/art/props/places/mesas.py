"""The high desert at sunset, from under a ramada."""

from random import Random

from tools.art.deck.geometry import Point, polar, polygon, scalloped, scattered, shifted
from tools.art.deck.svg import disc, flat, line, oval, place, shaded, shape
from tools.art.props.shapes import Pose, along, box, copies, put
from tools.art.props.svg import faint, rod, shade

from .parts import (
    FLOOR,
    LINEN,
    PINK,
    WOOD,
    WOOD_DARK,
    WOOD_LIGHT,
    YELLOW,
    blade,
    discs,
    ground,
    halo,
    on_floor,
    on_wall,
    strewn,
    stripe,
)

ROCK = "#b04c30"
ROCK_LIT = "#dd7a44"
ROCK_SHADE = "#7a3434"
PLAIN = "#9c4a38"
WOOL_RED = "#a82a26"
WOOL_BLACK = "#2e2426"
WOOL_GREY = "#9a8f86"
STREAK = "M-40 0Q-24 -3.4 -10 -2.6Q2 -6 16 -2.6Q30 -2.6 44 0Q4 2 -40 0Z"
TUFT = "M-1 0L-5 -4L-1.4 -2L-2 -6.4L0 -2.4L2 -7L1.6 -2L5.4 -4.4L1.4 0Z"


def _table_land(left: float, right: float, top: float) -> str:
    """A far mesa: a cliff on a slope of rubble."""
    cliff = top + 6
    west = [(left - 20, 70), (left - 2, cliff), (left, top + 1), (left + 6, top)]
    east = [(right - 9, top), (right - 8, top + 1.6), (right, top + 2), (right + 1, cliff), (right + 20, 70)]
    return polygon(west + east)


def horizon() -> str:
    width = 560
    high: list[Pose] = [(70, 27, 1.2, 0), (250, 22, 1, 0), (420, 29, 1.4, 0)]
    low: list[Pose] = [(130, 40, 0.8, 0), (310, 37, 1.1, 0), (505, 43, 0.8, 0)]
    art = faint(flat(copies(STREAK, high), "#f7a58c"), 0.7) + faint(flat(copies(STREAK, low), "#ffd9a0"), 0.7)
    far = ((24, 96, 52), (148, 170, 50), (210, 310, 55), (380, 430, 51), (480, 536, 56))
    near = ((90, 128, 58), (300, 326, 53), (430, 490, 59))
    art += flat("".join(_table_land(*mesa) for mesa in far), "#cf7f78")
    art += flat("".join(_table_land(*mesa) for mesa in near), "#a85f68")
    art += stripe(width, 67, 80, "#b85f48") + stripe(width, 70.5, 80, PLAIN)
    return on_wall(width, 78, art + flat(scattered(TUFT, strewn(Random(1), 26, 4, 70, width - 4, 73), 0.4), "#5f4a38"))


def _rock(cliff: str, lit: str, cracks: str, half: float, shoulder: float) -> str:
    """A cliff that stands 18 above y = 0, on a slope that runs from `shoulder` out to `half`."""
    steps = [(half, 0), (shoulder + 9, -9), (shoulder, -19)]
    slope = polygon([*steps, *((-x, y) for x, y in reversed(steps))])
    sunny = polygon([*steps, (shoulder * 0.4, -19), (shoulder * 0.9, 0)])
    strata = f"M{-shoulder - 4} -13.6L{shoulder + 3} -13.6M{-shoulder - 12} -7L{shoulder + 11} -7"
    art = flat(cliff, ROCK) + flat(lit, ROCK_LIT) + flat(cracks, ROCK_SHADE)
    return art + flat(slope, PLAIN) + flat(sunny, "#c4643c") + line(strata, 0.7, ROCK_SHADE)


def _cracks(*tops: Point) -> str:
    return "".join(polygon([(x, y), (x + 1.2, y + 6), (x + 1.4, -18), (x - 1.4, -18)]) for x, y in tops)


def butte() -> str:
    cliff = "M-20 -18L-19 -42L-15 -45L-14 -48L4 -48L6 -45L10 -44L12 -25L15 -24L15.6 -44L18.6 -45L20 -18Z"
    lit = "M2 -48L4 -48L6 -45L10 -44L12 -25L12 -18L4 -18L5 -34ZM17.4 -44.4L18.6 -45L20 -18L17 -18Z"
    cracks = _cracks((-11, -44), (-5, -38), (0, -45)) + "M-20 -18L-19 -42L-15 -45L-16 -18Z"
    return on_wall(88, 50, place(_rock(cliff, lit, cracks, 43, 21), 44, 50))


def sunset() -> str:
    """The sun goes down behind a long mesa."""
    sun = halo(18, -27, 25, "#ffe6a0", 0.16) + disc(18, -27, 11.5, "#ffe9a8", 0)
    cliff = "M-25 -18L-24 -33L-19 -35L2 -35L4 -32L10 -31L11 -22L23 -21L24 -18Z"
    lit = "M0 -35L2 -35L4 -32L10 -31L11 -22L23 -21L24 -18L5 -18Z"
    return on_wall(90, 54, place(sun + _rock(cliff, lit, _cracks((-21, -33), (-13, -30), (-5, -33)), 44, 25), 45, 54))


def spires() -> str:
    cliff = "M-14 -18L-13 -44L-9 -46L-7 -26L-3 -25L-2 -37L1 -38L3 -25L6 -26L7 -49L11 -50L14 -18Z"
    lit = "M-10.6 -45L-9 -46L-7 -26L-7 -18L-10 -18ZM0 -37.6L1 -38L3 -25L3 -18L0 -18ZM9.6 -49.6L11 -50L14 -18L10 -18Z"
    return on_wall(72, 52, place(_rock(cliff, lit, _cracks((-5, -25), (5, -25)), 35, 15), 36, 52))


def terraces() -> str:
    cliff = "M-24 -18L-23 -28L-14 -29L-12 -38L6 -39L8 -36L14 -35L15 -27L22 -26L24 -18Z"
    lit = "M3 -38.8L6 -39L8 -36L14 -35L15 -27L22 -26L24 -18L8 -18Z"
    cracks = _cracks((-20, -28), (-9, -37), (-2, -34), (15, -27))
    return on_wall(88, 42, place(_rock(cliff, lit, cracks, 43, 25), 44, 42))


def beams() -> str:
    """The ends of the rafters, on a peeled log."""
    width = 96
    art = stripe(width, -2, 8, "#3a2418") + stripe(width, 6, 13, WOOD_DARK) + stripe(width, 6.6, 11.4, WOOD)
    art += line("M6 8.4L34 8M44 10L70 9.6M74 8L90 8.4", 0.5, WOOD_LIGHT)
    art += flat("".join(box(x + 0.4, -2, x + 3.4, 5) for x in range(0, width, 4)), "#74502e")
    end = disc(0, 0, 5, WOOD_LIGHT) + disc(0, 0, 3, "none", 0.4, WOOD) + line("M0 0L3 -3.4", 0.5, WOOD_DARK)
    return on_wall(width, 14, art + "".join(place(end, x, 4) for x in (24, 72)))


def _stepped(half: float, steps: int, rise: float) -> str:
    """A diamond as a loom makes it."""
    run = half / steps
    side = [(run * (i + 1), rise * min(0, i + j - steps + 0.5)) for i in range(steps) for j in (0, 1)]
    right = [*side, *((x, -y) for x, y in reversed(side))]
    return polygon([*right, *((-x, y) for x, y in reversed(right))])


def weaving() -> str:
    """A band of plain stripes and stepped diamonds, along an adobe parapet."""
    width = 48
    art = stripe(width, 1, 68, "#c98a58") + stripe(width, 1, 2.4, "#e8b27c") + shade(box(-2, 30, width + 2, 34))
    for inset, colour in ((0, WOOL_BLACK), (1.6, LINEN), (2.8, WOOL_GREY), (4.2, WOOL_RED)):
        art += stripe(width, 3.6 + inset, 31.4 - inset, colour)
    for half, steps, colour in ((17.5, 5, WOOL_BLACK), (14, 4, LINEN), (7, 2, WOOL_BLACK), (3.5, 1, "#e0a048")):
        art += flat(shifted(_stepped(half, steps, 2), width / 2, 17.5), colour)
    art += flat(scattered(box(-2.6, 0, 2.6, 1.6), [(x, y) for x in (0, width) for y in (11.7, 16.7, 21.7)]), "#e0a048")
    bricks = "M-2 42L50 42M-2 51L50 51"
    bricks += scattered("M0 0L0 9", [(12, 33), (36, 33), (0, 42), (24, 42), (48, 42), (12, 51), (36, 51)])
    return on_wall(width, 66, art + line(bricks, 0.6, "#ad7044") + stripe(width, 60, 68, "#8f5634"))


def sand() -> str:
    chance = Random(9)
    width, height = FLOOR
    drifts = [(32 + i * 53 % 136, 4 + i * 6.6) for i in range(15)]
    art = ground("#cf9560") + flat(scattered("M-30 0Q-10 -4 6 -1Q18 1 30 -1Q16 3 4 1Q-10 -1 -30 0Z", drifts), "#b87c4c")
    pebbles = strewn(chance, 16, 3, 3, width - 3, height - 3)
    art += discs([(x + 0.4, y + 0.5) for x, y in pebbles], 1.2, "#96603c") + discs(pebbles, 1, "#e3b682")
    return on_wall(width, height, art + flat(scattered(TUFT, strewn(chance, 5, 8, 9, width - 8, height)), "#8a8450"))


def boughs() -> str:
    """The ramada's brace, and the juniper that roofs it."""
    chance = Random(3)
    art = rod("M-4 58Q22 34 50 6", 6, WOOD) + line("M-2 54.4Q22 32 44 10", 1.1, WOOD_LIGHT)
    art += rod("M35 16L40 21M37 14L42 19", 1, "#e6cb8f")
    sprig = "".join(blade((0, -y), (side * 4.4, -y - 5), 1.9) for y in (0, 3, 6) for side in (-1, 1))
    sprig += blade((0, 0), (0, -15), 2)
    twigs = ("M0 2C26 0 56 2 80 8", "M0 4C16 6 32 12 42 16", "M0 4C8 12 12 22 12 32", "M0 4C10 10 20 14 26 24")
    for colour in ("#25432f", "#3f6644", "#6b8f5a"):
        poses: list[Pose] = [
            (*along(twig, chance.uniform(i, i + 1) / 7), chance.uniform(0.7, 1), chance.uniform(95, 200))
            for twig in twigs
            for i in range(7)
        ]
        art += flat(copies(sprig, poses), colour)
    return on_wall(96, 64, art + discs([along(twig, t) for twig in twigs for t in (0.4, 0.7, 0.76)], 1.1, "#a9c0dc"))


def _stones() -> str:
    left = shape("M-48 2L-44 -9L-32 -13L-22 -4L-24 5Z", ROCK) + flat("M-43 -8.6L-32 -12L-26 -7Z", ROCK_LIT)
    return left + shape("M22 6L26 -3L38 -5L45 4Z", ROCK) + flat("M26.6 -2.6L37.6 -4.2L40 -1Z", ROCK_LIT)


def yucca() -> str:
    art = ""
    for reach, count, colour in ((60, 17, "#35604a"), (52, 14, "#5a8a5e"), (38, 11, "#94b67c")):
        tips = [polar(reach, -92 + 184 * i / (count - 1)) for i in range(count)]
        leaves = "".join(blade((x * 0.06, -4), (x * 0.88, y * 1.2 - 8), 5) for x, y in tips)
        art += shape(leaves, colour, 0.5, "#24483f")
    bell = "M0 0C-6 1 -6 8 -3.4 11L-1.6 8.6L0 12L1.6 8.6L3.4 11C6 8 6 1 0 0Z"
    blooms = ""
    for row, y in enumerate(range(-86, -150, -10)):
        spread = 11 - row * 1.3
        blooms += shape("".join(put(bell, side * spread, y, 1 - row * 0.06, -side * 24) for side in (-1, 1)), "#e3d5a8")
        blooms += shape(put(bell, 0, y - 3, 1 - row * 0.06), "#faf0d4")
    return on_floor(rod("M0 -40L0 -144", 2.2, "#8a8450") + art + blooms + _stones())


def cactus() -> str:
    """A prickly pear in flower."""
    outline = "M0 0C-9 -3 -19 -18 -17 -31C-14 -48 14 -48 17 -31C19 -18 9 -3 0 0Z"
    spines = discs([(0, -36), (-9, -30), (9, -30), (0, -24), (-8, -18), (8, -18), (0, -11)], 1, LINEN)

    def pad(colour: str) -> str:
        return shaded(outline, colour, shade("M0 0C9 -3 19 -18 17 -31Q16 -38 10 -41Q17 -18 0 0Z", 0.16), spines)

    bloom = shape(scalloped(7, 4.6, 3.4), YELLOW, 0.6) + disc(0, 0, 2.2, "#d9602a", 0)
    back: list[Pose] = [(-2, -76, 0.85, -14), (22, -46, 0.85, 28), (-24, -42, 0.85, -34), (2, -38, 1, -4)]
    front: list[Pose] = [(-10, 2, 1.15, -22), (8, 3, 1.25, 16)]
    art = "".join(oval(x, y, 3.6, 5.4, PINK) for x, y in ((-19, -112), (-2, -115), (47, -76), (-51, -68)))
    art += "".join(place(pad("#4f8558"), *pose) for pose in back) + "".join(
        place(pad("#74a566"), *pose) for pose in front
    )
    return on_floor(art + place(bloom, 34, -80) + place(bloom, -38, -75) + place(bloom, -11, -115) + _stones())


def files() -> dict[str, str]:
    drawings = (horizon, weaving, beams, sand, boughs, butte, sunset, spires, terraces, yucca, cactus)
    return {draw.__name__: draw() for draw in drawings}
