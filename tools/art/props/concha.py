"""A pink concha on a Talavera plate."""

from tools.art.deck.geometry import shifted
from tools.art.deck.palette import WHITE
from tools.art.deck.svg import flat, oval, place, shaded, shape

from .palette import COBALT_DARK
from .shapes import spots
from .svg import contact_shadow, document, faint, shade, squashed
from .talavera import dish

BUN = "M-36 5C-36 -14 -19 -26 0 -26C19 -26 36 -14 36 5C36 18 18 24 0 24C-18 24 -36 18 -36 5Z"
# The sugar crust, scored into strips that arch over the dome from the shell's hinge.
CRUST = (
    "M-22 11Q-31 9 -33 2Q-34 -8 -26 -15Q-29 -2 -22 11Z"
    "M-20 9Q-27 -6 -22 -18Q-17 -22.5 -10 -23.5Q-22 -11 -20 9Z"
    "M-18 8Q-19 -13 -5 -24Q3 -25 10 -23Q-11 -15 -18 8Z"
    "M-16 9Q-7 -16 15 -21.5Q22 -19 26 -14.5Q0 -14 -16 9Z"
    "M-15 11Q2 -12 28.5 -11.5Q32.5 -7 33 -2Q8 -7 -15 11Z"
    "M-13 12.5Q9 -4 33 1.5Q32 8 27 11Q9 4 -13 12.5Z"
    "M-13 15Q7 7.5 23 13Q6 21 -13 15Z"
)
SUGAR = [(-30, -2), (-20, -14), (-21, -7), (-9, -14), (-2, -20), (-13, -7), (6, -14), (15, -17), (15, -7), (24, -7)]


def bread(sugar: str = "#f58db0", scoring: str = "#c9557f") -> str:
    return shade(shifted(BUN, 1.5, 3), 0.22) + shaded(
        BUN,
        "#d9923f",
        flat(shifted(BUN, 0, -2.4, 0.92), "#fbdfa6"),
        flat(shifted(CRUST, 0.1, 1), scoring),
        shape(CRUST, sugar, 0.9, sugar),
        faint(oval(-6, -11, 20, 10, WHITE, 0) + oval(-8, -13, 12, 6, WHITE, 0), 0.14),
        faint(flat(spots(SUGAR, 0.55), WHITE), 0.75),
        shade("M28 -14Q36 -6 36 5C36 18 18 24 0 24C-12 24 -24 21 -31 15C-2 26 36 14 28 -14Z", 0.12),
    )


def concha() -> str:
    plate = oval(55, 51.5, 48, 34, COBALT_DARK) + place(squashed(dish(), 0.7), 55, 48, 1.03)
    return document(110, 90, contact_shadow(55.6, 53.5, 54, 36, 4) + plate + place(bread(), 55, 43))
