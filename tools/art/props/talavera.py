"""Talavera plates: cobalt and marigold brushwork on a cream glaze."""

from tools.art.deck.geometry import around, scalloped, shifted
from tools.art.deck.svg import disc, flat, line, place, shape
from tools.art.ornaments.svg import COBALT, CREAM, GREEN, MARIGOLD, SKY, TERRACOTTA

from .palette import GLAZE_SHADE
from .shapes import DROP, arc, put, ring, spots
from .svg import faint, scenery, shade


def dish() -> str:
    """A plate of radius 50 from straight above, with its well left blank."""
    plume = put(DROP, 0, -32.5, 1.15) + put(DROP, -1, -32.5, 0.85, -42) + put(DROP, 1, -32.5, 0.85, 42)
    return (
        shape(scalloped(20, 47.5, 3.4), COBALT, 1.3)
        + flat(scalloped(20, 43.5, 3), CREAM)
        + flat(around(plume, 10), COBALT)
        + flat(spots(ring(10, 40.5, 18), 2.7), TERRACOTTA)
        + disc(0, 0, 30.5, "none", 3.4, MARIGOLD)
        + disc(0, 0, 28.2, "none", 1.4, COBALT)
    )


def plate() -> str:
    well = (
        line(arc(0, 0, 26, 26, -110, 40), 2.6, GLAZE_SHADE)
        + flat(around(put(DROP, 0, -14, 1.1), 8, 22.5), GREEN)
        + flat(around(put(DROP, 0, -2, 2.2), 8), COBALT)
        + flat(around(put(DROP, 0, -10, 1.05), 8), SKY)
        + disc(0, 0, 7.5, MARIGOLD, 1.4, CREAM)
        + disc(0, 0, 3.2, TERRACOTTA, 0)
    )
    gleam = faint(line(arc(0, 0, 47, 47, -70, -25), 1.6, CREAM), 0.6)
    return scenery(
        56, 56, place(shade(shifted(scalloped(20, 47.5, 3.4), 2, 3.5)) + dish() + well + gleam, 27.5, 27, 0.51)
    )
