"""The suit marks of the indices, which must name the suit at a dozen pixels and without colour."""

from ..geometry import star, symmetric, turned, warp
from ..palette import BLUE_LIGHT, GOLD, GREEN_LIGHT, INK, RED_LIGHT
from ..svg import disc, flat, shape

# Without red or green cones, gold, red and green are one hue. So the gold is as light as a rank may be, the green is
# very dark, and the red leans to crimson, which such eyes see as grey.
INKS = {"o": "#996600", "c": "#cf2c54", "e": "#0f5fd6", "b": "#024012"}
FILLS = {"o": GOLD, "c": "#c81e44", "e": "#1668e3", "b": "#07521f"}

LEAN = 33
OUTLINES = {
    "c": symmetric("M0 -15.5L15 -15.5C15 -4 10.5 1.5 3 3.5L3 9.5Q4.5 12.5 11 13L11 17L0 17"),
    # The curved guard and the round pommel keep it from reading as a cross upside down.
    "e": symmetric(
        "M0 -20Q5.6 -14.5 5.6 -9L5 5Q10.5 5 13 1.5Q15.8 2.5 14.8 5.5Q12 10.3 2.4 10.3L2.4 13.5C6.4 15.5 4.4 19.6 0 19.6"
    ),
    "b": turned(
        "M-3.3 19L-3.9 9.5L-8.4 5.6L-6.8 2.4L-4.8 3.2C-5.8 -3 -8.6 -9 -8.6 -14C-8.6 -24.5 8.6 -24.5 8.6 -14"
        "L8.3 -10.6L11.2 -11.6L12.4 -8L6.6 -3.4Q3.6 7 3.3 19Q0 22.5 -3.3 19Z",
        LEAN,
    ),
}
# One glint each: enough to tell what the thing is made of, too little to break up its silhouette.
GLINTS = {
    "c": ("M-11.4 -12.5Q-11 -4 -5.5 -0.8Q-8.8 -6 -8.8 -12.5Z", RED_LIGHT),
    "e": ("M0 -16L0 4L-1.9 -9Q-1.9 -13 0 -16Z", BLUE_LIGHT),
    "b": (turned("M-2.6 -18.5Q-7.4 -15 -2 -2Q-3.2 -12 -2.6 -18.5Z", LEAN), GREEN_LIGHT),
}


def mark(suit: str, stretch: float = 1) -> str:
    """A disc, a goblet, an upright sword or a leaning cudgel, 32 units wide and centred. The coin does not stretch."""
    if suit == "o":
        return disc(0, 0, 14.4, FILLS[suit], 2.8) + flat(star(8, 8, 4.4), INKS[suit])
    glint, colour = GLINTS[suit]
    outline, glint = (warp(path, lambda x, y: (x, y * stretch)) for path in (OUTLINES[suit], glint))
    return shape(outline, FILLS[suit], 1.4, INK) + flat(glint, colour)
