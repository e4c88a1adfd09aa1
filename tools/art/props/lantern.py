"""A lit wrought-iron lantern that hangs from a wall bracket. It is drawn about x = 0."""

from tools.art.deck.geometry import paired, symmetric
from tools.art.deck.palette import ORANGE, WHITE
from tools.art.deck.svg import disc, flat, line, oval, place, shape

from .palette import IRON, IRON_LIGHT, LAMP, LAMP_DARK, LAMP_LIGHT
from .shapes import box, spots
from .svg import faint, scenery


def _bracket() -> str:
    plate = symmetric("M0 1.5Q1.5 4.5 4 6Q2.5 10 4 14Q1.5 15.5 0 18")
    curls = paired("M3 11C7 13 14 12 14 7C14 3 8.5 3 8.5 6.5C8.5 8.5 11 8.5 11 7")
    return (
        line(curls, 1.2, IRON)
        + flat(plate, IRON)
        + disc(0, 9, 1.2, IRON_LIGHT, 0)
        + disc(0, 18, 2.6, "none", 1.2, IRON)
    )


def _glass() -> str:
    flame = symmetric("M0 44C1.5 48 3.6 50.5 3.6 53.5C3.6 56 2 57.5 0 57.5")
    return (
        flat("M-16 38L16 38L11 69L-11 69Z", LAMP_DARK)
        + flat("M-9 38L9 38L6.4 69L-6.4 69Z", LAMP)
        + oval(0, 53, 7, 11, LAMP_LIGHT, 0)
        + shape(box(-2.3, 58.5, 2.3, 69), WHITE, 0.5, LAMP_DARK)
        + flat(flame, ORANGE)
        + oval(0, 54.3, 1.7, 2.7, LAMP_LIGHT, 0)
        + line(paired("M16 38L11 69M9 38L6.4 69"), 1.4, IRON)
        + line("M-9 44Q-7 39.5 0 39Q7 39.5 9 44", 0.9, IRON)
    )


def lantern() -> str:
    glow = faint("".join(oval(0, 53, 24.5 - 2 * i, 33 - 2.8 * i, LAMP_LIGHT, 0) for i in range(6)), 0.08)
    roof = symmetric("M0 20L3 20.5L4 24C7 30 12 33 18 35L19.5 33.5L18.5 39L0 39")
    foot = symmetric("M0 68L13 68L13 71.5C7 72.5 3 75 1.5 79L2.8 81.5L0 87")
    holes = spots([(0, 26.5), (-3, 30), (3, 30), (0, 33), (-7, 33), (7, 33)], 0.85)
    iron = flat(roof + foot, IRON) + line("M-16.5 36.3L16.5 36.3M-11.5 70L11.5 70", 0.7, IRON_LIGHT) + flat(holes, LAMP)
    return scenery(50, 90, place(glow + _bracket() + _glass() + iron, 25))
