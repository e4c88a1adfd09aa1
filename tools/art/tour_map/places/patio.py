"""Home: an ochre house with a tiled arch. It is drawn about x = 0."""

from random import Random

from tools.art.deck.geometry import Point, paired, scalloped, scattered, star, symmetric
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import (
    BLUE,
    BLUE_DARK,
    BLUE_LIGHT,
    BROWN,
    BROWN_DARK,
    CREAM,
    GOLD,
    GREEN,
    GREEN_LIGHT,
    RED,
    ROSA,
    ROSA_DARK,
    SAND,
)
from tools.art.deck.svg import beads, disc, dots, flat, line, mirrored, oval, place, shaded, shape
from tools.art.portraits.curves import curly, spaced
from tools.art.props.palette import CLAY, CLAY_DARK, CLAY_LIGHT, LAMP, LAMP_LIGHT, LEAF_DARK, LEAF_LIGHT, LEAF_MID
from tools.art.props.shapes import arc, box, put
from tools.art.props.svg import dashes, shade
from tools.art.tour_map.palm import palm

from .parts import doorway, ground, tiled_roof, vignette

OCHRE = "#efa832"
OCHRE_LIGHT = "#f9c653"
DADO = "#b8402a"
PINK = "#f56fb0"


def _wing() -> str:
    window = (
        shape(box(36, 60, 55, 84), BLUE)
        + shape(box(39, 63, 52, 84), LAMP, 0.6)
        + line("M42.2 63L42.2 84M45.5 63L45.5 84M48.8 63L48.8 84M39 68L52 68M39 79L52 79", 0.6)
        + shape(box(34, 83, 57, 86), CREAM, 0.7)
    )
    wall = shaded(box(26, 48, 66, 99), OCHRE, flat(box(26, 89, 66, 99), DADO), shade(box(26, 48, 31, 99), 0.16))
    return wall + window + tiled_roof(22, 70, 39, 51)


def _courtyard() -> str:
    """The fountain, seen through the arch."""
    return (
        shape(doorway(0, 49, 101, 15), LAMP_LIGHT)
        + flat(curly("M-15 78Q0 68 15 78", 5) + "L15 92L-15 92Z", LEAF_LIGHT)
        + flat(box(-15, 89, 15, 101), CLAY_LIGHT)
        + line(paired("M0 77C1 63 9 67 9 86M0 77Q2 69 4.5 76"), 1.2, BLUE)
        + shape(symmetric("M0 77L6.5 77Q6 81 1.5 82L2 89L0 89"), CREAM, 0.6)
        + oval(0, 88, 11, 2.2, BLUE_LIGHT, 0.6)
        + shape("M-11 88Q0 92 11 88L10 95Q0 98.5 -10 95Z", CREAM, 0.6)
        + beads("M-7.5 92.4Q0 94.6 8.5 92.2", 2, 3.7, BLUE)
        + shade("M-15 101L-15 64C-15 44 15 44 15 64C12 50 -11.5 49 -11.5 66L-11.5 101Z", 0.25)
    )


def _portal() -> str:
    gable = "M0 13C8 13 11 17 12 22L16 22C16 29 22 32 28 32"
    tiles = "M-19 101L-19 64" + arc(0, 64, 19, 19, -90, 90).replace("M", "L") + "L19 101"
    return (
        shaded(symmetric(gable + "L28 101L0 101"), OCHRE_LIGHT, flat(box(-28, 90, 28, 101), DADO))
        + line(paired(gable), 4.4)
        + line(paired(gable), 2.8, CREAM)
        + dots([(-26, 27.5), (26, 27.5), (0, 8.5)], 2.8, BLUE, 0.8)
        + place(shape(scalloped(4, 4.4, 4), BLUE, 0.7) + flat(star(8, 4.2, 2), CREAM) + disc(0, 0, 1.3, GOLD, 0), 0, 29)
        + _courtyard()
        + shape(doorway(0, 41, 101, 23) + "M-15 101L15 101L15 64C15 44 -15 44 -15 64Z", BLUE_DARK)
        + dashes(tiles, 5.6, CREAM, 5.6, 1.45)
        + dashes("M-19 99.6" + tiles.removeprefix("M-19 101"), 2.8, BLUE, 2.8, 4.25)
        + shape(box(-26, 100, 26, 103.5), SAND, 0.8)
    )


def _bougainvillea(sprays: list[tuple[str, int]], seed: int) -> str:
    """Each spray is a curve and the number of blossoms along it."""
    chance = Random(seed)
    points: list[Point] = []
    for curve, count in sprays:
        points += [(x + chance.uniform(-2, 2), y + chance.uniform(-2, 2)) for x, y in spaced(curve, count)]
    leaves = "".join(put(LEAF, x, y, 0.55, chance.uniform(0, 360)) for x, y in points)
    art = shape(leaves, LEAF_MID, 0.5) + flat(scattered(scalloped(5, 3, 2.2), points), ROSA_DARK)
    for i, (x, y) in enumerate(points):
        art += shape(put(scalloped(3, 1.6, 4), x, y, 1, i * 47), (ROSA, PINK, ROSA)[i % 3], 0.4, ROSA_DARK)
    return art + dots(points, 0.6, CREAM)


def _geranium() -> str:
    return (
        shape(put(scalloped(7, 5, 2.6), 0, -12), LEAF_DARK, 0.7)
        + dots([(-3.6, -13), (0.4, -16.4), (3.6, -12.4)], 2.2, RED, 0.5)
        + shape(symmetric("M0 -8.5L5.5 -8.5L5 -6.5Q6 -2 3 0L0 0"), CLAY, 0.8)
        + beads("M-3 -4.4L4 -4.4", 1.2, 2.9, CREAM)
    )


def patio() -> str:
    path = flat("M70 100L100 100L110 113.2Q85 114.8 60 113.2Z", CLAY_LIGHT)
    flags = line("M66 107L104 107M78 103L75 113.5M92 103L95 113.5M85 103L85 114", 0.5, CLAY_DARK)
    left = [("M14 48Q20 28 50 31", 9), ("M18 50Q30 36 55 39", 8), ("M17 52Q12 62 15 76", 6), ("M26 48Q27 54 25 62", 4)]
    right = [("M132 42Q150 36 156 50", 6), ("M146 47Q155 54 153 68", 5)]
    art = (
        ground(LEAF_LIGHT, LEAF_DARK, path, flags)
        + place(palm(GREEN, GREEN_LIGHT, BROWN), 128, 67, 0.98)
        + place(mirrored(_wing()) + _portal(), 85)
        + line("M21 100C15 90 25 82 19 66", 2.2, BROWN_DARK)
        + _bougainvillea(left, seed=4)
        + _bougainvillea(right, seed=2)
        + "".join(place(_geranium(), x, y, size) for x, y, size in ((51, 108, 1), (119, 108, 1), (147, 105, 0.8)))
    )
    return vignette(art)
