"""The men of the cast, and the boy."""

from ...deck.geometry import paired, scattered, symmetric
from ...deck.palette import BLACK, CREAM, GOLD, GREEN_DARK, INK, RED, SLATE, STEEL, STEEL_DARK, TEAL, WHITE
from ...deck.svg import beads, cord, disc, dots, flat, line, mirrored, oval, place, shaded, shape
from ..clothes import Torso, checks, collar, neck, placket
from ..curves import curly, stripes
from ..face.model import Brows, Eyes, Face, Mouth, Nose, Skull
from ..hair import COFFEE, GREY, JET, SNOW, hairdo, mass, ringlets, stubble
from ..paint import brush, darker, lighter, shadow, sheer
from ..portrait import bust
from ..trinkets import ROUND, spectacles, stitches


def memo() -> str:
    face = Face(
        "#c4824e",
        Skull(temple=47, cheek=48, jaw=39, jaw_y=144, chin=14, chin_y=165),
        Eyes(apart=22, width=10.5, height=8, slant=1, y=108),
        Brows(weight=3.8, arch=3, above=16),
        Nose(width=8, y=128, tip=1.2, bridge=0),
        Mouth(width=16, upper=2.2, lower=4, y=141, gap_tooth=True),
        age=11,
        ears=1.2,
        blush=0.26,
    )
    hair = hairdo(
        face,
        JET,
        "M-47 106C-64 74 -50 36 -6 34Q2 33 8 34Q2 22 -8 19Q10 15 17 31"
        "Q20 14 34 12Q27 22 27 32Q35 25 44 28Q36 32 35 40C56 54 58 80 47 106",
        "M47 106Q42 92 41 76Q36 74 31 67Q29 75 22 79Q20 73 18 69Q10 79 -2 80"
        "Q1 75 1 71Q-10 80 -23 79Q-20 75 -19 72Q-30 78 -40 77Q-42 92 -47 106",
        "M16 40Q-14 42 -34 68M18 45Q0 52 -10 68M21 46Q16 56 10 66M28 44Q44 54 48 76M2 39Q-30 40 -45 66",
    )
    trim = line(paired("M33 180L58 190Q73 198 77 222"), 3, WHITE)
    ball = place(
        disc(0, 0, 8.5, WHITE, 1.2)
        + flat("M0 -4L3.8 -1.2L2.4 3.2L-2.4 3.2L-3.8 -1.2Z", INK)
        + line("M0 -4L0 -8M3.8 -1.2L8 -2.6M2.4 3.2L5 7M-2.4 3.2L-5 7M-3.8 -1.2L-8 -2.6", 1),
        35,
        208,
    )
    torso = Torso("M0 197L21 173", 86)
    body = (
        neck(face, 16)
        + torso.draw("#1f9a4a", sheer(flat(stripes(torso.outline, 90, 22, 11, -5.5), GREEN_DARK), 0.3), trim)
        + shape(symmetric("M0 192Q12 183 18 169L28 174Q20 194 0 205"), WHITE, 1.5)
        + line(paired("M23 173Q16 188 0 198.5"), 2.2, RED)
        + ball
    )
    return bust(face, body, hair, tilt=5)


def lalo() -> str:
    face = Face(
        "#dca470",
        Skull(temple=42, cheek=42, jaw=34, jaw_y=147, chin=12, chin_y=169),
        Eyes(apart=19.5, width=10.3, height=5.9, slant=-0.3, y=104),
        Brows(weight=5.4, arch=2, above=13.5),
        Nose(width=9, y=129, tip=2.6, bridge=3.4, hook=1),
        Mouth(width=14.5, upper=3.6, lower=6, y=143),
        age=19,
        glance=-1,
    )
    curls = [
        (-54, 88),
        (-58, 68),
        (-47, 51),
        (-36, 33),
        (-17, 24),
        (4, 20),
        (25, 26),
        (43, 37),
        (55, 55),
        (58, 75),
        (51, 92),
        (-40, 70),
        (-26, 52),
        (-8, 42),
        (13, 40),
        (33, 52),
        (40, 72),
        (-17, 68),
        (3, 60),
        (20, 67),
    ]
    hair = hairdo(
        face,
        COFFEE,
        curly("M-44 104C-88 92 -66 14 0 13C66 12 88 92 44 104", 15, 0.62),
        curly("M44 104C40 78 28 72 2 73C-28 70 -40 78 -44 104", 9, 0.6),
        "",
        ringlets(curls, COFFEE, 1.25),
    )
    purple = "#7443b0"
    hood = symmetric("M0 210C24 208 56 196 58 176C58 160 40 152 20 152")
    cup = oval(0, 0, 12, 16, SLATE, 1.7) + oval(3, 0, 10, 14, STEEL, 1.5) + oval(4, 0, 5.5, 8.5, TEAL, 1.1)
    body = (
        Torso("M0 200L22 176", 96).draw(purple, shadow("M-58 184Q0 246 58 184Z"))
        + shaded(hood, lighter(purple, 0.15), brush(paired("M52 170Q52 188 30 198"), 2, darker(purple)))
        + shape("M-34 160Q-28 190 0 203Q28 190 34 160Z", darker(purple, 0.5), 1.3)
        + shaded(
            "M-18 140L-19 184Q0 208 19 184L18 140Z",
            face.skin,
            flat("M-18 150L-18 170Q0 186 18 178L18 150Z", face.shade),
        )
        + cord("M-10 208Q-13 220 -11 232M10 208Q14 218 12 228", 2.2, WHITE, 0.8)
        + mirrored(cord("M21 160Q40 162 36 178", 4.5, SLATE) + place(cup, 27, 189, turn=32))
    )
    return bust(face, body, hair, tilt=-4)


def beto() -> str:
    face = Face(
        "#e6b084",
        Skull(temple=47, cheek=55, jaw=47, jaw_y=144, chin=23, chin_y=169),
        Eyes(apart=21.5, width=9.3, height=6, slant=0, shut_to_laugh=True),
        Brows(weight=4.8, arch=5.5),
        Nose(width=12, y=123, tip=3, bridge=0),
        Mouth(width=17, upper=1.8, lower=5, y=142),
        age=45,
        ears=0.95,
        blush=0.32,
        moustache=symmetric("M0 -10C6 -15 16 -11 21 -6Q25 -4 28 -8C27 1 12 0 0 -4"),
    )
    hair = mirrored(mass("M44 62Q58 76 54 104L49 108Q47 88 40 70Z", JET))
    puff = "M-46 54C-72 44 -66 14 -38 16C-28 2 -6 3 2 8C16 0 38 5 43 16C70 14 72 46 46 54Z"
    cap = (
        line("M-43 72Q0 60 43 72", 6, face.shade)
        + shaded(
            puff,
            WHITE,
            flat("M46 54C72 46 70 14 43 16C58 26 54 42 34 48Z", STEEL),
            brush(
                "M-38 17Q-40 32 -31 46M2 9Q-4 26 -2 42M42 17Q38 34 28 44M-18 24Q-19 34 -16 43M20 22Q18 34 13 42",
                2,
                STEEL_DARK,
            ),
        )
        + shaded("M-48 51Q0 36 48 51L49 72Q0 56 -49 72Z", WHITE, flat("M37 48L48 51L49 72L38 69Z", STEEL))
    )
    shirt = "#7db4e0"
    wheat = line("M0 238L0 216", 1.2, "#b97816") + shape(
        paired(scattered("M0 0Q1 -6 7 -7Q6 -1 0 0Z", [(0, 222), (0, 228), (0, 234)]))
        + "M0 217Q-4 213 0 208Q4 213 0 217Z",
        GOLD,
        0.8,
        "#935300",
    )
    body = (
        neck(face, 29)
        + Torso("M0 196L30 175", 106).draw(shirt)
        + shape(paired("M36 206L42 180L53 184L47 206Z"), WHITE, 1.5)
        + collar(lighter(shirt), 29, 195)
        + shaded("M-56 240L-50 204L50 204L56 240", WHITE, flat("M42 204L50 204L56 240L46 240Z", STEEL), width=1.7)
        + dots([(-42, 210), (42, 210)], 2.6, GOLD, 1)
        + wheat
    )
    return bust(face, body, hair + cap, tilt=3)


def chuy() -> str:
    face = Face(
        "#d69a68",
        Skull(temple=45, cheek=46, jaw=40, jaw_y=147, chin=20, chin_y=169),
        Eyes(apart=20.5, width=10.3, height=5.1, slant=0.8, iris="#74481c", y=103),
        Brows(weight=5.4, arch=2, above=12.5),
        Nose(width=10, y=126, tip=2, bridge=4.5),
        Mouth(width=16.5, upper=2, lower=4.5, y=142),
        age=35,
        blush=0.1,
        moustache=symmetric("M0 -9C8 -12 19 -9 22 -2L23 9L19 8Q18 -3 0 -4"),
        whiskers=COFFEE.base,
    )
    goatee = mass(
        symmetric("M0 158Q13 159 19 149L23 148C24 164 14 174 0 174"),
        COFFEE,
        paired("M4 162Q5 166 4 171M12 161Q13 165 10 169"),
    )
    hair = mirrored(mass("M42 66Q54 76 48 100L46 116L42 115Q42 90 38 72Z", COFFEE))
    straw, dark = "#f7ecd0", "#d9c394"
    crown = "M-42 58C-42 36 -38 14 -27 7Q-14 4 0 11Q14 4 27 7C38 14 42 36 42 58Z"
    brim = symmetric("M0 55C30 55 52 58 68 50Q84 42 92 28C104 44 92 72 62 78C44 80 30 71 0 72")
    hat = (
        shape(symmetric("M0 60L84 52Q80 84 47 90L44 72"), darker(dark, 0.25))
        + flat("M-44 70L44 70L44 85Q0 73 -44 85Z", face.shade)
        + shaded(
            crown,
            straw,
            flat("M27 7C38 14 42 36 42 58L31 58Q34 28 27 7Z", dark),
            brush(paired("M19 15Q25 26 22 38") + "M0 12Q-1 22 0 32", 3, dark),
        )
        + shape("M-41 45Q0 39 41 45L42 58L-42 58Z", "#5c311b", 1.4)
        + beads("M-32 49.5Q0 45 33 49.5", 3.2, 10.6, STEEL)
        + shaded(brim, straw, stitches(paired("M0 67C30 66 46 75 62 72Q90 64 92 40"), "#b59a62"))
    )
    torso = Torso("M0 200L25 174", 106)
    plaid = checks(torso.outline, BLACK, 26, 11, 0.36) + sheer(
        flat(stripes(torso.outline, 0, 26, 1.2, 12.4) + stripes(torso.outline, 90, 26, 1.2, 12.4), CREAM), 0.7
    )
    body = (
        neck(face, 25)
        + shape("M-20 184Q0 194 20 184L0 206Z", WHITE, 1.2)
        + torso.draw(RED, plaid)
        + placket(RED, WHITE, 200)
        + collar("#b81e28", 25, 201)
    )
    return bust(face, body, goatee + hair + hat, tilt=-2)


def nacho() -> str:
    face = Face(
        "#7f4b2e",
        Skull(temple=45, cheek=48, jaw=41, jaw_y=145, chin=18, chin_y=167),
        Eyes(apart=22.5, width=10.6, height=5.9, slant=0.5, iris="#38200f", y=100),
        Brows("#b0adb4", weight=3.8, arch=4, above=14.5),
        Nose(width=13, y=123, tip=1.8, bridge=4.5),
        Mouth(width=17.5, upper=3.8, lower=6, y=140, colour="#92504a"),
        age=60,
        ears=0.9,
        blush=0.12,
        glance=-1,
        moustache=symmetric("M0 -11C10 -14 24 -11 30 -1L26 3Q18 -6 0 -5"),
        whiskers=GREY.base,
    )
    hair = hairdo(
        face,
        GREY,
        curly("M-47 102C-60 60 -42 29 0 29C42 29 60 60 47 102", 26, 0.4),
        "M47 102Q42 88 41 74Q36 68 35 57Q0 48 -35 57Q-36 68 -41 74Q-42 88 -47 102",
        "",
        stubble("M-47 84C-50 20 50 20 47 84", 22, GREY.strand),
        stubble("M-34 50Q0 38 34 50", 9, WHITE),
    )
    outline = curly("M48 108C50 148 32 174 0 174C-32 174 -50 148 -48 108", 24, 0.35)
    outline += "Q-42 132 -27 138C-26 154 -14 158 0 158C14 158 26 154 27 138Q42 132 48 108Z"
    beard = shaded(
        outline,
        GREY.base,
        stubble("M-41 136C-32 177 32 177 41 136", 17, GREY.strand),
        stubble("M-33 142C-24 170 24 170 33 142", 10, WHITE),
        width=1.4,
    )
    turquoise = "#25b8b4"
    pleats = line(paired("M36 202L36 240M40 196L40 240M56 196L56 240M60 196L60 240"), 1, darker(turquoise, 0.4))
    needlework = flat(
        scattered("M0 -4.5L3.4 0L0 4.5L-3.4 0Z", [(x, y) for x in (-48, 48) for y in range(202, 238, 11)]), WHITE
    )
    yoke = line(paired("M36 192L48 196L68 191"), 1.1, darker(turquoise, 0.5))
    body = (
        neck(face, 23)
        + Torso("M0 202L24 174", 102).draw(turquoise, pleats, needlework, yoke)
        + placket(turquoise, WHITE, 202)
        + collar(lighter(turquoise, 0.25), 23, 203)
    )
    return bust(face, body, hair + beard, tilt=2)


def pancho() -> str:
    face = Face(
        "#dba87e",
        Skull(temple=47, cheek=44, jaw=36, jaw_y=146, chin=16, chin_y=169),
        Eyes(apart=20.5, width=9, height=5.2, slant=-1.2, iris="#5c5038"),
        Brows(SNOW.base, weight=6.4, arch=3.5, above=18),
        Nose(width=11.5, y=127, tip=4.5, bridge=4, hook=2),
        Mouth(width=14, upper=1.5, lower=3.6, y=146),
        age=81,
        ears=1.25,
        moustache=symmetric("M0 -14C10 -21 24 -14 30 -6Q35 -1 42 -4C40 9 24 8 16 3Q6 2 0 -4"),
        whiskers=SNOW.base,
    )
    tufts = mirrored(
        mass(
            "M42 64Q52 64 57 72L54 74Q61 80 60 88L56 87Q58 96 50 100L45 102Q47 82 42 64Z",
            SNOW,
            "M48 72Q53 78 54 84M48 84Q51 90 49 96",
        )
    )
    pate = brush("M-28 56Q-20 46 -6 44", 4, lighter(face.skin, 0.55)) + dots(
        [(22, 54), (29, 62), (15, 49)], 1.4, face.shade
    )
    wool = "#82502c"
    cables = "".join(f"M{x} {y}L{x + 4} {y + 4}L{x + 8} {y}" for x in (-62, -46, 38, 54) for y in range(196, 236, 6))
    band = symmetric("M0 224Q18 200 24 170L35 176Q28 208 6 231L6 240")
    body = (
        neck(face, 19)
        + shape("M-28 174L0 188L28 174L10 230L-10 230Z", CREAM, 1.2)
        + placket(CREAM, "#c9874a", 190)
        + Torso("M0 226Q20 200 26 174", 95).draw(wool, line(cables, 1.2, lighter(wool, 0.25)))
        + shaded(band, darker(wool, 0.22), stitches(paired("M30 177Q23 204 3 228"), lighter(wool, 0.2), 1.3), width=1.5)
        + shape(paired("M19 166L26 171Q25 186 16 198L0 187Q14 180 19 166Z"), WHITE, 1.5)
        + disc(0, 233, 3, GOLD, 1)
    )
    return bust(face, body, tufts, marks=pate, worn=spectacles(face, ROUND, "#c8962e", 1.4), tilt=-2)
