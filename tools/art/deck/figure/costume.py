"""Trimmings and footwear that several figures wear."""

from collections.abc import Iterable

from ..geometry import Point, around, scalloped, scattered, star, warp
from ..palette import GOLD, INK, RED, SHADE, WHITE
from ..svg import beads, cord, disc, flat, line, shaded, shape

SPRIG = around("M0 -0.8Q-2.2 -2.8 0 -4.8Q2.2 -2.8 0 -0.8Z", 4)
STAR = star(4, 4, 1.4)


def ermine(path: str, tails: list[Point]) -> str:
    return shape(path, WHITE) + flat(scattered("M0 -3Q2.3 1 1.3 3L0 2L-1.3 3Q-2.3 1 0 -3Z", tails), INK)


def brocade(points: Iterable[Point], colour: str, motif: str = SPRIG) -> str:
    return flat(scattered(motif, points), colour)


def braid(path: str, width: float = 5, colour: str = GOLD, studs: str = RED) -> str:
    return cord(path, width, colour, 0.9) + beads(path, width * 0.45, width * 1.1, studs)


def hem(path: str, border: str, studs: str, colour: str = GOLD) -> str:
    """A border with square ends: `path` is its outline and `border` the line of studs along it."""
    return shape(path, colour, 1.1) + beads(border, 2.8, 5.8, studs)


def ruff() -> str:
    """In the coordinates of a head."""

    def squash(x: float, y: float) -> Point:
        return x, 22.5 + y * 0.42

    pleats = around("M0 -8L0 -14.5", 14, 180 / 14)
    return shape(warp(scalloped(14, 15, 3.5), squash), WHITE, 1) + line(warp(pleats, squash), 0.6)


def medal() -> str:
    return shape(scalloped(8, 4.6, 2.4), GOLD, 0.9) + disc(0, 0, 2.4, RED, 0.7)


def shoe(colour: str) -> str:
    """Toe to the right, ankle at the origin, sole at y = 11."""
    last = "M-4.5 -2Q0 2 4.5 -2C7 3 13 5 19 8.5Q20 11 15 11.3Q6 11.5 1 10Q-3 11.5 -6 10Q-7 4 -4.5 -2Z"
    return shape(last, colour) + line("M2 2.5L6 3.5", 2, GOLD)


def boot(colour: str, cuff: str) -> str:
    """Like the shoe, with a leg 36 high."""
    leg = (
        "M-8 -30C-9.5 -18 -4.5 -10 -5 -1Q-7 5 -6 11.5L0 11.5L1 10Q8 12 16 11.3Q21 10 18 7.5C12 5 7 3 5 -2"
        "C4.5 -10 7 -20 7.5 -30Z"
    )
    shadow = "M-8 -30C-9.5 -18 -4.5 -10 -5 -1Q-7 5 -6 11.5L-2 11.5Q-1 -10 -3.5 -30Z"
    return (
        shaded(leg, colour, flat(shadow, SHADE[colour]))
        + line("M0 -4L4.5 -5M1 0L5 -1", 0.7)
        + shape("M-9.5 -37Q0 -34 9.5 -37L10 -27Q4 -27 1 -23Q-3 -27 -10.5 -26Z", cuff)
    )
