"""What the vignettes share."""

import re

from tools.art.deck.geometry import Point, scattered, shifted
from tools.art.deck.palette import CREAM, INK, RED, SAND, TAN
from tools.art.deck.svg import disc, flat, line, oval, shaded, shape
from tools.art.props.palette import CLAY, CLAY_DARK, CLAY_LIGHT
from tools.art.props.shapes import arc, box, joined
from tools.art.props.svg import document, shade
from tools.art.tour_map.layout import VIGNETTE

GROUND = "M4 101C4 90 40 84 85 84C130 84 166 90 166 101C166 110 130 114 85 114C40 114 4 110 4 101Z"


def vignette(art: str, behind: str = "", above: str = "") -> str:
    """A heavy line round `art` lifts it off the map, in grey too. What is behind or above it is too fine for one."""
    solids = "".join(element for element in art.splitlines(keepends=True) if 'fill="none"' not in element)
    silhouette = re.sub(r' (stroke|stroke-width|opacity)="[^"]*"', "", solids)
    return document(*VIGNETTE, f'{behind}<g stroke-width="2.8">\n{silhouette}</g>\n{art}{above}', pen=0.9)


def ground(top: str, side: str, *patches: str) -> str:
    return shape(shifted(GROUND, 0, 3.5), side) + shaded(GROUND, top, *patches)


def doorway(x: float, top: float, bottom: float, radius: float) -> str:
    """An opening under a round arch."""
    return joined(arc(x, top + radius, radius, radius, -90, 90), f"M{x + radius} {bottom}L{x - radius} {bottom}")


def tiled_roof(left: int, right: int, top: int, eaves: int) -> str:
    """Barrel tiles, with the shadow they cast on the wall. The width is a multiple of 6."""
    tile = f"M0 {top}L6 {top}L6 {eaves}Q3 {eaves + 4} 0 {eaves}Z"
    columns: list[Point] = [(x, 0) for x in range(left, right, 6)]
    third = (eaves - top) / 3
    courses = "".join(shifted("M0 0Q3 2.4 6 0", 0, top + third * i) for i in (1, 2))
    return (
        shade(box(left + 3, eaves, right - 3, eaves + 6), 0.22)
        + flat(scattered(tile, columns), CLAY)
        + flat(scattered(box(1, top, 2.8, eaves + 1), columns), CLAY_LIGHT)
        + line(scattered(courses, columns), 0.5, CLAY_DARK)
        + line(scattered(tile, columns), 0.6)
        + shape(box(left - 1, top - 2, right + 1, top + 0.5), CLAY_DARK, 0.7)
    )


def villager(shirt: str, hat: bool = True) -> str:
    """From the waist up, standing on the origin and 21 high."""
    art = shape("M-6.5 0C-7 -11 7 -11 6.5 0Z", shirt, 0.7) + line("M-3 -6.5Q0 -2.5 3 -6.5", 1, CREAM)
    art += disc(0, -11.5, 4, TAN, 0.7) + line("M-1.5 -11.6L-1.5 -11.3M1.5 -11.6L1.5 -11.3", 0.9)
    art += line("M-1.2 -9.7Q0 -8.7 1.2 -9.7", 0.5)
    if hat:
        return art + oval(0, -14.8, 8, 1.9, SAND, 0.7) + shape("M-3.2 -15.2C-3 -22 3 -22 3.2 -15.2Z", SAND, 0.7)
    hair = "M-4.4 -9C-7 -19 7 -19 4.4 -9Q3.5 -13 0 -14Q-3.5 -13 -4.4 -9Z"
    return art + flat(hair, INK) + line("M-4 -9L-4.3 -3M4 -9L4.3 -3", 1.6) + disc(3.6, -14.6, 1.5, RED, 0.4)
