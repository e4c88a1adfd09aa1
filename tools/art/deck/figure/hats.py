"""Hats and crowns, in the coordinates of a head."""

from ..geometry import paired, symmetric
from ..palette import GOLD, GOLD_DARK, GOLD_LIGHT, GREEN_DARK, RED, SAND, SAND_DARK, SHADE, STEEL, STEEL_DARK, WHITE
from ..svg import beads, cord, disc, dots, flat, line, oval, place, shaded, shape
from .costume import braid


def plume(colour: str) -> str:
    """An ostrich feather that springs from the origin and falls to the left."""
    vane = (
        "M0 0C3 -12 -4 -23 -15 -23C-24 -23 -30 -16 -28 -7Q-25 -8 -24 -11Q-22 -8 -19.5 -8L-19 -11Q-16 -7 -13 -6"
        "L-13 -9Q-10 -4 -7 -3L-7 -5.5Q-4 -1 0 0Z"
    )
    barbs = "M-1 -2C-4 -14 -15 -21 -24 -15M-4 -9L-3 -14M-8 -13.5L-8 -18.5M-13 -16.5L-15 -20.5"
    return shape(vane, colour, 1.1) + line(barbs, 0.7, STEEL_DARK if colour == WHITE else SHADE[colour])


def beret(colour: str, trim: str, feather: str) -> str:
    puff = "M-16 -10C-28 -11 -27 -22 -15 -26C-3 -32 17 -32 22 -23C25 -17 20 -13 14 -12Z"
    return (
        place(plume(feather), 5, -24, 0.85, 2)
        + shaded(puff, colour, flat("M-16 -10C-24 -11 -26 -15 -24.5 -19Q-4 -24 22.5 -19Q20 -13 14 -12Z", SHADE[colour]))
        + line("M-9 -19L-6 -26M2 -20L4 -27M12 -20L14 -26", 0.8)
        + shape("M-17.5 -8Q-2 -15 15.5 -10.5L16 -15.5Q-2 -20.5 -18.5 -13Z", trim, 1.1)
        + disc(-7, -15, 3.2, GOLD_LIGHT, 0.9)
        + disc(-7, -15, 1.3, RED, 0)
    )


def chaperon(colour: str, trim: str, feather: str) -> str:
    """A padded roll with a soft crown that flops to the front."""
    cap = "M-14 -16C-15 -28 -4 -35 8 -33C20 -32 27 -24 24 -14Q19 -14 15 -19Z"
    roll = "M-17 -6C-23 -8 -22 -16 -17 -18Q-1 -24 15 -20C20 -18 20 -11 15 -9.5Q-1 -13.5 -17 -6Z"
    return (
        place(plume(feather), -9, -19, 0.85, 18)
        + shaded(cap, colour, flat("M0 -22Q12 -30 24 -14Q19 -14 15 -19Z", SHADE[colour]))
        + shaded(roll, trim, line("M-17 -16L-12.5 -9.5M-9.5 -19L-5 -12M-1.5 -20L2 -12.5M7 -20L10 -12", 2.6, colour))
    )


def sombrero(trim: str) -> str:
    brim = "M-36 -21C-30 -14 -16 -19 0 -19C16 -19 29 -16 35 -24C38 -12 18 -9 0 -9.5C-18 -8 -38 -8 -36 -21Z"
    return (
        shape("M-36 -21C-30 -28 28 -31 35 -24L20 -12L-20 -12Z", SAND_DARK, 1.2)
        + shaded(
            "M-13 -17C-11 -30 -8 -43 -1 -43C6 -43 10 -30 12 -17Z",
            SAND,
            flat("M-13 -17C-11 -30 -8 -43 -1 -43Q-7 -32 -6 -17Z", SAND_DARK),
        )
        + braid("M-11 -22.5Q0 -21 10 -23", 3.4, trim, GOLD_LIGHT)
        + shape(brim, SAND, 1.2)
        + beads("M-32 -14.5C-20 -11 -10 -14.5 0 -14.2C12 -14.5 22 -13 32 -17", 2.6, 4.8, trim)
    )


def morion(feather: str) -> str:
    dome = "M-15 -12C-16 -35 14 -36 14.5 -12Z"
    return (
        place(plume(feather), -10, -24, 0.8, 10)
        + shape("M-14 -22C-14 -42 13 -42 13 -22Z", GOLD, 1.1)
        + shaded(dome, STEEL, flat("M-15 -12C-15.5 -24 -9 -29 -2 -29.5Q-9 -23 -7 -12Z", STEEL_DARK))
        + line("M5 -25Q9 -23 10 -18", 1.6, WHITE)
        + shape("M-26 -20Q-16 -14 0 -15Q15 -14 26 -22Q21 -9 0 -9.5Q-20 -7 -26 -20Z", STEEL, 1.2)
        + beads("M-17 -12.5Q0 -11 18 -13.5", 1.6, 4.2, GOLD_DARK)
    )


def hunting_cap(colour: str, trim: str, feather: str) -> str:
    return (
        shaded(
            "M-18 -10C-17 -22 -11 -32 -5 -34C4 -31 13 -22 17 -12Z",
            colour,
            flat("M-18 -10C-17 -22 -11 -32 -5 -34Q-9 -22 -6 -12Z", SHADE[colour]),
        )
        + shape("M-6 -16C-8 -28 -16 -38 -28 -41C-27 -30 -19 -19 -6 -16Z", feather, 1)
        + line("M-7 -17Q-15 -27 -24 -37", 0.7)
        + shape("M-19 -5L-23 -21Q-2 -21 27 -10Q4 -12.5 -19 -5Z", trim, 1.2)
    )


def wide_hat(colour: str, trim: str, feather: str) -> str:
    return (
        place(plume(feather), -5, -20, 0.9, 10)
        + shape("M-30 -8C-26 -19 14 -27 29 -19C27 -10 -18 -3 -30 -8Z", SHADE[colour], 1.2)
        + shape("M-14 -15L-13 -29Q-2 -37 10 -32L14 -19Z", colour, 1.2)
        + shape("M-14 -15L-13.7 -22Q0 -23 12.5 -25.5L14 -19Z", trim, 0.9)
        + shape("M-30 -8C-26 -18 14 -26 29 -19C14 -17 -12 -14 -30 -8Z", colour, 1.2)
    )


def crown(style: str, velvet: str) -> str:
    """`style` is "leaves", "rays", "arched" or "pearls"."""
    if style == "arched":
        art = shape(symmetric("M0 -34C10 -39 23 -33 16 -16L0 -16"), velvet)
        art += cord(paired("M0 -34C10 -39 23 -33 15.5 -18") + "M0 -34L0 -18", 2.8, GOLD, 0.9)
        art += cord("M0 -38L0 -45M-3 -42.5L3 -42.5", 1.6, GOLD, 0.8) + disc(0, -37, 2.8, GOLD, 0.9)
        art += shape(symmetric("M0 -27Q3 -21 6 -21Q9 -21 10 -26Q13 -20 18.5 -24L16 -14L0 -14"), GOLD, 1)
    elif style == "rays":
        art = shape(symmetric("M0 -29Q14 -29 15 -14L0 -14"), velvet, 1)
        art += shape(symmetric("M0 -39L5.5 -23L11.5 -37L14 -22L21.5 -33L16 -13L0 -14"), GOLD, 1.2)
        art += flat(paired("M11.5 -35L11 -18L8 -26ZM20.5 -30L15.5 -16L15 -22Z"), GOLD_DARK)
        art += dots([(0, -39), (-11.5, -37), (11.5, -37), (-21.5, -33), (21.5, -33)], 2, WHITE, 0.9)
    elif style == "pearls":
        art = shape(symmetric("M0 -33Q4 -23 8 -23Q11 -23 11 -30Q14 -21 20 -27L16 -13L0 -14"), GOLD, 1.1)
        art += dots([(0, -34), (-11, -31), (11, -31), (-20, -28), (20, -28)], 2.2, WHITE, 0.9)
        art += oval(0, -22.5, 1.6, 2.6, velvet, 0.6)
    else:
        leaves = (
            "M0 -41Q5 -37 2.5 -33C8 -36 9 -27 3 -28Q4 -22 8.5 -22Q14 -22 14.5 -27C9 -27 11 -34 15.5 -31.5"
            "Q15 -37 21 -38Q24 -33 20.5 -30Q25 -27 19.5 -24L16 -13L0 -14"
        )
        art = shape(symmetric("M0 -33Q16 -33 16 -14L0 -14"), velvet, 1) + shape(symmetric(leaves), GOLD, 1.1)
        art += dots([(0, -30.5), (-17.5, -28.5), (17.5, -28.5)], 1.3, RED)
    art += shape(symmetric("M0 -18.5Q10 -18.5 17 -16.5L16 -9.5Q9 -11.5 0 -11.5"), GOLD_LIGHT, 1.1)
    art += oval(0, -15, 2.8, 2, RED, 0.6) + dots([(-7, -14.7), (7, -14.7)], 1.5, GREEN_DARK)
    return place(art + dots([(-13, -13.7), (13, -13.7)], 1.4, RED), -0.8, 0, turn=-3)
