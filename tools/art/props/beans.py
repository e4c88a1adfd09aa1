"""The beans that keep the score."""

from random import Random

from tools.art.deck.geometry import shifted, turned
from tools.art.deck.palette import BROWN_DARK, WHITE
from tools.art.deck.svg import flat, line, place, shape

from .shapes import ellipse, put
from .svg import document, shade

KIDNEY = "M0 -4.5C2.4 -4.5 3.4 -5.9 6 -5.6C12 -4.6 12 6.4 0 6.4C-12 6.4 -12 -4.6 -6 -5.6C-3.4 -5.9 -2.4 -4.5 0 -4.5Z"
FLECKS = [(-6, 0.6), (-3, 3.4), (0.6, 1.6), (3.6, 3.6), (6.4, 0.4), (4.4, -1.8)]


def bean(turn: float, seed: int) -> str:
    """The shape is turned before it is lit, so that the light falls on every bean from one side."""
    chance = Random(seed)
    outline = turned(KIDNEY, turn)
    flecks = "".join(
        put(ellipse(0, 0, chance.uniform(0.7, 1.4), 0.5), x, y, 1, chance.uniform(-30, 30) - 4 * x) for x, y in FLECKS
    )
    glint = turned("M-7 -1.6Q-6.4 -3.2 -4.4 -3" if abs(turn) < 90 else "M6.4 1.6Q5 3.6 2.4 3.8", turn)
    art = (
        "".join(shade(shifted(outline, 0.5, 1.2, scale), 0.16) for scale in (1.1, 1))
        + flat(outline, "#d9b47c")
        + flat(shifted(outline, -0.4, -0.8, 0.86), "#f7e6c0")
        + flat(turned(flecks, turn), "#b06a42")
        + shape(turned(ellipse(0, -3.5, 1.8, 0.7), turn), WHITE, 0.5, "#b06a42")
        + line(glint, 1.3, WHITE)
        + line(outline, 0.8, BROWN_DARK)
    )
    return document(24, 24, place(art, 11.8, 11.3))
