"""Numerals and letters for the indices and the as de oros, as the centre lines of a broad pen, 32 units high."""

from .geometry import warp
from .svg import line

# Each glyph is its width and its path.
GLYPHS = {
    "0": (18, "M9 0C2 0 0 7 0 16C0 25 2 32 9 32C16 32 18 25 18 16C18 7 16 0 9 0Z"),
    "1": (16, "M0 6Q6 4 9 0L9 32M1 32L16 32"),
    "2": (18, "M0.5 7C1 -2.5 17.5 -2.5 17.5 8C17.5 17 2 21 0 32L18 32"),
    "3": (18, "M1 4C5 -2 17 -1.5 17 7C17 12.5 12 15 7.5 15C14 15 18 18 18 23.5C18 33.5 4 34.5 0 27.5"),
    "4": (21, "M16 32L16 0L14.5 0L0 22.5L21 22.5"),
    "5": (18, "M16.5 0L3 0L1.5 15C8 9.5 18 12.5 18 21.5C18 33.5 4 34.5 0 28"),
    "6": (18, "M15.5 1.5C6 -3.5 0 5 0 18C0 28 3 32 9 32C21 32 21 13 9.5 13C4 13 0.5 17 0.2 22"),
    "7": (18, "M0 3L0 0L18 0C12 9 7.5 20 6.5 32"),
    "A": (23, "M0 32L10.5 0L12.5 0L23 32M4 23L19 23"),
    "C": (20, "M20 4C13 -4 0 -1 0 16C0 33 13 36 20 28"),
    "I": (0, "M0 0L0 32"),
    "N": (20, "M0 32L0 0L20 32L20 0"),
    "O": (22, "M11 0C3 0 0 7 0 16C0 25 3 32 11 32C19 32 22 25 22 16C22 7 19 0 11 0Z"),
    "U": (20, "M0 0L0 21C0 36 20 36 20 21L20 0"),
    "J": (17, "M7 0L17 0M15.5 0L15.5 23C15.5 35 0 35 0 24"),
    "Q": (23, "M11 0C3 0 0 7 0 15.5C0 24 3 31 11 31C19 31 22 24 22 15.5C22 7 19 0 11 0ZM12 22Q17 31 24 35"),
    "K": (20, "M0 0L0 32M19 0L1 19M8 12.5L20 32"),
}
# Without its foot, so that 10, 11 and 12 fit the strip that shows in a fan.
NARROW_ONE = (6, "M0 5Q4 3.5 6 0L6 32")
PEN = 6.4


def letter(char: str, colour: str) -> str:
    """One character, centred on the origin."""
    width, path = GLYPHS[char]
    return line(warp(path, lambda x, y: (x - width / 2, y - 16)), PEN, colour)


def lettering(text: str, colour: str, stretch: float = 1) -> str:
    """One or two characters, centred on x = 0 and hanging from y = 0. `stretch` makes them taller."""
    if len(text) == 1:
        width, path = GLYPHS[text]
        return line(warp(path, lambda x, y: ((x - width / 2) * 1.08, y * stretch)), PEN, colour)
    width, path = NARROW_ONE if text[1] == "1" else GLYPHS[text[1]]
    squeeze, gap = (1.15, 9.0) if text[1] == "1" else (0.8, 8.8)
    left = -(NARROW_ONE[0] + gap + width * squeeze) / 2
    first = warp(NARROW_ONE[1], lambda x, y: (left + x, y * stretch))
    second = warp(path, lambda x, y: (left + NARROW_ONE[0] + gap + x * squeeze, y * stretch))
    return line(first + second, PEN - 0.5, colour)
