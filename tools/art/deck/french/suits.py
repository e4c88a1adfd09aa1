"""The four French suit signs, about 32 units high and centred."""

from ..geometry import symmetric
from ..palette import BLACK, RED
from ..svg import flat

COLOURS = {"o": RED, "c": RED, "e": BLACK, "b": BLACK}
OUTLINES = {
    "o": symmetric("M0 -17Q5.5 -7.5 13 0Q5.5 7.5 0 17"),
    "c": symmetric("M0 -7.5C2 -17 15 -17 15 -6C15 2 5 7 0 15.5"),
    "e": symmetric("M0 -16.5C4 -9 14 -4 14 3.5C14 11 4.5 12.5 1.4 6.5Q1.8 13 6 16L0 16"),
    "b": symmetric("M0 -16C7 -16 9.5 -8.5 4 -3.3C10 -7 15.5 -2.5 15.5 3C15.5 11 5 13 1.4 5.5Q1.6 13 6 16L0 16"),
}


def sign(suit: str) -> str:
    return flat(OUTLINES[suit], COLOURS[suit])
