"""A horse facing right, in card coordinates, in two gaits."""

from dataclasses import dataclass

from ..geometry import Point
from ..palette import BROWN_DARK, BROWN_LIGHT, GOLD, GOLD_LIGHT, INK, RED_DARK, SHADE, SLATE, STEEL, STEEL_DARK, WHITE
from ..svg import beads, cord, disc, dots, flat, line, oval, place, shaded, shape
from .costume import medal


@dataclass(frozen=True)
class Horse:
    coat: str
    mane: str
    tack: str
    dappled: bool = False


BODY = (
    "M152 101C135 95 119 110 113 133C110 146 106 155 98 160C86 167 72 165 60 161C42 156 28 168 28 188"
    "C28 204 44 214 64 212C80 221 100 222 118 218C140 216 153 203 152 186C151 170 144 156 151 136Z"
)
# Each leg is an open outline, so that it grows out of the body without a seam, and the place and tilt of its hoof.
Leg = tuple[str, tuple[float, float, float]]
FORE_STANDING: Leg = (
    "M116 200C113 214 118 232 120.5 244C119.5 249 120 253 121.5 256L121.5 272C119 277 122 280 124 283L132 281"
    "C129.5 278 130 275 128.5 271L128.5 257C131.5 253 131.5 249 130.5 244C133 232 138 220 139 206",
    (128, 281, 0),
)
FORE_RAISED: Leg = (
    "M126 206C134 213 149 207 161 207C162 212 158 219 154 224C150 226 149 229 146 231L150 238C153 235 156 233 159 230"
    "C162 223 167 215 171 208C174 203 172 197 166 196.5C158 194 150 190 143 186",
    (148, 234, 62),
)
FORE_REACHING: Leg = (
    "M122 204C128 216 144 215 158 217C160 222 159 231 158 237C155 241 156 244 154 247L161 251C163 247 166 244 165.5 239"
    "C165.5 231 167 223 168.5 216C170 210 166 206 161 206C154 203 148 198 143 193",
    (157.5, 249, 32),
)
HIND_STANDING: Leg = (
    "M28 186C27 200 33 210 35 220C36 228 33 236 28 242C27 248 30 252 30.5 258L30 272C27.5 277 30 280 32.5 283"
    "L40.5 281C38 278 38.5 275 37 271C37 264 38 256 40.5 249C44 239 55 232 61 221C67 212 71 202 68 192",
    (36.5, 281, 0),
)
HIND_CROUCHED: Leg = (
    "M28 186C27 202 36 212 42 221C43 227 39 233 33 238C32 244 36 247 38 251L43 265C42 270 45 272 49 274"
    "L55 269C52 267 51.5 265 49.5 262C47 256 45.5 251 46 246C52 239 64 234 71 224C77 214 74 202 68 192",
    (52, 271, 8),
)


def _leg(leg: Leg, coat: str) -> str:
    outline, (x, y, turn) = leg
    hoof = shape("M-4.8 0.5L4.2 -1L8.5 8L-5.5 8Z", SLATE, 1.2)
    return shape(outline, coat, 1.4) + place(hoof, x, y, turn=turn)


def _head(horse: Horse) -> str:
    shade = SHADE[horse.coat]
    skull = (
        "M146 105C150 98 160 99 165 106C171 114 176 127 183 138C187 143 186 149 182 151Q179 154 175 152.5"
        "Q171 155 168 151C166 146 163 142 158 138C149 137 143 130 143 121"
    )
    muzzle = "M171 141Q176 135 181.5 136C187 143 186 149 182 151Q179 154 175 152.5Q171 155 168 151L166 147Z"
    return (
        shape("M153 103Q153 92 159 86Q163 95 159 104Z", shade, 1.2)
        + shaded(skull, horse.coat, flat(muzzle, STEEL_DARK if horse.coat in (WHITE, STEEL) else shade), width=1.4)
        + flat("M164 109Q171 116 179 134L176.5 134.5Q168 121 163 113Z", WHITE)
        + line("M158 138Q163 133 160 126M175 152.5Q173 148 170.5 146", 0.9)
        + shape("M178 141Q181 139.5 182 144Q179 145.5 178 141Z", INK, 0.8)
        + shape("M157.5 115Q162 112 165.5 118Q160 120 157.5 115Z", WHITE, 1)
        + oval(161.8, 116.2, 2.1, 2.2, INK, 0)
        + line("M157.5 111.5Q162 109.5 165 113.5", 0.7)
        + cord("M147 106Q151 126 169 143M165 139L177.5 131M148 109L163 106", 2, horse.tack, 0.7)
        + shape("M151 100C159 95 168 102 168 112Q164 110 162 107Q161 110 158 111Q157 105 151 105Z", horse.mane, 1.1)
        + shape("M145 107C141 100 143 92 146 87C151 92 154 99 151 106", horse.coat, 1.2)
        + line("M146.5 94Q146 99 148 103", 0.8)
        + disc(149, 111, 2.6, GOLD, 0.8)
        + disc(169.5, 144, 2.6, GOLD, 0.9)
    )


def _body(horse: Horse) -> str:
    shadows = (
        "M151 136C144 156 151 170 152 186C146 172 137 156 143 126ZM64 212C80 221 100 222 118 218L118 208Q92 215 68 201Z"
    )
    mane = (
        "M151 101C133 89 114 104 109 122Q107 130 102 133L106 135Q104 144 97 148L101 150Q99 157 93 161Q107 163 113 153"
        "L114 157Q122 149 120 140L123 143Q129 135 127 125L130 128Q135 121 135 113L138 116Q141 108 151 101Z"
    )
    strands = "M138 101Q126 105 122 122M124 107Q115 117 114 133M117 134Q116 144 109 153M109 137Q108 146 104 152"
    return (
        shaded(BODY, horse.coat, flat(shadows, SHADE[horse.coat]), width=1.4)
        + shape(mane, horse.mane)
        + line(strands, 0.8, _strand(horse))
    )


def _strand(horse: Horse) -> str:
    return {SLATE: STEEL_DARK, BROWN_DARK: BROWN_LIGHT}.get(horse.mane, SHADE[horse.mane])


def _harness(horse: Horse, cloth: str) -> str:
    straps = "M108 170Q126 190 151 187M64 176Q46 184 29 179"
    tassel = shape("M0 0L3 9Q0 11 -3 9Z", horse.tack, 0.9)
    blanket = "M63 161Q84 168 103 157L111 198Q88 209 63 201Z"
    spots: list[Point] = [
        (40, 171),
        (48, 167),
        (48, 175),
        (56, 170),
        (37, 197),
        (46, 198),
        (55, 197),
        (43, 206),
        (52, 206),
    ]
    spots += [(124, 160), (133, 154), (133, 165), (141, 171), (126, 171)]
    return (
        (dots(spots, 2.4, STEEL) if horse.dappled else "")
        + "".join(place(tassel, x, y) for x, y in ((124, 184), (146, 189), (39, 182), (52, 182)))
        + cord(straps, 4.2, horse.tack, 0.9)
        + beads(straps, 1.9, 5, GOLD_LIGHT)
        + place(medal(), 136, 188)
        + shape(blanket, cloth)
        + cord("M65.5 165L65.5 199Q88 206.5 108 196.5L101.5 163", 3.6, GOLD, 0.8)
        + beads("M65.5 165L65.5 199Q88 206.5 108 196.5L101.5 163", 1.6, 4.5, RED_DARK)
    )


def walking(horse: Horse, cloth: str) -> str:
    """The saddle is at (85, 162) and the bit at (169, 144)."""
    tail = (
        "M40 164C24 154 13 168 14 190C15 208 18 220 13 236Q18 234 20 229Q21 240 17 249C30 238 29 216 27 200"
        "C26 186 28 174 40 164Z"
    )
    far = SHADE[horse.coat]
    return (
        shape(tail, horse.mane)
        + line("M27 166C16 176 20 200 21 220M24 205Q26 222 23 234", 0.8, _strand(horse))
        + place(_leg(HIND_STANDING, far), -20, 16, turn=-13)
        + place(_leg(FORE_RAISED, far), 0, -22)
        + _body(horse)
        + _leg(HIND_STANDING, horse.coat)
        + _leg(FORE_STANDING, horse.coat)
        + _harness(horse, cloth)
        + _head(horse)
    )


def rearing(horse: Horse, cloth: str) -> str:
    """The saddle is at (88, 169) and the bit at (164, 123)."""
    tail = (
        "M42 163C42 148 28 138 18 146C10 153 14 166 7 175Q12 175 15 171Q15 181 8 189Q15 189 19 183Q19 191 15 197"
        "C28 190 24 170 28 163Q31 162 32 174Z"
    )
    far = SHADE[horse.coat]
    art = (
        shape(tail, horse.mane)
        + line("M35 156C28 144 18 149 17 165M26 154Q20 162 21 178", 0.8, _strand(horse))
        + place(_leg(HIND_CROUCHED, far), 16, 5)
        + place(_leg(FORE_REACHING, far), -3, -17)
        + _body(horse)
        + _leg(HIND_CROUCHED, horse.coat)
        + place(_leg(FORE_RAISED, horse.coat), -14, 11)
        + _harness(horse, cloth)
        + _head(horse)
    )
    return place(place(art, -52, -190), 65, 201, turn=-17)
