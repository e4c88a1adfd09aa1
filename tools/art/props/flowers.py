"""Flowers that several props share, each centred on the origin."""

from tools.art.deck.geometry import around, paired, scalloped, scattered
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import AMBER, CREAM, GOLD, GOLD_LIGHT, ORANGE
from tools.art.deck.svg import disc, flat, line, shape

from .palette import LEAF_LIGHT
from .shapes import put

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


def _daisy(petals: str) -> str:
    """Painted with a brush, so it has no outline. Radius 10."""
    return flat(around("M0 0C-8.5 -13.5 8.5 -13.5 0 0Z", 8), petals) + disc(0, 0, 2.8, CREAM, 0)


def painted_spray(petals: str, buds: str = CREAM) -> str:
    """A daisy between two sprigs, 86 wide and 22 high."""
    sprig = put(LEAF, 10, -1, 0.75, 58) + put(LEAF, 10, 1, 0.75, 122) + put(LEAF, 32, 0, 0.65, 90)
    small = scattered(scalloped(5, 2.6, 3.4), [(-27, 0), (27, 0)])
    return flat(paired(sprig), LEAF_LIGHT) + flat(small, buds) + _daisy(petals)
