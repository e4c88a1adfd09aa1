"""A scorpion from above, with its claws toward us and its tail curled."""

from tools.art.deck.geometry import symmetric
from tools.art.deck.palette import GOLD_LIGHT, INK, ORANGE, RED, RED_DARK, WHITE
from tools.art.deck.svg import dots, flat, mirrored, place
from tools.art.portraits.curves import strung
from tools.art.props.shapes import put

from .relief import solid, tube
from .setting import YELLOW, card, rays

LEGS = (
    ((14, 98), (33, 83), (47, 84), (53, 90)),
    ((16, 107), (38, 96), (53, 101), (58, 109)),
    ((16, 116), (39, 109), (53, 116), (57, 125)),
    ((14, 124), (34, 122), (45, 128), (48, 135)),
)
# From the tail to the head: the top of each plate of the back, and half its width.
PLATES = ((80, 11), (88, 15.5), (96, 18.5), (104, 20), (112, 20))


def _leg(hip: tuple[int, int], knee: tuple[int, int], ankle: tuple[int, int], toe: tuple[int, int]) -> str:
    bones = ((ankle, toe, 1.6), (knee, ankle, 3.2), (hip, knee, 4.6))
    return "".join(tube(f"M{a[0]} {a[1]}L{b[0]} {b[1]}", width, ORANGE, 1.3) for a, b, width in bones)


def _claw() -> str:
    thumb = solid("M-7 14C-17 20 -16 32 -7 40C-9 32 -7 25 0 21L-7 14Z", ORANGE, 2.5)
    palm = solid("M0 -2C14 -2 17 16 12 27C10 34 5 40 -2 43C2 35 4 27 -1 23C-14 22 -14 -2 0 -2Z", RED, 4.5)
    arm = tube("M10 136L27 143", 6.5, ORANGE) + tube("M28 143L41 150", 8, ORANGE)
    return arm + place(thumb + palm, 43, 151, 0.95, 33)


def _tail() -> str:
    joint = "M-9 -4C-5 -9 7 -9.5 10 -4Q11 0 10 4C7 9.5 -5 9 -9 4Q-10 0 -9 -4Z"
    joints = strung(joint, "M0 84C-4 64 -32 56 -27 33C-23 14 2 10 18 21", 6)
    sting = solid("M5 -3C15 -2 22 -6 22 -17C29 -5 22 5 7 6L5 -3Z", RED_DARK, 2)
    bulb = solid("M-9 0C-9 -11 8 -11 13 1C9 11 -9 11 -9 0Z", ORANGE, 3.5)
    return "".join(solid(part, RED, 4) for part in joints) + place(
        place(sting + bulb, turn=180, flip=True), 24, 27, 1, 50
    )


def _body() -> str:
    art = ""
    for top, half in PLATES:
        plate = symmetric(f"M0 {top + 2}L{half - 3} {top}Q{half + 2} {top + 4} {half} {top + 13}L0 {top + 15}")
        art += solid(plate, RED, 5, flat(put("M0 -2.2L3 0L0 2.2L-3 0Z", 0, top + 6.2), GOLD_LIGHT))
    jaws = mirrored(solid("M1.5 144Q1 152 3 155Q9 151 8 143L1.5 144Z", ORANGE, 1.5, width=1.2))
    head = solid(symmetric("M0 122L17 120C22 128 17 147 0 147"), RED, 5)
    eyes = dots([(-6, 135), (6, 135)], 4.2, WHITE, 1.1) + dots([(-5.3, 136), (5.3, 136)], 2.2, INK)
    return art + jaws + head + eyes


def alacran() -> str:
    limbs = mirrored("".join(_leg(*leg) for leg in LEGS) + _claw())
    return card(YELLOW, rays(80, 104, YELLOW), place(limbs + _tail() + _body(), 80, 0))
