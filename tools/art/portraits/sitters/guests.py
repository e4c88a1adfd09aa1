"""Eight faces for the people who play to choose from."""

from ...deck.geometry import paired, symmetric
from ...deck.ornament import bow
from ...deck.palette import BLUE, BLUE_DARK, CREAM, GOLD, ORANGE, RED, ROSA, TEAL, WHITE
from ...deck.svg import beads, cord, disc, flat, line, mirrored, place, shaded, shape
from ..clothes import Torso, checks, collar, neck, placket
from ..curves import curly, stripes
from ..face.model import Brows, Eyes, Face, Mouth, Nose, Skull
from ..hair import COFFEE, HONEY, IRON, JET, SILVER, SNOW, Dye, hairdo, mass, ringlets
from ..paint import brush, darker, lighter, sheer
from ..portrait import bust
from ..trinkets import SQUARE, at_ears, blossoms, necklace, spectacles, stitches, stud


def old_woman() -> str:
    face = Face(
        "#f2cbae",
        Skull(temple=44, cheek=45, jaw=36, jaw_y=145, chin=12),
        Eyes(apart=20, width=9.8, height=6, slant=-0.5, iris="#5d7f96", lashes=True),
        Brows("#948c92", weight=2.6, arch=6),
        Nose(width=8.4, y=126, tip=2.6, bridge=2.8, hook=1),
        Mouth(width=15, upper=2.6, lower=4, colour="#c85870"),
        age=76,
        ears=0.9,
    )
    bun = mass("M-22 36C-34 -3 34 -3 22 36Z", SNOW, "M-15 26Q-14 12 0 11M-5 24Q2 14 12 18M8 25Q14 21 18 27")
    hair = hairdo(
        face,
        SNOW,
        "M-45 106C-62 102 -66 84 -59 72C-62 50 -46 36 -32 35C-18 24 18 24 32 35C46 36 62 50 59 72C66 84 62 102 45 106",
        "M45 106C46 92 38 86 38 76C30 72 28 60 14 58Q0 56 -10 60C-26 56 -30 70 -38 76C-38 86 -46 92 -45 106",
        "M-10 57C-10 40 10 32 28 39M2 53C12 42 36 44 46 58"
        "M-14 54C-20 40 -38 42 -48 56M-30 62Q-44 58 -54 72M32 63Q46 60 54 74" + paired("M44 80Q56 82 54 96"),
    )
    lilac = "#a987cf"
    body = (
        neck(face, 17)
        + shape("M-30 180Q0 208 30 180L30 240L-30 240Z", WHITE, 1.3)
        + Torso("M0 238Q24 214 28 175", 93).draw(
            lilac, line(curly("M33 179Q30 216 4 240", 9, -0.5) + curly("M-33 179Q-30 216 -4 240", 9), 1.3, WHITE)
        )
        + necklace("M-19 173C-17 198 17 198 19 173", 4.2, WHITE)
        + blossoms([(-50, 204)], 8, GOLD, ROSA)
    )
    return bust(face, body, hair, behind=bun, worn=at_ears(face, stud(WHITE, 4)), tilt=-3)


def old_man() -> str:
    face = Face(
        "#ab6e44",
        Skull(temple=44, cheek=47, jaw=37, jaw_y=148, chin=19, chin_y=169),
        Eyes(apart=21, width=9.8, height=4.9, slant=-0.8, iris="#38200f", shut_to_laugh=True, y=103),
        Brows(SILVER.base, weight=4.6, arch=2.5, above=13.5),
        Nose(width=12, y=129, tip=3.4, bridge=4.5, hook=2.5),
        Mouth(width=19, upper=2, lower=3.6, y=144),
        age=79,
        ears=1.2,
        blush=0.12,
    )
    hair = mirrored(mass("M42 66Q56 78 50 98L45 108Q44 88 38 72Z", SILVER, "M45 78Q49 86 47 96"))
    tweed = "#68745e"
    crown = "M-50 74C-72 58 -52 24 0 24C52 24 72 58 50 74Q0 54 -50 74Z"
    cap = (
        line("M-41 79Q0 70 41 79", 6, face.shade)
        + shaded(crown, tweed, checks(crown, CREAM, 11, 1.2, 0.35, 45), brush("M-48 58Q0 36 48 58", 1.6))
        + shape("M-50 74C-36 52 36 52 50 74Q48 79 42 78Q0 68 -42 78Q-48 79 -50 74Z", darker(tweed, 0.25))
    )
    body = (
        neck(face, 20)
        + Torso("M0 194L22 173", 96).draw(CREAM)
        + placket(CREAM, WHITE, 194)
        + shape(paired("M0 240L0 230Q24 208 32 176L62 187Q58 216 68 240"), BLUE_DARK, 1.7)
        + stitches(paired("M5 232Q28 210 36 181"), "#8cc4ee")
        + collar(WHITE, 20, 194)
    )
    return bust(face, body, hair + cap, tilt=3)


def woman() -> str:
    face = Face(
        "#dfa678",
        Skull(temple=44, cheek=47, jaw=38, jaw_y=143, chin=14),
        Eyes(apart=21, width=11, height=6, slant=2.2, iris="#7a4c1c", lashes=True),
        Brows("#4a2016", weight=3.2, arch=6.5),
        Nose(width=9, y=126, tip=2.8, bridge=3, hook=1.5),
        Mouth(width=17, upper=3.6, lower=5.6, y=141, colour="#a52c3c"),
        age=49,
        ears=0,
        glance=-1,
    )
    mahogany = Dye("#63261f", "#a85238")
    behind = mass("M-50 80L-64 170Q0 190 64 170L50 80Z", Dye(darker(mahogany.base, 0.5), ""))
    hair = hairdo(
        face,
        mahogany,
        "M-38 184C-60 196 -82 178 -70 156C-80 138 -64 122 -66 102C-70 56 -40 16 12 27"
        "C46 22 68 60 65 100C64 120 80 136 70 156C82 178 60 196 38 184",
        "M38 184C48 170 36 158 42 142C50 122 46 104 42 90C38 74 24 70 17 55"
        "C4 74 -34 68 -42 92C-46 106 -50 122 -42 142C-36 158 -48 170 -38 184",
        "M12 50C-6 62 -42 58 -51 92M10 41C-14 42 -50 48 -58 88"
        "M4 33Q-26 30 -44 50M22 50C36 62 52 76 53 104M22 36Q52 46 58 86"
        + paired("M56 104C54 124 66 138 58 154M52 132C44 152 58 166 48 182M63 154Q72 172 58 183"),
    )
    jade = "#17805c"
    body = (
        neck(face, 18)
        + Torso("M0 212Q20 198 28 175", 97).draw(
            jade,
            blossoms(
                [(-70, 212), (-44, 208), (-54, 230), (-24, 226), (70, 212), (44, 208), (54, 230), (24, 226)],
                6,
                CREAM,
                ORANGE,
            ),
        )
        + line("M-18 173Q-10 190 0 195Q10 190 18 173", 1.1, WHITE)
        + place(stud(ORANGE, 4.4), 0, 197)
    )
    return bust(face, body, hair, behind=behind, tilt=3)


def man() -> str:
    face = Face(
        "#c08658",
        Skull(temple=47, cheek=49, jaw=43, jaw_y=146, chin=21, chin_y=168),
        Eyes(apart=21.5, width=9.8, height=5.6, slant=0.3),
        Brows(weight=5.4, arch=3, above=17),
        Nose(width=11.5, y=126, tip=2.4, bridge=4.5),
        Mouth(width=18, upper=2.6, lower=5, y=142),
        age=52,
        blush=0.1,
    )
    hair = hairdo(
        face,
        Dye("#38323a", IRON.strand),
        "M-48 108C-60 80 -56 46 -34 38C-22 20 24 20 42 38C58 50 58 82 48 108",
        "M48 108L44 106Q44 86 39 76Q39 62 32 56C12 64 -12 62 -28 54Q-39 62 -39 76Q-44 86 -44 106L-48 108",
        "M-26 49C-8 54 14 56 34 49M-27 43C-8 42 16 48 40 44M-22 35Q4 28 30 36M-35 47Q-46 56 -48 72M42 54Q49 62 49 74",
        flat(paired("M41 78L53 76Q52 94 48 108L44 106Z"), IRON.strand),
    )
    shave = sheer(flat(symmetric("M0 131Q18 130 26 138Q40 136 48 120C48 150 38 168 0 168"), "#3a3450"), 0.12)
    navy = "#2b3f6e"
    body = (
        neck(face, 25)
        + shape("M-30 175L0 198L30 175L30 240L-30 240Z", "#f6d8d0", 1.2)
        + placket("#f6d8d0", WHITE)
        + Torso("M0 240L8 240L30 175", 104).draw(navy)
        + shape(paired("M28 170L42 179L50 199L41 203L46 210L18 240L9 240Z"), lighter(navy, 0.12), 1.6)
        + shape(paired("M25 166L31 172Q31 190 21 204L0 197Q20 184 25 166Z"), "#fbe8e0", 1.5)
        + shape("M56 217L61 208L66 214L70 210L73 217Z", GOLD, 1.1)
    )
    return bust(face, body, hair, marks=shave, worn=spectacles(face, SQUARE, "#33282c", 2))


def young_woman() -> str:
    face = Face(
        "#8d5535",
        Skull(temple=44, cheek=46, jaw=35, jaw_y=143, chin=12, chin_y=165),
        Eyes(apart=22, width=11.5, height=7, slant=2.6, iris="#4a2612", lashes=True),
        Brows(weight=3.2, arch=5, above=16),
        Nose(width=10.5, y=124, tip=1.4, bridge=0),
        Mouth(width=16.5, upper=4.4, lower=6.6, y=139, colour="#a83e4e"),
        age=25,
        ears=0.85,
    )
    curls = [(-62, 128), (-68, 106), (-68, 82), (-62, 58), (-48, 38), (-28, 24), (-8, 19)]
    cloud = mass(
        curly("M-30 152C-102 156 -96 13 0 13C96 13 102 156 30 152", 23) + "Z",
        JET,
        "",
        ringlets([*curls, *((-x + 3, y + 2) for x, y in curls)], JET, 1.2),
    )
    hair = hairdo(
        face,
        JET,
        "M-46 104C-60 60 -40 36 0 36C40 36 60 60 46 104",
        curly("M46 104C42 72 26 59 0 59C-26 59 -42 72 -46 104", 14, 0.3),
        "",
    )
    band = "M-51 86C-52 34 52 34 51 86C64 18 -64 18 -51 86Z"
    body = neck(face, 16.5) + Torso("M0 200C22 200 38 194 42 180", 93).draw(
        "#f2652a",
        line("M-46 183C-40 212 40 212 46 183", 1.6, WHITE),
        beads("M-52 187C-44 220 44 220 52 187", 3.6, 8, GOLD),
    )
    worn = shaded(band, TEAL, beads("M-46 62C-30 33 30 33 46 62", 2.6, 7, WHITE), width=1.4) + at_ears(
        face, place(stud(TEAL, 5.5), 0, 9) + stud(GOLD, 2.6)
    )
    return bust(face, body, hair, behind=cloud, worn=worn, tilt=-4)


def young_man() -> str:
    face = Face(
        "#b67a4a",
        Skull(temple=44, cheek=47, jaw=39, jaw_y=146, chin=14, chin_y=168),
        Eyes(apart=21.5, width=11, height=5.4, slant=2.8, iris="#38200f"),
        Brows(weight=4.8, arch=3, above=13.5),
        Nose(width=10, y=126, tip=2.6, bridge=3.6, hook=1.5),
        Mouth(width=17, upper=3.6, lower=5.6, y=141),
        age=26,
        blush=0.1,
    )
    fade = flat(paired("M37 66L46 74Q48 88 47 104L43 108Q42 84 37 66Z"), COFFEE.base)
    hair = hairdo(
        face,
        JET,
        "M-45 78C-52 58 -48 42 -38 34L-41 27Q-30 28 -24 23L-23 16"
        "Q-12 20 -2 15L2 9Q12 16 24 15L32 12Q34 22 44 26C54 38 52 60 45 78",
        "M45 78Q38 72 36 61Q0 68 -36 60Q-38 72 -45 78",
        "M-32 54Q-36 42 -28 32M-20 57Q-22 38 -10 25M-6 58Q-6 36 8 21M8 58Q12 38 26 24M23 56Q30 44 38 33",
    )
    torso = Torso("M0 193C14 193 23 186 25 174", 102)
    body = (
        neck(face, 21)
        + torso.draw(WHITE, flat(stripes(torso.outline, 0, 13, 6, 4), BLUE))
        + cord("M-25 175C-22 200 22 200 25 175", 4, BLUE_DARK, 0.9)
    )
    return bust(face, body, hair + fade, tilt=2)


def girl() -> str:
    face = Face(
        "#cf915e",
        Skull(temple=46, cheek=48, jaw=39, jaw_y=143, chin=13, chin_y=163),
        Eyes(apart=22, width=11, height=8, slant=2, lashes=True, shut_to_laugh=True, y=109),
        Brows(weight=2.6, arch=3.5, above=16),
        Nose(width=7, y=128, tip=1, bridge=0),
        Mouth(width=13, upper=2.6, lower=4.4, colour="#cc5c5c"),
        age=9,
        ears=0.9,
        blush=0.34,
        glance=-1,
    )
    bunch = mass(
        "M44 56C70 34 96 60 92 94C90 114 94 126 86 142Q84 134 80 130Q78 142 68 148C72 126 56 110 56 84Z",
        COFFEE,
        "M66 58C86 66 84 96 84 120M64 72C74 86 72 106 75 126",
    )
    hair = hairdo(
        face,
        COFFEE,
        "M-48 108C-64 70 -46 33 0 33C46 33 64 70 48 108",
        "M48 108Q42 96 41 81Q30 78 20 78L17 69L14 77Q0 76 -16 78L-19 70L-22 78Q-32 79 -41 81Q-42 96 -48 108",
        paired("M4 40Q22 48 28 72M10 38Q38 44 47 76M3 46Q8 58 8 71"),
    )
    bows = mirrored(place(bow(ROSA), 49, 50, 0.72, 48))
    leaves = paired("M0 188Q14 184 18 170L33 176C38 200 10 210 0 188Z")
    body = (
        neck(face, 15)
        + Torso("M0 188L20 173", 82).draw(
            "#ffd94a",
            blossoms([(-52, 204), (52, 204), (-30, 222), (30, 222), (0, 214), (-66, 228), (66, 228)], 5, WHITE, ORANGE),
        )
        + shape(leaves, WHITE, 1.5)
        + disc(0, 190, 3, ROSA, 1)
    )
    return bust(face, body, hair + bows, behind=mirrored(bunch), worn=at_ears(face, stud(GOLD, 2.2)), tilt=-5)


def boy() -> str:
    face = Face(
        "#f4cba6",
        Skull(temple=46, cheek=46, jaw=36, jaw_y=144, chin=12, chin_y=164),
        Eyes(apart=20.5, width=10, height=7.6, slant=0, iris="#7c6a2c", y=109),
        Brows("#8a5420", weight=3.2, arch=3, above=15.5),
        Nose(width=7.4, y=128, tip=0.8, bridge=0),
        Mouth(width=14, upper=2, lower=4, y=141),
        age=8,
        ears=1.1,
        blush=0.28,
    )
    hair = hairdo(
        face,
        HONEY,
        "M-46 108L-56 98L-52 94L-60 84L-50 70L50 70L60 84L52 94L56 98L46 108",
        "M46 108Q41 96 40 82Q34 84 28 77Q22 85 12 84L14 77Q4 86 -8 84"
        "L-5 77Q-16 85 -28 83L-26 78Q-34 83 -40 82Q-41 96 -46 108",
        paired("M45 76Q50 82 52 88M45 88Q47 94 49 99"),
    )
    cap = (
        disc(0, 25, 4, WHITE, 1.5)
        + shaded(
            "M-52 72C-56 10 56 10 52 72Z",
            BLUE,
            flat("M-27 60Q-24 32 0 25.5Q24 32 27 60Z", WHITE),
            line(paired("M27 60Q24 32 0 25.5"), 1.2),
        )
        + shape("M4 32L-7 44L-1 44L-4 53L7 41L1 41Z", GOLD, 0.9)
        + shaded(
            "M-57 76C-46 48 46 48 57 76Q54 80 46 77Q0 66 -46 77Q-54 80 -57 76Z",
            RED,
            stitches("M-46 70Q0 52 46 70", WHITE),
        )
    )
    straps = shape(paired("M22 212L30 176L43 180L35 212Z"), "#4878ae", 1.5)
    bib = (
        shape("M-42 240L-38 207L38 207L42 240", "#4878ae", 1.6)
        + stitches("M-16 238L-16 217L16 217L16 238", GOLD)
        + mirrored(disc(29, 211, 3.6, GOLD, 1.1))
    )
    body = (
        neck(face, 15)
        + Torso("M0 189C10 189 19 184 21 173", 83).draw(RED)
        + cord("M-20 174C-17 194 17 194 20 174", 3.4, WHITE, 0.9)
        + straps
        + bib
    )
    return bust(face, body, hair + cap, tilt=4)
