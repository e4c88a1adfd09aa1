"""A pink concha on a Talavera plate."""

from tools.deck.geometry import shifted
from tools.deck.svg import flat, line, oval, place, shaded, shape

from .palette import COBALT_DARK
from .svg import contact_shadow, document, shade
from .talavera import dish

DOUGH = "#e5a653"
DOUGH_LIGHT = "#fbdca0"
SUGAR = "#f48fb1"
BUN = "M-33 2C-34 -16 -18 -29 0 -29C18 -29 34 -16 33 2C32 15 16 21 0 21C-16 21 -32 15 -33 2Z"
CRUST = (
    "M-31 -2C-30 -17 -16 -28 0 -28C16 -28 30 -17 31 -2Q30 5 25 6Q22 12 14 12Q8 16 0 14.5"
    "Q-8 16 -14 12Q-22 12 -25 6Q-30 5 -31 -2Z"
)
# The scores spread from the shell's hinge and curve over the dome.
SCORES = (
    "M-23 5C-27 -4 -25 -14 -19 -21M-22 5C-20 -10 -12 -22 0 -27M-21 6C-12 -9 2 -20 18 -21"
    "M-21 6C-6 -5 12 -12 28 -10M-21 7C-6 2 12 -1 27 3M-20 8C-10 8 2 8 13 11"
)


def concha() -> str:
    plate = f'<g transform="translate(55 48) scale(1.03 0.72)">\n{dish()}</g>\n'
    bread = (
        shade(shifted(BUN, 2, 3.5), 0.25)
        + shaded(BUN, DOUGH, flat("M33 2C32 15 16 21 0 21C-14 21 -27 16 -31 8C-14 20 20 20 33 2Z", "#bd7631"))
        + shape(CRUST, SUGAR, 0.6, "#b04a6c")
        + flat("M22 -19Q30 -12 31 -2Q30 5 25 6Q22 12 14 12Q8 16 0 14.5C18 9 27 -4 22 -19Z", "#e06f9a")
        + flat("M-24 -10C-20 -22 -4 -27 8 -24C2 -14 -12 -8 -24 -10Z", "#fab4cb")
        + line(shifted(SCORES, 0, -0.3), 3, "#c25680")
        + line(shifted(SCORES, 0.2, 0.2), 1.9, DOUGH_LIGHT)
    )
    foot = oval(55, 51.5, 48, 34, COBALT_DARK)
    return document(110, 90, contact_shadow(55.6, 53.5, 54, 36, 4) + foot + plate + place(bread, 55, 43))
