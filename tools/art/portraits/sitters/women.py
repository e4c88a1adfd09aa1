"""The women of the cast."""

from ...deck.geometry import paired, scalloped, scattered
from ...deck.ornament import LEAF
from ...deck.palette import BLUE, GOLD, GREEN, ORANGE, RED, RED_DARK, RED_LIGHT, ROSA, STEEL, STEEL_DARK, TEAL, WHITE
from ...deck.svg import beads, cord, disc, dots, flat, line, place, shaded, shape
from ..clothes import Torso, checks, neck
from ..curves import curly, stripes, strung
from ..face.model import Brows, Eyes, Face, Mouth, Nose, Skull
from ..hair import CHESTNUT, COFFEE, GREY, JET, SILVER, Dye, braid, hairdo, mass, ringlets
from ..paint import brush, darker, lighter, shadow, sheer
from ..portrait import bust
from ..trinkets import CAT_EYE, at_ears, blossoms, hoop, necklace, spectacles, stitches, stud


def lupe() -> str:
    face = Face(
        "#cb8a5a",
        Skull(temple=47, cheek=51, jaw=43, jaw_y=142, chin=17),
        Eyes(apart=22, width=11.5, height=6.6, slant=2, lashes=True, shut_to_laugh=True),
        Brows(weight=3.6, arch=5.5),
        Nose(width=10.5, y=125, bridge=3.5),
        Mouth(width=18, upper=3.6, lower=6, colour="#b8384a"),
        age=52,
        ears=0.9,
        blush=0.26,
    )
    streak = flat("M-10 53L-11 42C20 34 52 54 55 94C46 66 20 50 -10 53Z", "#d5d3da")
    hair = hairdo(
        face,
        JET,
        "M-50 104C-66 84 -62 44 -36 30Q-24 23 -13 27C14 16 44 26 55 52C62 70 61 90 50 105",
        "M50 105C47 86 36 76 22 69C8 63 -4 62 -11 55C-18 68 -44 70 -50 104",
        "M-15 50C-26 58 -48 62 -54 90M-16 42C-30 44 -48 52 -55 72"
        "M-17 34Q-34 34 -45 47M2 57C20 58 40 68 49 88M-8 36C14 26 42 38 53 62",
        streak,
        brush("M-9 46C18 42 42 54 52 82M-9 50Q14 47 32 58", 1.1, "#8b8896"),
        brush("M-11 56Q-14 42 -13 27", 1.8, face.shade),
    )
    frill = curly("M37 178C36 212 -36 212 -37 178", 11, 0.6) + "L-31 176C-28 203 28 203 31 176Z"
    bib = "M-48 240L-45 211L45 211L48 240"
    straps = paired("M33 213L41 179.5L54 184L45 213Z")
    apron = "".join(shaded(part, WHITE, checks(part, BLUE, 10, 5), width=1.5) for part in (straps, bib))
    body = (
        neck(face, 21)
        + line("M-21 174Q-12 186 0 189Q12 186 21 174", 1, GOLD)
        + Torso("M0 197C18 197 30 190 32 176").draw(ROSA, blossoms([(-72, 206), (-86, 226), (86, 226)], 5, "#ff9cc4"))
        + shape(frill, "#ff8fbd", 1.3)
        + apron
        + cord("M-45 211L45 211", 2.6, GOLD, 0.8)
        + place(stud(GOLD, 3), 0, 190)
    )
    plait = braid("M42 146C54 166 62 188 62 218", 6, 1.3, JET, ("#d5d3da", JET.base))
    tuft = mass(
        "M56 222Q50 232 53 239L59 236L63 240L67 235L73 238Q74 230 68 222Z",
        JET,
        "M60 226Q58 231 59 235M65 226Q68 230 68 234",
    )
    tie = shape("M53 219Q62 222 71 219L71 225Q62 228 53 225Z", GOLD, 1.3)
    behind = mass("M0 96L20 160Q34 168 50 164C62 146 60 120 52 96Z", JET)
    return bust(
        face,
        body + plait + tuft + tie,
        hair,
        behind=behind,
        marks=disc(-27, 131, 1.2, face.crease, 0),
        worn=at_ears(face, hoop(10)),
        tilt=-3,
    )


def _rose() -> str:
    return (
        shape(scalloped(6, 14, 9), RED, 1.5)
        + shape(scalloped(5, 8.5, 6.5), RED_LIGHT, 1.1, RED_DARK)
        + disc(0, 0, 5.5, RED, 1.1, RED_DARK)
        + line("M-2.5 1C-3 -4 4 -3 2 1.5", 1.1, RED_DARK)
    )


def chela() -> str:
    face = Face(
        "#b87448",
        Skull(temple=44, cheek=45, jaw=35, jaw_y=143, chin=13),
        Eyes(apart=21, width=11.5, height=7.2, slant=3, lashes=True),
        Brows(weight=3, arch=5.5, above=16),
        Nose(width=8.5, y=125, tip=1.5, bridge=0),
        Mouth(width=15.5, upper=4.6, lower=7, y=139, colour="#c8283a"),
        age=24,
        ears=0.85,
        glance=-1,
    )
    bun = mass("M-25 40C-38 -4 34 -6 25 40Z", JET, "M-20 26Q-18 12 -2 10M-11 26Q-6 14 8 13M4 24Q14 16 20 26")
    comb = necklace("M-27 32Q0 16 27 32", 4.4, GOLD)
    hair = hairdo(
        face,
        JET,
        "M-45 104C-62 76 -50 30 0 29C50 30 62 76 45 104",
        "M45 104C42 80 30 62 12 55C0 70 -36 66 -45 104",
        "M8 52C-6 60 -38 58 -48 86M8 44C-10 46 -36 48 -47 68"
        "M6 36Q-18 35 -34 47M17 50C32 56 44 68 48 86M16 40Q36 44 46 62",
    )
    leaves = "".join(place(shape(LEAF, GREEN, 1), -48, 60, 1.9, turn) for turn in (-155, -75, 15))
    flounce = curly("M84 204C60 236 -60 236 -84 204", 17, 0.6) + "Q-74 188 -37 177C-32 208 32 208 37 177Q74 188 84 204Z"
    lace = (
        beads("M77 203C54 229 -54 229 -77 203", 3.4, 7, STEEL_DARK)
        + line(curly("M68 196C48 222 -48 222 -68 196", 14, 0.55), 0.9, STEEL_DARK)
        + beads("M55 188C44 217 -44 217 -55 188", 1.8, 4.5, STEEL_DARK)
        + line(curly("M42 180C36 213 -36 213 -42 180", 13, 0.55), 0.9, STEEL_DARK)
    )
    body = (
        neck(face, 16.5)
        + Torso("M0 202C20 202 34 194 37 178", 94).draw(WHITE)
        + shadow("M-86 210C-60 244 60 244 86 210L0 206Z", 0.15)
        + shaded(flounce, WHITE, lace, width=1.6)
        + necklace("M-19 173C-15 196 15 196 19 173", 3.8, RED)
    )
    drop = line("M0 0L0 6", 1.2) + shape("M0 4C7 12 5 17 0 17C-5 17 -7 12 0 4Z", GOLD, 1.1) + disc(0, 12.5, 1.8, RED, 0)
    worn = comb + leaves + place(_rose(), -48, 60, 1.1) + at_ears(face, drop + stud(GOLD, 2.4))
    return bust(face, body, hair, behind=bun, worn=worn, tilt=4)


def meche() -> str:
    face = Face(
        "#bf8050",
        Skull(temple=47, cheek=51, jaw=39, jaw_y=141, chin=13, chin_y=163),
        Eyes(apart=22.5, width=10.5, height=5.8, slant=3, iris="#40220f", lashes=True),
        Brows(weight=2.8, arch=4, above=18),
        Nose(width=9.5, y=126, tip=3.6, bridge=3.5, hook=2),
        Mouth(width=14.5, upper=3.8, lower=5.4, colour="#a8404c"),
        age=41,
        ears=0.85,
    )
    hair = hairdo(
        face,
        JET,
        "M-51 104C-62 66 -44 30 0 31C44 30 62 66 51 104",
        "M51 104C44 76 16 76 0 55C-16 76 -44 76 -51 104",
        paired("M5 52C18 66 42 66 51 88M5 44C20 52 42 54 50 72M6 37Q26 38 39 50"),
        brush("M0 56Q0 44 0 32", 1.8, face.shade),
    )
    bun = mass(
        "M22 140C30 116 72 118 72 146C72 174 28 178 22 156Z", JET, "M50 130C66 132 70 156 54 164M48 140Q60 146 48 160"
    )
    ribbon = blossoms([(66, 127)], 10, GOLD, ORANGE) + blossoms([(74, 141)], 7, ROSA)
    yoke = "M-29 175L-29 199L29 199L29 175L57 185L57 227L-57 227L-57 185Z"
    vine = "".join(strung("M-5 0Q-3 -9 4 -10Q3 -3 -5 0Q-3 9 4 10Q3 3 -5 0Z", "M-43 184L-43 213L43 213L43 184", 12))
    flowers = (
        flat(vine, GREEN)
        + blossoms([(-43, 213), (0, 213), (43, 213)], 11, ROSA)
        + blossoms([(-22, 213), (22, 213)], 8, "#7b45b8")
        + blossoms([(-43, 192), (43, 192)], 8.5, ORANGE, WHITE)
    )
    edging = line(curly("M58 186L58 228L-58 228L-58 186", 26), 1.3, ROSA) + line(
        "M-31 177L-31 201L31 201L31 177", 2.4, ROSA
    )
    body = neck(face, 19) + Torso("M0 199L29 199L29 175", 97).draw(WHITE, flat(yoke, "#fff3dc"), flowers, edging)
    filigree = shape("M0 2L5.5 10L0 18L-5.5 10Z", GOLD, 1.1) + disc(0, 10, 1.7, RED, 0) + stud(GOLD, 2.4)
    return bust(
        face, body, hair, behind=bun + ribbon, worn=spectacles(face, CAT_EYE, "#8e1f48", 2.2) + at_ears(face, filigree)
    )


def tona() -> str:
    face = Face(
        "#a9693f",
        Skull(temple=45, cheek=51, jaw=37, jaw_y=143, chin=15, chin_y=165),
        Eyes(apart=21.5, width=9.8, height=4.9, slant=0, iris="#38200f", shut_to_laugh=True, y=104),
        Brows("#c8c6cc", weight=3, arch=4, above=14),
        Nose(width=11.5, y=128, tip=3, bridge=4, hook=1.5),
        Mouth(width=17, upper=2, lower=3.4, y=142),
        age=78,
        glance=-1,
    )
    hair = hairdo(
        face,
        SILVER,
        "M-49 104C-60 66 -44 32 0 32C44 32 60 66 49 104",
        "M49 104C46 76 24 62 0 56C-24 62 -46 76 -49 104",
        paired("M5 52C26 56 44 68 50 90M8 46Q36 50 48 70") + "M0 56Q0 46 0 36",
    )
    crown = braid("M-55 80C-62 10 62 10 55 78", 12, 1.3, SILVER, (ROSA, "#7b45b8", ROSA, TEAL))
    tails = shape("M54 76Q74 92 68 122L76 118L81 124Q84 92 60 72Z", "#7b45b8", 1.4) + shape(
        "M52 78Q62 104 58 134L65 129L71 134Q74 100 60 76Z", ROSA, 1.4
    )
    torso = Torso("M0 192C14 192 24 186 26 174", 95)
    steps = "".join(
        f"M{x} 221L{x} 208L{x + 11} 208L{x + 11} 216L{x + 5.5} 216L{x + 5.5} 212.5M{x} 221L{x + 16} 221"
        for x in range(-48, 48, 16)
    )
    bands = paired("M52 183.5L64 188L64 240L52 240Z")
    weave = (
        flat("M-52 203L52 203L52 226L-52 226Z" + bands, "#4d0f1e")
        + line(steps, 2, GOLD)
        + line("M-52 203L52 203M-52 226L52 226", 1.6, WHITE)
        + flat(scattered("M0 -5L4 0L0 5L-4 0Z", [(x, y) for x in (-58, 58) for y in range(194, 238, 10)]), GOLD)
        + beads("M-48 233L48 233", 3, 8, TEAL)
        + line("M-29 176C-26 202 26 202 29 176", 3, GOLD)
    )
    body = (
        neck(face, 19)
        + brush("M-13 174Q0 181 13 174", 1, face.crease)
        + torso.draw("#a5182c", weave)
        + necklace("M-21 172C-16 194 16 194 21 172", 4, ORANGE)
    )
    crescent = (
        line("M0 0L0 7", 1.2)
        + shape("M-7 6Q0 11 7 6C8 18 -8 18 -7 6Z", GOLD, 1.1)
        + dots([(-5, 18), (0, 20), (5, 18)], 1.8, WHITE, 0.7)
    )
    return bust(face, body, hair + crown, behind=tails, worn=at_ears(face, crescent), tilt=2)


def pilar() -> str:
    face = Face(
        "#f0c29c",
        Skull(temple=43, cheek=44, jaw=38, jaw_y=146, chin=13, chin_y=167),
        Eyes(apart=20, width=10.5, height=6.2, slant=1.5, iris="#6b7a34", lashes=True),
        Brows("#5a2a16", weight=3.8, arch=2.5, above=14),
        Nose(width=7.8, y=125, tip=1.4, bridge=2.6),
        Mouth(width=17.5, upper=2.8, lower=5, colour="#cf6a62"),
        age=33,
        ears=0,
    )
    behind = mass("M-52 90L-54 148Q-40 160 0 156Q40 160 54 148L52 90Z", COFFEE)
    hair = hairdo(
        face,
        CHESTNUT,
        "M-36 154C-58 158 -68 138 -62 104C-62 52 -44 26 -12 28C40 16 62 56 62 104C68 138 58 158 36 154",
        "M36 154C46 136 45 112 41 90C20 84 -6 72 -18 54C-26 68 -38 76 -41 92C-45 112 -46 136 -36 154",
        "M-12 50C4 68 28 76 46 82M-10 42C14 48 40 60 51 84"
        "M-6 33C20 30 44 44 52 66M50 92C54 112 56 134 46 149M57 96Q62 122 58 138"
        "M-22 48C-40 60 -50 82 -50 108M-22 36C-44 42 -55 66 -56 94M-53 112Q-56 134 -46 149",
        brush("M-18 55Q-18 40 -12 29", 1.4),
    )
    spots = [(12, 115), (18, 118), (24, 115), (29, 119), (23, 122), (34, 115), (33, 123), (16, 123), (5, 112)]
    freckles = line(scattered("M0 0L0.1 0", [*spots, *((-x, y + x % 3 - 1) for x, y in spots)]), 1.6, "#b8703f")
    denim = "#4878ae"
    seams = paired("M30 212L72 210M38 217L64 216L64 226L51 231L38 227ZM27 214L27 240")
    jacket = Torso("M0 240L21 240L19 200L24 174", 97).draw(
        denim, line(seams, 2.6, darker(denim)), stitches(seams, "#f0c070")
    )
    lapels = paired("M21 166Q36 170 44 181L47 204L31 196L20 208Q17 186 21 166Z")
    scarf = "M-20 168Q0 181 20 168L23 178Q14 192 0 193Q-14 192 -23 178Z"
    ends = "M2 190Q-14 198 -13 217Q1 208 4 192Q6 208 18 213Q18 196 5 189Z"
    paliacate = (
        shape(ends, RED, 1.4)
        + shaded(
            scarf,
            RED,
            brush("M-19 175Q0 189 19 175", 1.6, RED_DARK),
            beads("M-17 180Q0 194 17 180", 1.8, 4.5, WHITE),
            width=1.5,
        )
        + beads("M-3 199L-10 211M9 199L15 209", 1.8, 4, WHITE)
        + disc(3, 192, 4.8, RED, 1.4)
    )
    body = (
        neck(face, 17.5)
        + shape("M-24 240L-24 192Q0 208 24 192L24 240", WHITE, 1.4)
        + jacket
        + shape(lapels, lighter(denim, 0.18), 1.6)
        + dots([(-51, 223), (51, 223)], 2.2, GOLD, 0.8)
    )
    return bust(face, body + paliacate, hair, behind=behind, marks=freckles, tilt=-4)


def cuca() -> str:
    face = Face(
        "#c58656",
        Skull(temple=46, cheek=52, jaw=44, jaw_y=143, chin=19, chin_y=165),
        Eyes(apart=20.5, width=9.3, height=5.9, slant=0.5, lashes=True),
        Brows("#5e5660", weight=2.8, arch=6.5, above=15),
        Nose(width=12, y=124, tip=2.6, bridge=0),
        Mouth(width=16, upper=2.6, lower=4.6, y=139, colour="#ac4a54"),
        age=67,
        ears=0.9,
        blush=0.32,
    )
    curls = [
        (-53, 86),
        (-52, 68),
        (-42, 52),
        (-29, 40),
        (-12, 33),
        (6, 32),
        (24, 38),
        (40, 49),
        (51, 66),
        (54, 85),
        (-22, 52),
        (-3, 47),
        (16, 50),
        (-38, 67),
        (36, 64),
    ]
    hair = hairdo(
        face,
        GREY,
        curly("M-51 105C-76 70 -50 24 0 24C50 24 76 70 51 105", 15),
        curly("M51 105C46 72 30 58 0 58C-30 58 -46 72 -51 105", 11, 0.45),
        "",
        ringlets(curls, GREY),
        ringlets([(x + 4, y + 5) for x, y in curls[1:-4]], Dye(GREY.base, WHITE), 0.7),
    )
    blue = "#2a62c4"
    under = "M24 166C46 174 64 182 78 190C94 200 100 220 102 240L-20 240L-10 214Q22 196 24 166Z"
    over = "M-24 166C-46 174 -64 182 -78 190C-94 200 -100 220 -102 240L52 240C10 222 -22 200 -24 166Z"

    def fold(outline: str, degrees: float) -> str:
        dark, thin = stripes(outline, degrees, 14, 7.5), stripes(outline, degrees, 14, 1, 3.2)
        return shaded(outline, blue, flat(dark, "#1c1826"), flat(thin, "#dfe8f8"))

    blouse = shape("M-30 178Q0 200 30 178L20 230L-20 230Z", WHITE, 1.4) + beads("M-20 190Q0 200 20 190", 2.6, 5, RED)
    body = neck(face, 23) + blouse + fold(under, -54) + fold(over, 48)
    fish = (
        line("M0 0L0 5", 1.2)
        + shape("M0 3C8 9 6 17 1.5 22L6 29L0 26.5L-6 29L-1.5 22C-6 17 -8 9 0 3Z", STEEL, 1.2)
        + line("M-4 11Q0 13.5 4 11M-3 15Q0 17.5 3 15", 0.8, "#5f6f84")
        + disc(1, 8, 1, "#2a1a1c", 0)
    )
    chin = sheer(brush("M-19 168Q0 178 19 168", 1.3, face.crease), 0.8)
    return bust(face, body + chin, hair, worn=at_ears(face, place(fish, 2, 0, 1.1)), tilt=3)
