"""The fair: a Ferris wheel, a striped tent and fireworks."""

from tools.art.deck.geometry import around, polygon, star
from tools.art.deck.palette import (
    BLUE,
    BLUE_DARK,
    BROWN_DARK,
    CREAM,
    GOLD,
    GOLD_LIGHT,
    GREEN,
    ORANGE,
    RED,
    ROSA,
    TEAL,
    WHITE,
)
from tools.art.deck.svg import beads, cord, disc, flat, line, place, shape
from tools.art.props.palette import LAMP, LEAF_DARK, LEAF_LIGHT
from tools.art.props.shapes import box, ellipse, put, ring
from tools.art.props.svg import shade

from .parts import ground, vignette

RADIUS = 39
CARS = (ROSA, GOLD, TEAL, ORANGE, BLUE)


def _car(colour: str) -> str:
    """Hangs from the origin."""
    return (
        shape(box(-4.4, 1, 4.4, 7), LAMP, 0.6)
        + line("M0 1L0 7", 0.6)
        + shape("M-6 2C-5 -4 5 -4 6 2Z", colour, 0.8)
        + shape("M-6 6L6 6C6 13 -6 13 -6 6Z", colour, 0.8)
    )


def _wheel() -> str:
    """About its axle."""
    rim = ellipse(0, 0, RADIUS, RADIUS)
    return (
        line(around(f"M0 0L0 -{RADIUS}", 10), 1.4, BLUE_DARK)
        + line(star(10, RADIUS, 24), 0.8, BLUE_DARK)
        + cord(ellipse(0, 0, 23, 23), 1.6, GOLD, 0.6)
        + cord(rim, 3, RED, 1.1)
        + beads(rim, 1.6, 4, GOLD_LIGHT)
        + cord("M-20 52L0 0L20 52M-13 34L13 34", 3, BLUE, 1)
        + shape(star(10, 10, 6), GOLD)
        + disc(0, 0, 3.6, ROSA)
    )


def _tent() -> str:
    """Stands on the origin."""
    walls = roof = ""
    for i in range(9):
        left, right = -36 + 8 * i, -28 + 8 * i
        ink = WHITE if i % 2 else RED
        walls += flat(polygon([(left * 0.88, -26), (right * 0.88, -26), (right * 0.94, 0), (left * 0.94, 0)]), ink)
        roof += flat(f"M0 -55Q{left * 0.35:.1f} -37 {left} -28L{right} -28Q{right * 0.35:.1f} -37 0 -55Z", ink)
        roof += shape(put("M0 0L8 0L8 2C8 7 0 7 0 2Z", left, -28), BLUE if i % 2 else GOLD, 0.7)
    return (
        walls
        + shade(box(-32, -26, 32, -19))
        + line("M-31.7 -26L-33.8 0L33.8 0L31.7 -26")
        + shape("M-11 0L0 -23L11 0Z", BROWN_DARK)
        + flat("M-6 0L0 -14L6 0Z", LAMP)
        + shape("M0 -23Q-4 -10 -11 -7L-11 0L-14 0L-13 -9ZM0 -23Q4 -10 11 -7L11 0L14 0L13 -9Z", GOLD, 0.7)
        + roof
        + line("M-36 -28Q-12.6 -37 0 -55Q12.6 -37 36 -28")
        + shape("M-0.3 -55L-0.3 -66Q6 -67 13 -63Q6 -62 0.3 -59.5L0.3 -55Z", GREEN, 0.7)
        + disc(0, -55, 2, GOLD, 0.7)
    )


def _firework(outer: str, inner: str) -> str:
    """Radius 21."""
    streak = "M0 -5L1.5 -15.5Q0 -18.5 -1.5 -15.5Z"
    return (
        shape(around(streak, 12), outer, 0.4)
        + line(around("M0 -8L0 -15", 12, 15), 1, inner)
        + shape(around(put(star(4, 2.8, 1), 0, -19), 12, 15), inner, 0.4)
        + shape(star(6, 4, 1.6), CREAM, 0.5)
    )


def feria() -> str:
    cars = "".join(place(_car(CARS[i % 5]), 53 + x, 49 + y) for i, (x, y) in enumerate(ring(10, RADIUS)))
    sparks = "".join(put(star(4, 4, 1.3), x, y) for x, y in ((9, 13), (93, 9), (162, 62), (139, 6)))
    sky = (
        beads("M100 70Q102 52 110 42M146 70Q134 50 144 35", 1.4, 3, ORANGE)
        + place(_firework(ROSA, ORANGE), 116, 22, 0.9)
        + place(_firework(BLUE, TEAL), 152, 21, 0.7)
        + place(_firework(RED, GOLD), 153, 48, 0.55)
        + shape(sparks, GOLD, 0.5)
    )
    lawn = ground(LEAF_LIGHT, LEAF_DARK)
    booth = shape(box(27, 100, 79, 105), CREAM) + beads("M31 102.5L77 102.5", 2, 5.4, ROSA)
    # The wheel is open work, so it goes over the lawn and its heavy line rather than into them.
    fair = place(_wheel(), 53, 49) + cars + booth
    tent = place(_tent(), 124, 106)
    return vignette(lawn + cars + tent, behind=sky, above=fair + tent)
