"""The pictures on the papel picado flags. As in real paper, every piece is joined to the sheet."""

from tools.art.ornaments.paper import flag
from tools.art.ornaments.shapes import (
    Shape,
    box,
    circle,
    diamond,
    drop,
    fan,
    heart,
    join,
    leaf,
    path,
    petal,
    scalloped,
    star,
    symmetric,
)


def flower() -> str:
    petals = drop(15, 6).ring(10, 14) + circle(1.3).ring(10, 13.2, 0.5) + drop(6.5, 3.4).ring(6, 2.4)
    veins = join(leaf(6.5, 2.4).at(1.2, -y, 42).paired() for y in (8, 14, 20)) + leaf(6, 2.4).at(0, -26)
    return flag(
        (scalloped(10, 25.5, 9).at(0, -12), petals.at(0, -12)),
        (box(4.5, 30).at(0, 34), Shape()),
        (leaf(42, 19).at(1, 45, 62).paired(), veins.at(1, 45, 62, 1.15).paired()),
        pitch=9,
    )


def sun() -> str:
    eye = path("M3.5 -4 C4.5 -6 5.5 -7 7 -7.5 C5.5 -3 12 -3 10.5 -7.5 C12 -7 13 -6 14 -4 C11.5 -0.8 6 -0.8 3.5 -4 Z")
    brow = path("M3 -10 C6 -14.5 12 -14 15 -9.5 C11 -11.7 7 -12 3 -10 Z")
    nose = symmetric("M0 -3 L3 4.2 L0 5.6")
    smile = symmetric("M0 10.2 C3.5 10.2 6.5 9.4 9 7.8 C7 13 3.5 15 0 15")
    face = (eye + brow + circle(2.5).at(13.5, 3.5)).paired() + nose + smile + circle(1.15).ring(28, 20.6)
    flame = path("M-4 -23 C-8 -30 1 -33 -1.5 -42 L0.5 -42 C8 -35 1 -30 4.5 -23 Z")
    spike = path("M-4.6 -23 L-0.6 -42 L0.6 -42 L4.6 -23 Z")
    spandrel = fan(drop(9, 3.6), (-52, 0, 52), 1.5).at(0, 0, 225).at(40.5, -42.5)
    corners = (spandrel + circle(1.6).at(24, -43.5) + circle(1.6).at(42.5, -25)).paired()
    return flag(
        (circle(24), face),
        (flame.ring(8, 0, 0.5) + spike.ring(8), diamond(9, 2.8).ring(8, 25)),
        (box(94, 98), scalloped(16, 40, 4.5).at(0, 0, 11.25) + corners + corners.at(0, 0, 180)),
    )


def doves() -> str:
    dove = path(
        "M1 -17 L6.5 -19.5 C8 -26 17 -26 18.5 -18.5 C19 -16 19.5 -14.5 20.5 -13.5 "
        "C19 -27 27 -39 42 -44 C44 -39 42 -36 39.5 -34 C44 -33 43 -27 38.5 -25 C43 -23 41 -18 36 -16.5 "
        "C39 -14 37 -10 32 -8 C35 -3 40 1 46.5 3 C47 8 44 9.5 41.5 9 C42 13 39 15 36 13.5 C35.5 17 32 18 29.5 16.5 "
        "C29 11 27 7.5 24 5.5 C12 5 5 -4 7 -14.5 Z"
    )
    feathers = (
        circle(1.4).at(11.8, -19)
        + leaf(24, 3.4).at(24.5, -18, 34)
        + leaf(16, 3).at(26, -15.5, 46)
        + leaf(10, 2.6).at(26, -11.5, 58)
        + leaf(13, 2.4).at(31, 0, 116)
        + leaf(12, 2.4).at(29.5, 2.5, 140)
        + path("M11 -10 C12 -3 17 1 24 1 C18 -2 14 -5 11 -10 Z")
    )
    plume = drop(14, 4).at(0, -3) + fan(drop(18, 5), (-25, 25), 5) + circle(1.7).at(13.5, -27.5).paired()
    return flag(
        (dove.paired(), feathers.paired()),
        (heart(38).at(0, 45), plume.at(0, 40, scale=0.95)),
        (heart(16).at(0, -27), heart(7).at(0, -32)),
        pitch=11,
    )


def suits() -> str:
    cup = symmetric(
        "M0 -10 L27 -10 L27 -5 L24 -4 C25 11 17 20 5 23 C3 25 4 26 7 28 C9 30 7 32 4 33 C4 39 12 41 20 43 L21 49 L0 49"
    )
    chasing = (
        join(diamond(5, 4).at(x, -2.5) for x in range(-18, 19, 6))
        + drop(15, 4.6).at(0, 16)
        + (drop(17, 4.6).at(3.2, 17, 19) + drop(19, 4.2).at(7.5, 16.5, 39)).paired()
        + circle(1.8).at(0, 29)
        + join(circle(1.4).at(x, 44.8) for x in range(-12, 13, 6))
    )
    minting = star(8, 9, 4.4) + circle(1.25).ring(16, 13)
    small = petal(6, 3.4).ring(6, 1.4)
    return flag(
        (cup, chasing),
        (circle(17.5).at(0, -29.5), minting.at(0, -29.5)),
        (circle(10.5).at(31, 27).paired(), small.at(31, 27).paired()),
        (circle(10.5).at(31, -31).paired(), small.at(31, -31).paired()),
        pitch=9,
    )
