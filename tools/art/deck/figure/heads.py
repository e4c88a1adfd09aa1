"""Heads in three-quarter view, looking right. The origin is at eye level; the chin is at y = 19."""

from ..palette import (
    AMBER,
    BLUSH,
    BROWN_DARK,
    BROWN_LIGHT,
    GOLD,
    INK,
    ORANGE,
    RED,
    RED_DARK,
    SHADE,
    SKIN,
    SLATE,
    STEEL,
    STEEL_DARK,
    WHITE,
)
from ..svg import disc, flat, line, oval, shaded, shape

# For each cut: the mass behind the head, the locks in front of it, and the strands drawn on them.
HAIR = {
    "bob": (
        "M-14 -14C-22 -4 -19 4 -22 11C-23 19 -14 21 -8 18L10 17C17 19 21 14 19 8C17 1 19 -8 13 -15Z",
        "M14.5 -8C10 -9 7 -11 5 -13C1 -9 -5 -8 -9.5 -8C-11 -2 -9.5 4 -10.5 9C-10 14 -11 18 -15 19"
        "C-22 19 -23 13 -21 8C-19 2 -21 -6 -16 -14C-10 -24 13 -24 14.5 -8Z",
        "M-14 -6C-16 0 -14 6 -16 11Q-17 14 -14.5 15M-17.5 -2L-18 5M16 2Q17.5 9 15 13",
    ),
    "curls": (
        "M-14 -16C-22 -14 -22 -7 -20 -4C-25 0 -23 6 -20 7C-22 14 -15 18 -9 14L11 12C17 14 20 8 17 4C21 0 19 -5 16 -6"
        "C19 -12 15 -16 12 -16Z",
        "M15 -9Q11 -6 8 -10.5Q4 -7 1 -11Q-3 -7 -6 -10Q-7 -7 -10 -7Q-8.5 -3 -11.5 -1Q-9.5 3 -12 5Q-10 11 -16 12"
        "C-22 8 -22 -8 -16 -15C-8 -24 14 -24 15 -9Z",
        "M-14 -7Q-18 -6 -16 -2M-15 1Q-19 3 -16 7",
    ),
    "short": (
        "M-14 -14C-20 -6 -19 6 -15 12Q-11 15 -6 13L12 -2Q17 -8 13 -15Z",
        "M14.5 -9Q3 -13 -8.5 -9Q-10 -4 -9.5 3L-12 2L-13 -3L-18 -3C-20 -24 14 -26 14.5 -9Z",
        "M-12 -9L-15 -6",
    ),
    "parted": (
        "M-14 -15C-22 -8 -21 0 -20 3C-26 8 -22 18 -14 16L10 10C17 8 19 -8 13 -15Z",
        "M14.5 -3Q7 -5 3.5 -12Q-1 -5 -10 -4Q-11 2 -13 4C-22 2 -21 -8 -16 -15C-8 -24 18 -26 14.5 -3Z",
        "M-4 -10Q-10 -7 -14 -6Q-14 -2 -16 0M-19 6Q-21 12 -15 13",
    ),
    "long": (
        "M-14 -15C-23 -6 -19 4 -24 12C-28 20 -22 28 -13 26L12 24C21 26 24 18 20 11C17 3 20 -8 13 -15Z",
        "M14.5 -7Q8 -9 3.5 -14Q-2 -9 -10 -7C-12 0 -10 5 -12 11C-13 17 -9 21 -13 26C-22 28 -28 20 -24 12"
        "C-19 4 -23 -6 -16 -15C-8 -24 14 -24 14.5 -7Z",
        "M-14.5 -6C-17 2 -14 7 -17 13Q-18 19 -15 22M-18.5 3C-19 10 -24 15 -20 22M16 4Q16 10 18 15Q19 19 16 21",
    ),
}
_JAW = "M-12.5 1Q-10 9 -4 10.5Q3 6 10 9.5Q13 7 13.8 3"
# For each beard: its outline and its strands.
BEARDS = {
    "long": (
        _JAW + "C17 12 16 20 13 27C11 34 7 36 4 43C0 37 -6 36 -9 28C-14 21 -15 10 -12.5 1Z",
        "M-8 14Q-8 22 -4 28M-2 19Q-2 27 2 34M5 19Q7 26 5 32M11 16Q12 21 9.5 27",
    ),
    "round": (_JAW + "C16 13 13 25 4 26C-7 26 -14 15 -12.5 1Z", "M-8 13Q-7 18 -4 20M1 19L2 23M7 19L6.5 22"),
    "pointed": (_JAW + "C15 14 10 22 6.5 33C-2 26 -14 17 -12.5 1Z", "M-7 14Q-4 20 0 23M4 19L5.5 26"),
    "forked": (
        _JAW + "C17 14 17 26 13 38Q6 35 3.5 28Q1 35 -6 38C-13 26 -15 12 -12.5 1Z",
        "M-8 14Q-8 24 -5 31M-1.5 19Q-1 24 -2.5 28M8 19Q9 25 10.5 30M12 15L13 23",
    ),
}
STRANDS = {
    WHITE: STEEL_DARK,
    STEEL: STEEL_DARK,
    GOLD: AMBER,
    ORANGE: RED_DARK,
    BROWN_DARK: BROWN_LIGHT,
    SLATE: STEEL_DARK,
}
FACE = "M-13 -10C-13 -21 13 -21 13.5 -9C14 -5 13.2 -2 13.7 1C14.5 8 10 18 3.5 18.7C-3 19 -11.5 13 -13 4Z"
LADY_FACE = "M-13 -10C-13 -21 13 -21 13.5 -9C14 -5 13.2 -2 13.6 1C14 8 8 17 3.8 18C-2 18 -11 12 -13 3Z"
MOUSTACHE = (
    "M4 8.6C1 7 -2 9 -4 10.5Q-6 11.5 -8 10C-7 15 1 13.5 4 10.6C6 13 12.5 14.5 14 9.5Q12 11 10.5 10C8.5 8.5 6 7.5 4 8.6Z"
)


def _features(stern: bool, lady: bool) -> str:
    eyes = "M-7.6 -0.6Q-4 -4.4 -0.2 -0.4Q-4 2 -7.6 -0.6ZM5.9 -0.4Q9 -4.2 11.9 -0.8Q9 1.8 5.9 -0.4Z"
    lids = "M-8.2 -0.5Q-4 -4.5 -0.2 -0.5M5.9 -0.5Q9 -4.3 12.2 -0.8"
    brows = "M-8.5 -4.6Q-4.5 -7.6 0 -5.3M5.5 -5.2Q9 -7.4 12.2 -5"
    nose = "M4.1 -2.5Q4.6 2 6.7 5.2Q6.8 7.2 4 7.2M2.2 6.9Q1 6.5 1.3 5.4"
    if lady:
        nose = "M4.2 -1Q4.6 2.5 6 5Q6 6.6 3 6.6"
        lids += "M-8 -0.6L-9.6 -2M-6.6 -1.9L-7.8 -3.3M11.5 -1.5L12.8 -2.7"
        brows = "M-8.5 -5Q-4.5 -8 0 -5.6M5.5 -5.6Q9 -7.6 12.2 -5.4"
    if stern:
        nose = "M3.8 -3Q6.4 0.5 7.8 5.6Q7.2 7.8 4 7.6M2 7.2Q0.2 6.6 0.9 5"
        brows = "M-8.7 -4.8Q-5 -7 0.3 -4.4M5.4 -4.4Q9 -6.8 12.4 -5.4"
    return (
        shape(eyes, WHITE, 0.45)
        + disc(-3.2, -0.9, 1.75, INK, 0)
        + disc(9.4, -0.9, 1.65, INK, 0)
        + flat("M-4.2 -1.9L-3.3 -1.9L-3.3 -1L-4.2 -1ZM8.5 -1.9L9.3 -1.9L9.3 -1.1L8.5 -1.1Z", WHITE)
        + line(lids, 1.05)
        + line(brows, 0.8 if lady else 1.5 if stern else 1.15)
        + line(nose, 0.7 if lady else 0.8)
    )


def _mouth(lady: bool) -> str:
    lips = "M-0.4 11.3Q2.5 9.7 3.8 10.7Q5 9.7 7.4 11.1Q6 14 3.7 14Q1.2 14 -0.4 11.3Z"
    return flat(lips, RED if lady else BLUSH) + line("M-0.9 11.1Q3.7 12.9 7.8 10.9", 0.75, RED_DARK)


def head(
    hair: str, colour: str, hat: str, beard: str = "", skin: str = SKIN, moustache: bool = False, lady: bool = False
) -> str:
    behind, locks, strands = HAIR[hair]
    strand = STRANDS.get(colour, INK)
    art = shape(behind, colour, 1.2)
    art += shaded(
        "M-7.5 8L-8 23Q0 29 7 23L6.5 8Z", skin, flat("M-7.5 8L-7.7 17Q0 23 6.7 21L6.5 8Z", SHADE[skin]), width=1
    )
    cheeks = oval(-5, 6, 3.7, 2.8, BLUSH, 0) + oval(10.7, 5.4, 2, 2.4, BLUSH, 0)
    art += shaded(LADY_FACE if lady else FACE, skin, cheeks.replace("/>", ' opacity="0.6"/>'), width=1.1)
    if beard:
        outline, curls = BEARDS[beard]
        art += shape(outline, colour, 1.1) + line(curls, 0.7, strand)
        art += shape("M-1 11L9 11Q8 15.2 4 15.2Q0 15.2 -1 11Z", BLUSH, 0.6) + line("M0 12.6Q4 13.4 8 12.5", 0.7)
    else:
        art += _mouth(lady)
    if beard or moustache:
        art += shape(MOUSTACHE, colour, 0.8)
    if colour in (WHITE, STEEL):
        art += line("M-6.5 2.2Q-4 3.4 -1.5 2.2M7.5 2.2Q9.5 3 11.2 2", 0.5, BROWN_LIGHT)
    art += _features(bool(beard), lady) + shape(locks, colour, 1.1) + line(strands, 0.7, strand)
    if hair == "short":
        art += shape("M-11.8 -1C-15 -5 -18 -2 -16.5 2.5Q-15 7 -11.8 6", skin, 1) + line("M-14.5 0L-13.5 3", 0.6)
    return art + hat
