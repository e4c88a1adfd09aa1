"""A play chip, seen from above."""

from tools.ornaments.shapes import circle, diamond, drop, path, petal, scalloped
from tools.ornaments.svg import COBALT, CREAM, MARIGOLD, ROSA, document, fill, group, line

RIM = "#7d1240"


def chip() -> str:
    inlay = path("M-8.6 -46.2 C-3 -47.3 3 -47.3 8.6 -46.2 L6.8 -36.4 C2.3 -37.2 -2.3 -37.2 -6.8 -36.4 Z")
    face = (
        fill(circle(49), RIM),
        fill(circle(47), ROSA),
        fill(inlay.ring(8), CREAM),
        fill(diamond(7.5, 6).ring(8, 38, 0.5), MARIGOLD),
        fill(circle(33.5), RIM),
        fill(circle(32), MARIGOLD),
        fill(circle(29), CREAM),
        fill(petal(25, 12).ring(8, 2), COBALT),
        fill(drop(10, 3.2).ring(8, 10.5), CREAM),
        fill(circle(1.8).ring(8, 24.8, 0.5), ROSA),
        fill(scalloped(8, 6.5, 2), MARIGOLD),
        line(circle(3), ROSA, 1.6),
    )
    return document(100, 100, group(50, 50, *face))
