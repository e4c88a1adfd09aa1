"""Flowers that several props share, each centred on the origin."""

from tools.deck.geometry import around, paired, scalloped
from tools.deck.ornament import LEAF
from tools.deck.palette import AMBER, CREAM, GOLD, GOLD_LIGHT, ORANGE
from tools.deck.svg import disc, flat, line, shape

from .palette import LEAF_LIGHT
from .shapes import DROP, put, ring, spots

RUST = "#b4480f"


def marigold() -> str:
    """Radius 14."""
    return (
        shape(scalloped(13, 11.8, 3.2), ORANGE, 0.9)
        + line(around("M0 -9.5L0 -12.2", 13), 0.5, RUST)
        + shape(scalloped(10, 8.2, 3), "#f89c1c", 0.6, RUST)
        + shape(scalloped(7, 4.8, 3), GOLD, 0.6, RUST)
        + shape(scalloped(5, 2, 2), GOLD_LIGHT, 0.5, RUST)
        + disc(0, 0, 0.9, AMBER, 0)
    )


def daisy(petals: str, heart: str = GOLD) -> str:
    """Painted with a brush, so it has no outline. Radius 10."""
    return flat(around(DROP, 8), petals) + disc(0, 0, 2.8, heart, 0)


def painted_spray(petals: str, buds: str = CREAM, leaves: str = LEAF_LIGHT) -> str:
    """A daisy between two sprigs, 92 wide and 22 high."""
    sprig = put(LEAF, 10, -1, 0.75, 58) + put(LEAF, 10, 1, 0.75, 122) + put(LEAF, 32, 0, 0.65, 90)
    small = "".join(spots([(x + dx, dy) for dx, dy in ring(5, 3)], 2) for x in (-27, 27))
    return (
        flat(paired(sprig), leaves) + flat(small, buds) + flat(spots([(-27, 0), (27, 0)], 1.5), ORANGE) + daisy(petals)
    )
