"""Small things to find on the map. Each stands, or floats, on the origin."""

from tools.art.deck.geometry import around, paired, scalloped, star
from tools.art.deck.svg import beads, disc, dots, flat, line, place, shaded, shape
from tools.art.props.shapes import box, ellipse
from tools.art.props.svg import dashes, shade

from .palette import BRICK, DESERT, INDIGO, MAIZE, PAPER, PEN, SURF, WOOD

GREY = "#a79a92"


def compass() -> str:
    """Radius 46. The red point is north."""
    art = disc(0, 0, 33, PAPER) + dashes(ellipse(0, 0, 29.5, 29.5), 3.4, BRICK, 5.8, 5.8) + disc(0, 0, 26, "none", 0.6)
    art += place(shape(star(4, 32, 8), MAIZE, 0.7) + shade(around("M0 0L0 -32L5.7 -5.7Z", 4), 0.2), turn=45)
    art += shaded(star(4, 46, 10), PAPER, flat(around("M0 0L0 -46L7.1 -7.1Z", 4), INDIGO))
    art += shape("M0 0L-7.1 -7.1L0 -46L7.1 -7.1Z", BRICK) + shade("M0 0L0 -46L7.1 -7.1Z", 0.25)
    return art + shape(scalloped(8, 5, 2.6), MAIZE, 0.7) + disc(0, 0, 2.2, BRICK, 0)


def sun() -> str:
    """Radius 30."""
    return (
        shape(around("M-4 -16Q-4 -23 0 -30Q1 -22 4 -16Z", 10), MAIZE, 0.7)
        + shape(around("M-3.4 -16L0 -25L3.4 -16Z", 10, 18), BRICK, 0.6)
        + disc(0, 0, 17, "#f8d670")
        + dots([(-9.5, 4), (9.5, 4)], 3, DESERT)
        + line(paired("M3.5 -3Q6.5 0 9.5 -3M3 -7.5Q6.5 -10 10.5 -7") + "M0 -2L-1.6 3.4L1 3.6", 0.9)
        + line("M-5 7.5Q0 12 5 7.5", 1.3, BRICK)
    )


def steamer() -> str:
    return (
        line("M4 -28Q10 -35 18 -32Q24 -30 30 -34", 2.6, PAPER)
        + line("M-17 -10L-17 -27L-27 -12M20 -9L20 -22", 0.7)
        + shape("M-1 -16L0 -26L6 -26L6 -16Z", BRICK)
        + shape(box(-12, -17, 15, -8), PAPER)
        + beads("M-8 -13L13 -13", 2, 4.6, INDIGO)
        + shaded("M-29 -12Q0 -7 27 -10L23 0L-22 0Z", INDIGO, flat("M-23.7 -3L24.2 -3L23 0L-22 0Z", BRICK))
        + line("M-28 2Q-21 -2 -14 2Q-7 -2 0 2Q7 -2 14 2Q21 -2 30 2", 1.4, PAPER)
    )


def fish() -> str:
    body = "M-11 0Q-2 -9 7 -1L13 -5L11.5 0L13 5L7 1Q-2 8 -11 0Z"
    return shape(body, MAIZE, 0.7) + line("M-4 -3Q-2 0 -4 3M1 -2.6Q3 0 1 2.4", 0.8, BRICK) + disc(-7, -0.6, 0.8, PEN, 0)


def canoe() -> str:
    """A lake fisherman with his butterfly net."""
    nets = paired("M2 -9C8 -28 30 -26 27 -16C24 -10 12 -9 2 -9Z")
    mesh = paired("M2 -9L22 -23M2 -9L27 -17M10 -19L13 -10M16 -23L21 -12")
    return (
        shape(nets, PAPER, 0.6)
        + line(mesh, 0.4)
        + shape("M-4 -3L-3 -12L3 -12L4 -3Z", BRICK, 0.6)
        + disc(0, -14, 2.4, WOOD, 0.6)
        + shape("M-6 -15L-2 -16.6Q0 -22 2 -16.6L6 -15Z", MAIZE, 0.6)
        + shape("M-20 -6Q0 -2 20 -6L15 1L-14 1Z", WOOD, 0.7)
        + line("M-16 4L16 4", 1, SURF)
    )


def cottage(wall: str) -> str:
    return (
        shaded(box(-11, -12, 11, 0), wall, shade(box(5, -12, 11, 0), 0.12), width=0.7)
        + shape("M-14 -11L-9 -19L9 -19L14 -11Z", BRICK, 0.7)
        + line("M-5 -18L-7 -12M0 -18L0 -12M5 -18L7 -12", 0.6, DESERT)
        + flat("M-7 0L-7 -6Q-4.5 -10 -2 -6L-2 0Z" + box(2, -8, 6, -4), INDIGO)
    )


def burro() -> str:
    """Loaded with flowers, and walking to the left."""
    body = (
        "M-19 -15L-14 -23L-15 -31L-12 -24L-9 -30L-9.6 -22L-5 -17L9 -17Q13 -16 13 -10L13 0L10.4 0L8.6 -8"
        "L6 0L3.6 0L5 -8L-3 -8L-2 0L-4.6 0L-6 -7L-9 0L-11.4 0L-8.6 -10L-11.6 -15.4L-17 -12.4Z"
    )
    return (
        line("M12 -15Q17 -13 16 -6", 1.2)
        + shape(body, GREY, 0.7)
        + disc(-13.6, -19, 0.7, PEN, 0)
        + dots([(-1.6, -22), (6, -22), (2.2, -24.4)], 3, MAIZE, 0.5)
        + shape(box(-4, -17.6, 8.6, -9.6), BRICK, 0.6)
        + shape("M-4 -21L8.6 -21L7 -12.6L-2.4 -12.6Z", PAPER, 0.6)
        + line("M-3 -18L7.6 -18M-2.6 -15.4L7 -15.4", 0.5)
    )


def bird(body: str, wing: str) -> str:
    """Long-tailed, as on an amate painting, and flying to the left."""
    tail = "M7 1Q18 -6 29 -2Q18 0 9 3Q20 1 28 7Q16 7 6 4Z"
    return (
        shape(tail, wing, 0.6)
        + shape("M-13 -5L-19 -2.6L-13 -1.6Z", MAIZE, 0.5)
        + shape("M-14 -4C-12 -10 -6 -7 -4 -3Q4 -2 10 2Q0 9 -8 4Q-12 1 -14 -4Z", body, 0.7)
        + shape("M-4 0Q-4 -13 9 -18Q9 -14 6.6 -12L9 -11L5.6 -7L7.6 -6Q4 1 -4 0Z", wing, 0.6)
        + beads("M-1 -3Q0 -9 5 -13", 1.2, 2.8, PAPER)
        + disc(-10.4, -4, 0.9, PAPER, 0)
    )


def butterfly() -> str:
    wings = paired("M0 0C2 -9 11 -8 7 -1Q8 6 2 4Z")
    return shape(wings, "#ee9440", 0.7) + line("M0 -3L0 4", 1.2)


def cloud() -> str:
    puff = "M-24 0C-30 -6 -21 -12 -15 -8C-15 -19 1 -20 4 -11C10 -16 19 -12 17 -6C25 -9 30 -2 24 0Z"
    return shape(puff, "#fffaf0", 0.6) + line("M-15 -8Q-12 -6 -12 -3M4 -11Q5 -8 3 -6", 0.6)
