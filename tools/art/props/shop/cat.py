"""A ginger cat, asleep on a cushion."""

from tools.art.deck.geometry import paired, symmetric
from tools.art.deck.palette import BLUSH, CREAM, GOLD, INK, ROSA, ROSA_DARK, WHITE
from tools.art.deck.svg import beads, cord, flat, line, oval, place, shaded, shape

from ..shapes import arc, put
from ..svg import contact_shadow, dashes, document, faint, shade

FUR = "#ee9a3f"
STRIPE = "#b95a1c"
BODY = "M24 66C23 40 46 25 70 26C95 27 108 46 105 65C103 81 84 87 62 87C42 87 25 82 24 66Z"
TAIL = "M99 66C101 86 76 92 55 87"
WEDGE = "M-3.4 0Q0 -1 3.4 0Q3 9 -1 17Q-0.6 8 -3.4 0Z"


def _cushion() -> str:
    return (
        oval(60, 82, 54, 22, ROSA_DARK) + oval(60, 78, 54, 21, ROSA) + beads(arc(60, 78, 50, 18, 60, 300), 2, 4, GOLD)
    )


def _body() -> str:
    stripes = [(47, 32.5, 1, -28), (58, 28, 1.2, -14), (70, 26.8, 1.1, 2), (82, 28.8, 0.9, 20), (93, 35, 0.7, 40)]
    haunch = [(101.5, 47.5, 0.8, 62), (104.5, 58, 0.9, 84)]
    return shaded(
        BODY,
        FUR,
        faint(oval(66, 42, 26, 10, WHITE, 0), 0.16),
        flat("".join(put(WEDGE, *pose) for pose in stripes + haunch), STRIPE),
        shade("M105 65C103 81 84 87 62 87C42 87 25 82 24 66C50 82 90 80 105 58Z"),
        line("M92 49C78 42 66 53 69 67Q70 73 75 76", 1),
    )


def _head() -> str:
    outline = symmetric("M0 -15Q4 -15 7 -14Q12 -22 19 -24Q22 -16 19.5 -7C24 2 23 17 0 17")
    brow = put(WEDGE, 0, -14.5, 0.55) + paired(put(WEDGE, 5.2, -13.8, 0.4, 8) + put(WEDGE, 21, 0, 0.4, 90))
    return (
        shaded(
            outline,
            FUR,
            flat(paired("M10.5 -13Q13.5 -18.5 17.5 -20Q18.8 -15 17.3 -9.5Z"), BLUSH),
            flat(brow, STRIPE),
            flat(symmetric("M0 -1C3 4 12 6 12 11Q9 17 0 17"), CREAM),
        )
        + line(paired("M5 0.5Q9.5 5 14.5 0"), 1.4, INK)
        + shape("M-2.4 6L2.4 6L0 8.8Z", BLUSH, 0.7)
        + line(paired("M0 8.8Q1.5 13 5 10.8"), 0.8, INK)
        + line(paired("M11 9L26 7M11 11L25 13.5"), 0.6, WHITE)
    )


def cat() -> str:
    paws = "".join(
        oval(x, y, 8, 5, CREAM) + line(f"M{x - 7} {y + 1.5}L{x - 3} {y + 1}", 0.7) for x, y in ((27, 80), (42, 83))
    )
    tail = cord(TAIL, 10, FUR) + dashes(TAIL, 10, STRIPE, 3, 5.5) + line("M59 87.8L55 87", 10, CREAM)
    dreams = faint(line("M22 24L28 24L22 31L28 31M32 9L40 9L32 18L40 18", 1.6, WHITE), 0.6)
    art = _cushion() + _body() + paws + tail + place(_head(), 37, 63, turn=-12) + dreams
    return document(120, 110, contact_shadow(61, 87, 57, 21, 5) + art)
