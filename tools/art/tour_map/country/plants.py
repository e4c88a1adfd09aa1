"""What grows on the map. Each plant stands on the origin."""

from tools.art.deck.geometry import paired, scalloped, symmetric
from tools.art.deck.svg import dots, flat, line, oval, shaded, shape
from tools.art.props.shapes import put
from tools.art.props.svg import rod, shade

from .palette import AGAVE, BLOSSOM, LEAF, LEAF_PALE, MAIZE, PAPER, PEN, PINE, WOOD


def tree(crown: str, fruit: str) -> str:
    return (
        shape("M-2 0L-1.4 -12L1.4 -12L2 0Z", WOOD, 0.6)
        + shape(put(scalloped(8, 9, 3.6), 0, -18), crown, 0.7)
        + shade("M-8 -12Q6 -11 9 -22Q13 -10 0 -7.6Z", 0.13)
        + dots([(-5, -19), (0, -24), (5, -20), (0, -17), (-3, -13), (5, -14)], 1.2, fruit)
    )


def pine() -> str:
    half = "M0 -26L-5 -17L-3 -17L-7.5 -10L-5 -10L-9 -3L0 -3"
    return line("M0 0L0 -4", 2) + shaded(symmetric(half), PINE, flat(half + "Z", LEAF), width=0.6)


def agave() -> str:
    leaves = symmetric("M0 -18L1.2 -8L4.6 -16L3.2 -6.5L10 -12L5 -4L12 -5L4 0")
    return shape(leaves, AGAVE, 0.6, "#3f6f6a") + line("M0 -1L0 -9M-1.5 -1L-5 -7M1.5 -1L5 -7", 0.6, "#bfe0d2")


def maize() -> str:
    leaves = paired("M0 -3Q5 -12 9 -5Q5 -8.4 0 -3ZM0 -10Q4 -19 8 -13Q4 -15.6 0 -10Z")
    return (
        shape(leaves + "M0 0L0 -20", LEAF, 0.8, PINE)
        + line("M0 -20L0 -24M0 -20L-2.4 -23M0 -20L2.4 -23", 0.8, WOOD)
        + oval(2, -10, 1.5, 3.2, MAIZE, 0.5)
    )


def saguaro() -> str:
    limbs = "M0 -1L0 -30M0 -11Q-9 -10 -9 -16L-9 -22M0 -16Q8 -15 8 -21L8 -26"
    return rod(limbs, 5, LEAF, PEN) + line("M-0.6 -2L-0.6 -30M-9.4 -16L-9.4 -22M7.6 -21L7.6 -26", 0.9, LEAF_PALE)


def prickly_pear() -> str:
    pad = "M0 0C-7 -4 -7 -14 0 -14C7 -14 7 -4 0 0Z"
    return (
        dots([(-11, -20), (8, -23), (12, -20)], 1.7, BLOSSOM, 0.5)
        + shape(put(pad, -2, -9, 0.85, -38) + put(pad, 2, -10, 0.9, 30), LEAF_PALE, 0.7)
        + shape(pad, LEAF, 0.7)
        + dots([(-2, -9), (2, -10), (0, -5), (-7, -15), (6, -17)], 0.6, PAPER)
    )


def posy(colour: str) -> str:
    stems = line("M0 0L0 -7M0 0L-4 -4M0 0L4 -5", 0.7, PINE)
    return stems + dots([(0, -8), (-4.6, -4.6), (4.6, -5.6)], 1.8, colour)
