"""What the courts stand on."""

from ..geometry import turned
from ..palette import BROWN_LIGHT, GREEN, GREEN_LIGHT, ROSA, SAND_DARK
from ..svg import beads, flat, line, oval, place, shape


def ground() -> str:
    earth = "M14 284C30 272 70 272 100 273C126 273 146 276 148 285C148 294 120 298 84 298C50 298 10 298 14 284Z"
    return flat(earth, SAND_DARK) + line(
        "M24 291L34 291M50 294L66 294M92 294L100 294M124 292L136 291", 0.8, BROWN_LIGHT
    )


def maguey() -> str:
    leaf = "M-3 0Q-5 -14 0 -30Q5 -14 3 0Z"
    return "".join(
        shape(turned(leaf, a), GREEN_LIGHT if i % 4 > 1 else GREEN, 1) for i, a in enumerate((-42, 42, -22, 22, 0))
    )


def nopal() -> str:
    pad = shape("M0 0C-10 -6 -10 -22 0 -22C10 -22 10 -6 0 0Z", GREEN, 1.1)
    pad += beads("M-3 -17L-3 -6M3 -15L3 -6", 1.3, 4.2, GREEN_LIGHT)
    fruit = oval(0, -24, 2.3, 3.2, ROSA, 0.9)
    return place(fruit + pad, -3, -17, 0.75, -28) + place(fruit + pad, 3, -18, 0.85, 22) + pad
