"""Four emblems in the manner of lotería cards, for a player who has chosen no face."""

from ...deck.geometry import around, paired, polar, polygon, scalloped, scattered, star, symmetric
from ...deck.palette import BLUE_DARK, CREAM, GOLD, GOLD_DARK, GOLD_LIGHT, GREEN, GREEN_DARK, ORANGE, ROSA, TEAL, WHITE
from ...deck.svg import beads, disc, flat, line, oval, place, shaded, shape
from ..face.model import Brows, Eyes, Face, Mouth, Nose
from ..paint import brush, darker
from ..portrait import document, features
from ..trinkets import blossoms

SPARKLE = "M0 -6Q1 -1 6 0Q1 1 0 6Q-1 1 -6 0Q-1 -1 0 -6Z"


def _face_at(face: Face, x: float, y: float, scale: float) -> str:
    return place(place(features(face), 0, -116), x, y, scale)


def sol() -> str:
    face = Face(
        "#fcc93a",
        eyes=Eyes(apart=22, width=11.5, height=6.8, shut_to_laugh=True),
        brows=Brows("#93400c", 4, 6),
        nose=Nose(width=10.5, y=124),
        mouth=Mouth(19, 3.6, 6, 139, "#d8432c"),
        blush=0.4,
    )
    flames = around("M-14 -66C-20 -84 0 -90 -4 -100Q-5 -107 2 -112C2 -100 18 -94 12 -80Q10 -74 14 -66Z", 10, 18)
    rays = (
        shape(flames, "#e8481f")
        + brush(around("M-2 -74C-6 -86 8 -88 2 -100", 10, 18), 3, GOLD)
        + shaded(around("M-15 -66L0 -116L15 -66Z", 10), GOLD_LIGHT, flat(around("M0 -66L0 -116L15 -66Z", 10), GOLD))
    )
    rim = disc(0, 0, 74, ORANGE) + beads(polygon(polar(69.5, 10 * i) for i in range(36)), 3.4, 8.98, CREAM)
    orb = disc(0, 0, 65, face.shade, 0) + disc(-2.5, -2, 61.5, face.skin, 0) + disc(0, 0, 65, "none", 1.6)
    return document(place(rays + rim + orb, 0, 120) + _face_at(face, 0, 121, 1.2))


def luna() -> str:
    face = Face(
        "#e4ebf6",
        eyes=Eyes(apart=21, width=11.5, height=6, slant=2, iris="#3f68b0", lashes=True),
        brows=Brows("#4a5c94", 2.8, 6),
        nose=Nose(8, 125, 2, 3),
        mouth=Mouth(14, 4, 6, 139, "#d0587c"),
        glance=-1,
    )
    night = shape(scalloped(20, 107, 10), BLUE_DARK) + disc(0, 0, 101, "none", 1.2, "#8cc4ee")
    stars = flat(scattered(SPARKLE, [polar(88, degrees) for degrees in (35, 65, 95, 125)], 1.4), GOLD_LIGHT)
    crescent = "M34 -86C-30 -112 -94 -62 -94 0C-94 62 -30 112 34 86C-10 84 -56 54 -56 0C-56 -54 -10 -84 34 -86Z"
    orb = disc(4, 0, 70, "#b4c2e2", 0) + disc(1, -2, 66, face.skin, 0) + disc(4, 0, 70, "none")
    craters = (
        oval(30, -48, 7, 5, "#c9d4ec", 0) + oval(47, -33, 3.6, 3, "#c9d4ec", 0) + oval(8, -56, 3.6, 2.6, "#c9d4ec", 0)
    )
    horn = shaded(crescent, GOLD_LIGHT, beads("M-6 -86C-100 -62 -100 62 -6 86", 3.4, 9, GOLD_DARK))
    return document(place(night + stars + orb + craters + horn, 0, 120) + _face_at(face, 7, 122, 1.17))


def estrella() -> str:
    face = Face(
        "#fff0b4",
        eyes=Eyes(apart=21, width=11, height=8, slant=2, iris="#1a8a94", lashes=True, y=105),
        brows=Brows("#a85c14", 3, 4.5, 16),
        nose=Nose(7, 124, 1, 0),
        mouth=Mouth(15, 3, 5, 137, "#e0506c"),
        age=10,
        blush=0.36,
    )
    beams = shape(around("M-24 -56L-15 -92L-6 -84L0 -104L6 -84L15 -92L24 -56Z", 5, 36), ROSA, 1.8) + beads(
        around("M0 -74L0 -92", 5, 36), 3.2, 7, WHITE
    )
    body = shape(star(5, 123, 69), TEAL) + shaded(
        star(5, 110, 61), face.skin, flat(around("M0 -110L27 -62Q14 -68 0 -68Z", 5), "#fbd25c"), width=1.4
    )
    sparkles = shape(scattered(SPARKLE, [(-92, 28), (92, 28), (-100, 186), (100, 186)], 1.8), WHITE, 1.2)
    return document(sparkles + place(beams + body, 0, 131) + _face_at(face, 0, 129, 1.04))


def nopal() -> str:
    face = Face(
        "#7cba52",
        eyes=Eyes(apart=21, width=10.5, height=7.2),
        brows=Brows(GREEN_DARK, 5, 4),
        nose=Nose(9.5, 124, 2, 0),
        mouth=Mouth(18, 2, 4, 139, "#4f8a3a"),
        blush=0.3,
    )
    spines = "M-3 -3.5L0 0L0 -5M0 0L3 -3.5"
    tuna = shaded(
        "M-5 0C-13 -8 -11 -22 -6 -24L6 -24C11 -22 13 -8 5 0Z",
        ROSA,
        beads("M-4 -18L-3 -5M4 -15L3 -6", 1.6, 5.5, CREAM),
        width=1.6,
    ) + oval(0, -24, 6, 2.2, darker(ROSA), 1.2)
    pad = "M-7 0C-30 -18 -32 -66 0 -68C32 -66 30 -18 7 0Z"
    arm = place(tuna, -8, -63, 0.9, -14) + shaded(
        pad, GREEN, line(scattered(spines, [(-10, -48), (9, -52), (0, -34), (13, -30), (-10, -22)]), 1.1, CREAM)
    )
    head = symmetric("M0 30C44 30 66 66 66 108C66 152 44 190 20 204")
    side = "M0 30C44 30 66 66 66 108C66 152 44 190 20 204L8 204C40 182 58 148 58 108C58 68 40 34 0 30Z"
    prickles = line(
        scattered(
            spines,
            [
                (-30, 56),
                (0, 48),
                (28, 56),
                (-52, 92),
                (50, 90),
                (-14, 66),
                (14, 67),
                (-42, 154),
                (40, 154),
                (-22, 178),
                (20, 178),
                (0, 186),
            ],
        ),
        1.3,
        CREAM,
    )
    fruit = place(tuna, -32, 42, 1, -30) + place(tuna, 32, 42, 1, 30) + place(tuna, 0, 33, 1.05)
    pot = shaded(
        "M-52 240L-58 208L58 208L52 240",
        "#c8622e",
        line(paired("M0 228Q8 216 16 228Q24 238 32 228Q40 216 48 228"), 2, CREAM),
    ) + shaded("M-64 196L64 196L63 212L-63 212Z", "#de7c40", beads("M-55 204L56 204", 4, 9.9, CREAM))
    arms = place(arm, -48, 166, 1, -42) + place(arm, 52, 136, 0.92, 38)
    return document(
        arms
        + fruit
        + shaded(head, face.skin, flat(side, "#549a42"), prickles)
        + pot
        + blossoms([(-52, 62)], 13, GOLD, ORANGE)
        + _face_at(face, 0, 118, 1.1)
    )
