"""The deck's lettering, made as tall and as heavy as the strip that shows in a meld allows."""

from ..geometry import parse, warp
from ..glyphs import GLYPHS
from ..svg import line

TOP, BOTTOM = 17, 167
# Redrawn where the ordinary glyph would clog under so broad a pen. Each has a point at its right extreme.
PATHS = {char: path for char, (_, path) in GLYPHS.items()} | {
    "1": "M0 6Q6 4.5 9 0L9 32M0 32L18 32",
    "4": "M17 32L17 0L14.5 0L0 23L21 23",
    "6": "M15.5 1.5C6 -3.5 0 5 0 18C0 28 3 32 9 32C15 32 18 28 18 22.5C18 17 15 13.5 9.5 13.5C4 13.5 0.5 17 0.2 22",
    "7": "M0 0L18 0C12 9 7.5 20 6.5 32",
    "A": "M0 32L10 0L13 0L23 32M3 24L20 24",
    "J": "M7 0L17 0L17 24C17 34.7 0 34.7 0 24",
    "K": "M0 0L0 32M19 0L6 15.5L20 32M0 15.5L6 15.5",
    "Q": "M11 0C3 0 0 5 0 14C0 23 3 28 11 28C19 28 22 23 22 14C22 5 19 0 11 0ZM11 21Q13 31 22 32",
}
FOOTLESS_ONE = "M0 5.5Q4 3.5 6 0L6 32"


def _fitted(path: str, left: float, right: float, pen: float, colour: str) -> str:
    """A glyph whose ink runs from `left` to `right`."""
    width = max(points[-1][0] for _, points in parse(path) if points)
    across, down = (right - left - pen) / width, (BOTTOM - TOP - pen) / 32
    return line(warp(path, lambda x, y: (left + pen / 2 + x * across, TOP + pen / 2 + y * down)), pen, colour)


def lettering(label: str, colour: str) -> str:
    if len(label) == 1:
        return _fitted(PATHS[label], 12, 81, 18 if label in "4AQ" else 20, colour)
    if label == "11":  # Kept from the edges, so that in a meld it does not run into the 10 and the 12.
        return _fitted(FOOTLESS_ONE, 11, 42, 17, colour) + _fitted(FOOTLESS_ONE, 47, 78, 17, colour)
    return _fitted(FOOTLESS_ONE, 9, 32, 15, colour) + _fitted(PATHS[label[1]], 40, 83, 14.5, colour)
