"""A divider for titles."""

from tools.art.ornaments.shapes import circle, diamond, fan, leaf, path, petal
from tools.art.ornaments.svg import MARIGOLD, document, fill, group, line


def flourish() -> str:
    scroll = path(
        "M16 0 C26 0 30 9 41 9 C50 9 53 -1 47 -3.5 C42 -5 39.5 1 43.5 2 "
        "M41 9 C56 9 58 -7 71 -7 C80 -7 81 3 75 3.5 C71.5 3.5 70.5 -0.5 73.5 -1 M71 -7 C82 -7 84 0 94 0"
    )
    leaves = (
        leaf(15, 5).at(21, 0.8, 54)
        + leaf(12, 4.2).at(53, 4, 108)
        + leaf(10, 3.8).at(61, -3, -38)
        + fan(leaf(10, 3.6), (56, 124)).at(93, 0)
        + path("M93 -0.85 L138 -0.35 L138 0.35 L93 0.85 Z")
        + diamond(8, 4.4).at(140, 0, 90)
        + circle(1.9).at(111, 0)
    )
    flower = petal(10, 6).ring(8, 3.8) + circle(2.5)
    return document(
        300, 30, group(150, 15, line(scroll.paired(), MARIGOLD, 1.7), fill(leaves.paired() + flower, MARIGOLD))
    )
