"""The line ornaments: a rosette for the cloth and a divider for titles."""

from tools.ornaments.shapes import circle, diamond, drop, fan, leaf, path, petal, scalloped, star, symmetric
from tools.ornaments.svg import MARIGOLD, WHITE, document, fill, group, line


def medallion() -> str:
    # Lines never cross: each band stands on the ring inside it, so a faint print stays even.
    arch = path("M-19.15 -71.5 L-25.4 -94.7 C-29 -109 -22 -119 -12 -126 C-6 -130 -2 -135 0 -142").paired()
    inner_arch = symmetric("M0 -130 C5 -122 25 -117 21.3 -97 L15.8 -77.4 C10 -78.5 5 -79 0 -79")
    plume = drop(30, 7).at(0, -4) + fan(drop(22, 5.5), (-24, 24), 5) + fan(drop(10, 3.6), (-54, 54), 5)
    sprig = leaf(29, 7) + fan(leaf(15, 4.6), (-38, 38), 2)
    tendril = path("M0 -142 C6 -149 21 -148 22 -139 C22.5 -132 13 -131 12.5 -137 C12.5 -140.5 17 -141 17.3 -138")
    strong = circle(74) + circle(153) + circle(175) + scalloped(48, 185, 7) + petal(44, 22).ring(12, 19) + circle(19)
    fine = circle(67) + circle(157) + circle(171) + inner_arch.ring(12) + tendril.paired().ring(12)
    solid = (
        star(12, 14.5, 7.5)
        + drop(24, 6).ring(12, 29)
        + circle(2).ring(12, 61, 0.5)
        + plume.ring(12, 82)
        + sprig.ring(12, 116, 0.5)
        + diamond(10, 7).ring(48, 159)
        + circle(1.4).ring(48, 164, 0.5)
        + circle(2.3).ring(48, 184)
        + circle(1.4).ring(48, 195, 0.5)
    )
    return document(
        400, 400, group(200, 200, line(strong + arch.ring(12), WHITE, 1.6), line(fine, WHITE, 0.9), fill(solid, WHITE))
    )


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
