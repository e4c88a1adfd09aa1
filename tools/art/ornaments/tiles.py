"""Two Talavera tiles, one light and one dark so that a strip keeps its rhythm when the detail is too small to see."""

from tools.art.ornaments.shapes import Shape, box, circle, drop, fan, leaf, path, petal, scalloped, star
from tools.art.ornaments.svg import (
    COBALT,
    CREAM,
    GREEN,
    GROUT,
    MARIGOLD,
    SKY,
    TERRACOTTA,
    WHITE,
    document,
    fill,
    group,
    line,
)


def _corners(shape: Shape) -> Shape:
    """A motif standing in each corner and pointing at the centre."""
    return shape.at(-49, 49, 45).ring(4)


def _quarter(radius: float) -> Shape:
    """A quarter disc for a corner: neighbouring tiles complete it."""
    near = radius * 0.5523
    return path(f"M0 0 L0 {-radius} C{near} {-radius} {radius} {-near} {radius} 0 Z").at(0, 0, -45)


def _tile(glaze: str, *painting: str) -> str:
    lit_edge = path("M-49 49 L-49 -49 L49 -49 L47 -47 L-47 -47 L-47 47 Z")
    return document(
        100,
        100,
        group(
            50,
            50,
            fill(box(100, 100), GROUT),
            fill(box(98, 98), glaze),
            *painting,
            fill(lit_edge, WHITE, opacity=0.3),
            fill(lit_edge.at(0, 0, 180), "#000000", opacity=0.2),
        ),
    )


def blue_flower() -> str:
    return _tile(
        CREAM,
        fill(_corners(_quarter(21)), COBALT),
        fill(_corners(_quarter(13)), MARIGOLD),
        fill(_corners(_quarter(6.5)), TERRACOTTA),
        fill(_corners(fan(circle(1.4), (-33, -11, 11, 33), 17)), CREAM),
        fill(fan(leaf(17, 6.5), (-42, 42)).ring(4, 28, 0.5), GREEN),
        fill(drop(29, 9).ring(4, 14, 0.5), TERRACOTTA),
        fill(circle(2).ring(4, 37.5, 0.5), MARIGOLD),
        fill(petal(43, 27).ring(4, 3), COBALT),
        line(petal(31, 17.5).ring(4, 8.5), SKY, 1.3),
        fill((drop(17, 5) + fan(drop(11, 2.8), (-19, 19), 3)).ring(4, 16), CREAM),
        fill(circle(2.1).at(16, 0).paired().ring(4, 42.5), COBALT),
        fill(scalloped(12, 11.5, 2.6), MARIGOLD, COBALT, 1.4),
        fill(circle(6.6), TERRACOTTA),
        fill(circle(2.4), CREAM),
    )


def marigold_star() -> str:
    return _tile(
        COBALT,
        fill(_corners(_quarter(13)), MARIGOLD),
        fill(_corners(_quarter(6.5)), TERRACOTTA),
        fill(_corners(fan(drop(11, 5), (-28, 28), 14.5) + drop(12, 5.5).at(0, -15)), CREAM),
        line(scalloped(8, 36, 10.5), CREAM, 1.7),
        fill(leaf(17, 7).ring(8, 16, 0.5), GREEN, CREAM, 0.9),
        fill(petal(37, 17).ring(8, 3), MARIGOLD),
        fill(drop(16, 5.4).ring(8, 14), TERRACOTTA),
        fill(circle(11.5), COBALT, CREAM, 1.6),
        fill(star(8, 8, 3.8), CREAM),
        fill(circle(2.2), TERRACOTTA),
    )
