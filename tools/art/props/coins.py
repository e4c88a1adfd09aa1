"""A gold and silver coin with a sun on it, alone and in heaps."""

from tools.art.deck.geometry import star, warp
from tools.art.deck.palette import AMBER, BROWN_DARK, GOLD, GOLD_DARK, GOLD_LIGHT, STEEL_DARK
from tools.art.deck.svg import disc, flat, line, oval, place, shape

from .shapes import arc, band, ellipse, ring, spots
from .svg import contact_shadow, document

SILVER = "#e6ebee"
# A coin in a heap: its radius, its thickness and how open its face looks.
RADIUS, THICKNESS, TILT = 10.5, 3, 0.58
# How far each coin of a stack sits off the one at its foot.
WOBBLE = (0, 0.7, -0.4, 0.5, -0.6, 0.3, 0.9, 0)


def coin() -> str:
    sun = (
        shape(star(10, 10.2, 5.6), GOLD_DARK, 0.4, AMBER)
        + disc(0, 0, 5.4, GOLD, 0.6, AMBER)
        + flat(spots([(-1.9, -1.1), (1.9, -1.1)], 0.7), AMBER)
        + line("M-2 1.7Q0 3.4 2 1.7", 0.6, AMBER)
    )
    face = (
        disc(0, 2, 16.8, GOLD_DARK)
        + disc(0, 0, 16.8, GOLD)
        + line(arc(0, 0, 15.6, 15.6, -110, 20), 1.1, GOLD_LIGHT)
        + flat(spots(ring(20, 13.8), 0.75), GOLD_DARK)
        + disc(0, 0, 11.5, SILVER, 0.7, AMBER)
        + line(arc(0, 0, 10.6, 10.6, -100, 10), 1, STEEL_DARK)
        + sun
    )
    return document(40, 40, contact_shadow(20.3, 21.4, 19, 18.2, 2.4) + place(face, 20, 18.2), BROWN_DARK, 1)


def _stack(x: float, y: float, count: int) -> str:
    """The lowest coin lies at (x, y)."""
    milling = "".join(f"M{u} {v}L{u} {v + 1.6:.1f}" for u, v in ((2, 6.7), (4.5, 6.2), (6.8, 5.4), (8.8, 4.1)))
    blank = (
        shape(band(0, RADIUS, THICKNESS, RADIUS, TILT), "#e39c17")
        + line(milling, 0.6, AMBER)
        + line(arc(0, THICKNESS / 2, RADIUS, RADIUS * TILT, 198, 228), 1.2, GOLD_LIGHT)
        + oval(0, 0, RADIUS, RADIUS * TILT, GOLD)
    )
    sun = warp(star(8, 6, 3.2), lambda u, v: (u, v * TILT))
    face = shape(ellipse(0, 0, 7, 7 * TILT), SILVER, 0.5, AMBER) + flat(sun, GOLD_DARK) + oval(0, 0, 2.4, 1.4, GOLD, 0)
    face += line(arc(0, 0, 9, 9 * TILT, -100, -10), 0.9, GOLD_LIGHT)
    coins = [blank] * (count - 1) + [blank + face]
    return "".join(place(art, x + WOBBLE[i], y - THICKNESS * (i + 1)) for i, art in enumerate(coins))


def _heap(*stacks: tuple[float, float, int]) -> str:
    """Stacks from back to front."""
    shadows = "".join(contact_shadow(x + 0.6, y + 0.8, RADIUS + 2.4, RADIUS * TILT + 2, 2.4) for x, y, _ in stacks)
    return document(56, 48, shadows + "".join(_stack(*stack) for stack in stacks), BROWN_DARK, 0.7)


def small_heap() -> str:
    return _heap((21, 31, 2), (35, 37, 1))


def middling_heap() -> str:
    return _heap((22, 28, 5), (39, 32, 3), (22, 38, 1))


def large_heap() -> str:
    return _heap((28, 28, 7), (13.5, 32, 5), (42, 32, 4), (22, 38.5, 2), (38, 38.5, 1))
