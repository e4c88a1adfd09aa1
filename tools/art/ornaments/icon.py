"""The window icon: a fan of Spanish cards behind a gold coin, drawn with few, heavy shapes for small sizes."""

from tools.art.ornaments.shapes import box, circle, drop, leaf, path, polar, polygon, star, symmetric
from tools.art.ornaments.svg import COBALT, CREAM, GREEN, MARIGOLD, WALNUT, document, fill, group, line

RED = "#cf2e2e"
STEEL = "#3563c4"
PALE_GOLD = "#ffe793"
OLD_GOLD = "#c4841a"
BRONZE = "#7d4a10"


def _card(x: float, y: float, turn: float, *suit: str) -> str:
    blank = fill(box(52, 82, 6), CREAM, WALNUT, 3)
    return group(x, y, blank, line(box(43, 73, 2), "#d9bf8a", 1.2), *suit, turn=turn)


def _sword() -> str:
    return group(
        -10,
        -2,
        fill(symmetric("M0 -32 L5.5 -22 L4.5 15 L0 15"), STEEL, COBALT, 1.4),
        line(path("M0 -22 L0 12"), CREAM, 1.2),
        fill(box(5, 13, 2).at(0, 23), RED, WALNUT, 1.2),
        fill(box(19, 5, 2.5).at(0, 16) + circle(3.4).at(0, 31), MARIGOLD, WALNUT, 1.2),
    )


def _club() -> str:
    wood = path(
        "M-2 32 C-1.5 20 -2 12 -2.5 5 C-3 -6 -7.5 -14 -7.5 -23 C-7.5 -34 8 -34 8 -23 "
        "C8 -14 4 -6 3 5 C2.5 14 2.5 24 3 32 Z"
    )
    grain = path("M-2.5 -26 C-3.5 -20 -0.5 -12 0 -4")
    shoots = leaf(11, 4.6).at(3, -4, 42) + leaf(10, 4.2).at(2, 10, 45)
    knot = fill(circle(2.3).at(3, -20), MARIGOLD)
    return group(9, -2, fill(shoots, RED), fill(wood, GREEN, "#17472b", 1.4), line(grain, "#8fcf9a", 1.4), knot)


def _cup() -> str:
    stem = symmetric("M0 -8 L4 -8 C2 0 3 6 12 10 L12 13 L0 13")
    bowl = symmetric("M0 -26 L15 -26 C16 -12 10 -4 0 -4")
    return "\n".join(
        [
            fill(stem, MARIGOLD, WALNUT, 1.5),
            fill(bowl, RED, WALNUT, 1.5),
            fill(drop(12, 3.6).at(0, -8) + drop(12, 3.4).at(4, -8.5, 22).paired(), PALE_GOLD),
            fill(box(34, 6, 3).at(0, -27), MARIGOLD, WALNUT, 1.5),
        ]
    )


def _coin() -> str:
    return group(
        64,
        94,
        fill(circle(31), MARIGOLD, WALNUT, 3),
        line(circle(27.6), PALE_GOLD, 2),
        fill(circle(1.3).ring(24, 24), OLD_GOLD),
        fill(circle(20), OLD_GOLD, BRONZE, 1.6),
        fill(star(8, 18.5, 8.5), PALE_GOLD, BRONZE, 1.2),
        fill(polygon([0, polar(18, 0), polar(8.2, 22.5)]).ring(8), MARIGOLD),
        fill(circle(4.6), RED, BRONZE, 1.2),
    )


def icon() -> str:
    return document(
        128, 128, _card(40, 58, -19, _sword()), _card(88, 58, 19, _club()), _card(64, 46, 0, _cup()), _coin()
    )
