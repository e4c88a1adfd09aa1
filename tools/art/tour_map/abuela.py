"""An old snapshot of the grandmother, who winks over a hand of cards. She is drawn in the portraits' units."""

import re

from tools.art.deck.geometry import paired, polygon, scalloped, shifted, symmetric
from tools.art.deck.palette import BLUE, CREAM, GOLD, GOLD_DARK, GREEN, INK, RED, ROSA, ROSA_DARK, TEAL, WHITE
from tools.art.deck.svg import beads, cord, disc, flat, line, oval, place, shaded, shape
from tools.art.portraits.clothes import neck
from tools.art.portraits.curves import spaced, stripes
from tools.art.portraits.face.eyes import draw_brows, draw_eyes
from tools.art.portraits.face.head import age_lines, cheeks, nose, skull
from tools.art.portraits.face.model import Brows, Eyes, Face, Mouth, Nose, Skull
from tools.art.portraits.face.moods import Mood
from tools.art.portraits.face.mouth import draw_mouth
from tools.art.portraits.hair import SNOW, hairdo
from tools.art.portraits.paint import brush, darker, mix, shadow
from tools.art.portraits.portrait import NAPE
from tools.art.portraits.trinkets import at_ears, blossoms, hoop, necklace
from tools.art.props.shapes import box
from tools.art.props.svg import document

FACE = Face(
    "#d09462",
    Skull(temple=45, cheek=51, jaw=41, jaw_y=143, chin=15, chin_y=167),
    Eyes(apart=21, width=10.2, height=6.2, slant=1.2, lashes=True, y=103),
    Brows("#e4e2e6", weight=3.6, arch=5.5, above=14),
    Nose(width=10.5, y=125, tip=2.8, bridge=3.5),
    Mouth(width=17, upper=2.4, lower=4.2, y=139, colour="#b83a44"),
    age=80,
    blush=0.42,
)
MISCHIEF = Mood(
    upper_lid=0.9,
    lower_lid=0.45,
    gaze=(0.8, 0),
    brow_lift=(-3, 6),
    corners=(8, 4),
    stretch=1.2,
    sag=0.5,
    gape=9,
    laughing=True,
)
WALL = "#58b0a8"
AGE = "#d9b07a"
PAPER = "#fffaec"
PRINT = (11, 11, 149, 180)


def _woven(outline: str, degrees: float) -> str:
    bands = flat(stripes(outline, degrees, 17, 6), ROSA_DARK) + flat(stripes(outline, degrees, 17, 1.3, 2.3), GOLD)
    return shaded(outline, ROSA, bands)


def _hood() -> str:
    """The rebozo, where it lies over her head and falls behind her cheeks."""
    outline = symmetric("M0 17C42 17 66 46 68 92C69 124 72 150 62 182L0 190")
    weave = line(paired("M0 22C38 22 61 48 63 92C64 124 67 150 58 180"), 4.4, ROSA_DARK)
    weave += beads(paired("M0 22C38 22 61 48 63 92C64 124 67 150 58 180"), 2, 5, GOLD)
    inside = shape(symmetric("M0 33C34 33 56 54 57 94C59 130 58 156 36 182L0 190"), darker(ROSA_DARK, 0.55), 1.4)
    return shaded(outline, ROSA, weave, inside)


def _head() -> str:
    hair = hairdo(
        FACE,
        SNOW,
        "M-50 108C-62 68 -42 33 0 33C42 33 62 68 50 108",
        "M50 108Q42 100 43 86Q30 83 28 71Q13 70 6 57Q-5 70 -22 69Q-28 82 -42 85Q-42 100 -50 108",
        "M6 52Q8 44 6 36M12 50C26 56 30 68 46 74M16 43Q38 48 47 66M0 51C-14 60 -30 56 -46 78M-2 43Q-30 44 -44 64",
    )
    # The portraits' eyes come in pairs, so one is painted out and shut.
    wink = oval(-22, 101, 16, 10.5, FACE.skin, 0) + brush("M-35 105C-29 96 -17 96 -10 105", 4.2)
    wink += brush("M-31 101Q-35 101 -39 98", 2.4) + brush("M-32 109Q-22 104 -13 109", 1.2, FACE.crease)
    tooth = shape("M6 139.4L11 138.4L10.6 143L6 144.2Z", GOLD, 0.5, GOLD_DARK)
    features = draw_eyes(FACE, MISCHIEF) + wink + cheeks(FACE) + age_lines(FACE) + hair + draw_brows(FACE, MISCHIEF)
    features += draw_mouth(FACE, MISCHIEF) + tooth + nose(FACE) + disc(29, 139, 1.5, FACE.crease, 0)
    return at_ears(FACE, place(hoop(8), -1, 4)) + skull(FACE) + features


def _body() -> str:
    blouse = shape("M-44 180Q0 208 44 180L44 250L-44 250Z", WHITE, 1.4) + blossoms([(-6, 206), (12, 205)], 6, RED)
    left = "M-66 172Q-74 186 -82 194C-94 206 -98 228 -100 250L34 250C0 232 -34 204 -42 170Q-54 164 -66 172Z"
    right = "M68 170Q74 184 84 194C96 206 98 228 100 250L-6 250C18 230 38 200 44 168Q56 162 68 170Z"
    throat = neck(FACE, 20) + blouse + necklace("M-20 174C-14 195 14 195 20 174", 4.4, TEAL)
    return throat + _woven(right, -58) + _woven(left, 52)


def _card() -> str:
    """Its back, for she shows nobody. It turns about a point near its foot."""
    back = flat(box(-13.5, -55, 13.5, -1), BLUE) + line(box(-10.5, -52, 10.5, -4), 0.8, CREAM)
    rose = flat(shifted(scalloped(8, 5, 3.6), 0, -37), CREAM) + disc(0, -37, 2.8, GOLD, 0)
    return shadow(box(-19, -57, 16, 2)) + shape(box(-16.5, -58, 16.5, 2), CREAM, 1.5) + back + rose


def _hand() -> str:
    fan = "".join(place(_card(), turn=turn) for turn in (-42, -20, 2, 24))
    outline = (
        "M14 36C6 26 -8 22 -17 12C-22 6 -16 1 -11 5L-20 -3C-25 -9 -18 -14 -12 -9L-16 -13C-20 -20 -12 -24 -6 -18"
        "L-6 -19C-8 -27 1 -29 6 -22C14 -14 24 -8 28 6Q31 18 42 32Z"
    )
    shade = flat("M12 -16Q25 -7 28 6Q31 18 42 32L33 33C22 18 24 0 12 -16Z", FACE.shade)
    fingers = line("M-11 5L-3 12M-12 -9L3 4M-6 -18L9 -4", 1.4)
    wrinkles = brush("M4 16Q9 19 12 25M9 8Q16 13 18 21M14 0Q20 6 22 13", 1.1, FACE.crease)
    back = shaded(outline, FACE.skin, shade, fingers, wrinkles, width=1.7)
    ring = cord("M-8 7L-2 0.5", 2.2, GOLD, 0.7) + disc(-5, 3.6, 2.6, GREEN, 0.8)
    return fan + back + ring


def _wall() -> str:
    flags = ""
    for (x, y), colour in zip([(20, 19), (38, 15), (122, 15), (140, 19)], (GOLD, WHITE, WHITE, GOLD), strict=True):
        flag = flat("M-7 0L7 0L7 15L3.5 12.5L0 15L-3.5 12.5L-7 15Z", colour) + flat("M0 3L3 6.5L0 10L-3 6.5Z", WALL)
        flags += place(flag, x, y, turn=(x - 80) / 4)
    return flat(box(*PRINT), WALL) + flags + line("M10 21.6L56 10M150 21.6L104 10", 0.7)


def _faded(art: str) -> str:
    return re.sub("#[0-9a-f]{6}", lambda colour: mix(colour[0], AGE, 0.16), art)


def _border() -> str:
    """Deckled paper with a hole for the print, which stands in for clipping."""
    sides = (("M3 3L157 3", 39), ("M157 3L157 197", 49), ("M157 197L3 197", 39), ("M3 197L3 3", 49))
    points = [point for side, count in sides for point in spaced(side, count)[:-1]]
    edge = polygon((x + (80 - x) / 64 * (i % 2), y + (100 - y) / 80 * (i % 2)) for i, (x, y) in enumerate(points))
    left, top, right, bottom = PRINT
    hole = polygon([(left, top), (left, bottom), (right, bottom), (right, top)])
    return flat(edge + hole, PAPER) + line(edge, 0.7, darker(AGE, 0.25)) + line(hole, 0.6, darker(AGE, 0.4))


def abuela() -> str:
    def tilted(art: str) -> str:
        return place(place(art, 0, -NAPE), 0, NAPE, turn=-5)

    sitter = tilted(_hood()) + _body() + tilted(_head()) + place(_hand(), 50, 220, 0.95, 8)
    return document(160, 200, _faded(_wall() + place(sitter, 80, 8, 0.71)) + _border(), mix(INK, AGE, 0.16), 2)
