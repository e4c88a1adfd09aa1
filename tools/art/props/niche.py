"""A punched-tin nicho with a lamplit opening. It is drawn about x = 0."""

from tools.art.deck.geometry import Point, polar, scalloped, scattered, symmetric
from tools.art.deck.palette import CREAM, GOLD, RED, ROSA, SLATE
from tools.art.deck.svg import flat, line, mirrored, place, shape
from tools.art.ornaments.svg import COBALT

from .palette import LEAF_LIGHT
from .shapes import DROP, Pose, arc, box, copies, joined, put, spots
from .svg import dashes, document

TIN = "#d9dad4"
TIN_DARK = "#a3a6a8"
# The arch is half an ellipse that springs from y = SPRING.
SPRING, RISE, HALF_WIDTH, SILL = 92, 62, 110, 262


def _side(out: float) -> str:
    """The right edge of the opening, moved outward."""
    return arc(0, SPRING, HALF_WIDTH + out, RISE + out, 0, 90) + f"L{HALF_WIDTH + out} {SILL}"


def _strip(inner: float, outer: float) -> str:
    """A band down the right side, between two distances from the edge of the opening."""
    back = f"M{HALF_WIDTH + inner} {SILL}" + arc(0, SPRING, HALF_WIDTH + inner, RISE + inner, 90, 0)
    return joined(_side(outer), back)


def _on_arch(out: float, angle: float) -> Point:
    x, y = polar(1, angle)
    return x * (HALF_WIDTH + out), SPRING + y * (RISE + out)


def _frill() -> str:
    """Tin scallops, embossed like shells. They are larger over the arch, where there is room."""
    shells: list[Pose] = [(119.5, y, 1, 90) for y in range(253, 100, -18)]
    for angle, size, turn in (
        (87, 1, 86),
        (73, 1.15, 64),
        (59.5, 1.35, 46),
        (46, 1.5, 33),
        (33, 1.6, 22),
        (20, 1.7, 13),
    ):
        shells.append((*_on_arch(9.5, angle), size, turn))
    shell = "M-9 2C-10 -13 10 -13 9 2Z"
    ribs = "".join(put("M0 0L-1 -6.4L0 -7.6L1 -6.4Z", 0, 0, 1, angle) for angle in (-48, 0, 48))
    punches = "".join(put("M0 -5.4L0.8 -6.3L0 -7.2L-0.8 -6.3Z", 0, 0, 1, angle) for angle in (-24, 24))
    return (
        shape(copies(shell, shells), TIN, 0.9)
        + flat(copies(ribs, shells), TIN_DARK)
        + flat(copies(punches, shells), SLATE)
    )


def _painted_band() -> str:
    poses: list[Pose] = [
        (*_on_arch(6.4, angle), 1, turn) for angle, turn in ((20, 102), (37, 114), (57, 132), (82, 166))
    ]
    poses += [(116.4, y, 1, 0) for y in range(114, 250, 33)]
    flowers = [(x, y) for x, y, _, _ in poses]
    sprigs = "M0 -5Q-4 -9 0 -14Q4 -9 0 -5ZM0 5Q4 9 0 14Q-4 9 0 5Z"
    return (
        shape(_strip(0, 12), COBALT, 1)
        + line(_side(1.4), 1.4, GOLD)
        + flat(copies(sprigs, poses), LEAF_LIGHT)
        + flat(scattered(scalloped(5, 2.6, 2.8), flowers), "#f46fa8")
        + flat(spots(flowers, 1.4), GOLD)
    )


def _crest() -> str:
    rays = "".join(shape(put(DROP, 0, 25, 2.35, angle), GOLD, 0.9) for angle in (-78, 78, -52, 52, -26, 26, 0))
    heart = symmetric("M0 16C3 10 10 12 9 18C8.4 23 3 25.5 0 29.5")
    return rays + shape(heart, RED, 1) + line("M-6 17.5Q-6 15 -3.6 15", 1.2, CREAM)


def _sill() -> str:
    return (
        shape(box(-124, 268, 124, 278.6), TIN)
        + dashes("M-119.5 274L120 274", 1.6, SLATE, 1.6, 3.35)
        + shape(box(-129, SILL + 0.5, 129, 269.5), ROSA)
        + line("M-126 264.6L126 264.6", 1, "#f58ab8")
    )


def niche() -> str:
    light = flat(symmetric(_side(-6)), "#fcd787") + mirrored(flat(_strip(-7, 1), "#f0b055"))
    return document(260, 280, place(light + mirrored(_frill() + _painted_band()) + _crest() + _sill(), 130))
