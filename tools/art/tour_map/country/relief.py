"""High ground. Each height stands on the origin, open along its foot so that it grows out of the land."""

from tools.art.deck.geometry import scalloped, symmetric
from tools.art.deck.svg import flat, line, shape
from tools.art.portraits.curves import stripes
from tools.art.props.shapes import put
from tools.art.props.svg import shade

from .palette import DESERT, PAPER, ROCK, SLOPE

SNOW = "#fffaf0"


def volcano() -> str:
    """160 wide and 84 high."""
    flanks = "M-80 0C-48 -18 -26 -52 -12 -84Q0 -80 12 -84C26 -52 48 -18 80 0"
    snow = symmetric("M0 -82Q6 -82 12 -84Q19 -68 28 -53L18 -59L16 -47L7 -58L0 -44")
    gullies = "M-22 -42Q-30 -24 -44 -10M-8 -38Q-10 -20 -18 -4M26 -40Q34 -22 46 -10"
    return (
        flat(flanks + "Q0 14 -80 0Z", SLOPE)
        + line(gullies, 1.6, "#c0aecb")
        + flat(snow, SNOW)
        + shade("M12 -84C26 -52 48 -18 80 0Q50 5 22 6L12 -22L15 -34L5 -60L4 -82Z", 0.16)
        + line(flanks, 1)
    )


def plume() -> str:
    puffs = ((34, -24, 1), (19, -21, 1.15), (7, -13, 0.8), (1, -4, 0.5))
    return "".join(shape(put(scalloped(6, 7, 3.6), x, y, size, x), SNOW, 0.6) for x, y, size in puffs)


def peak(colour: str) -> str:
    """84 wide and 46 high."""
    ridge = "M-42 0Q-28 -12 -20 -28L-14 -26L-2 -46Q8 -34 14 -24L20 -27Q28 -10 42 0"
    return (
        flat(ridge + "Q0 7 -42 0Z", colour)
        + shade("M-2 -46Q8 -34 14 -24L20 -27Q28 -10 42 0L10 3L1 -12L4 -22L-3 -32Z", 0.16)
        + line("M-8 -28L-13 -16M-22 -18L-27 -9M-7 -15L-10 -6", 1, PAPER)
        + line(ridge, 0.9)
    )


def butte() -> str:
    """60 wide and 34 high."""
    outline = "M-30 0L-18 -13L-16 -31L-12 -34L10 -34L14 -30L16 -13L30 0"
    return (
        flat(outline + "Q0 5 -30 0Z", ROCK)
        + flat(stripes(outline + "L-30 0Z", 0, 9, 1.6, 5), DESERT)
        + shade("M5 -34L10 -34L14 -30L16 -13L30 0L12 2L6 -13Z", 0.16)
        + line(outline, 0.8)
    )
