"""A punched-tin nicho with a lamplit opening. It is drawn about x = 0."""

from tools.deck.geometry import paired, polar, scalloped, shifted, symmetric
from tools.deck.palette import CREAM, GOLD, RED, ROSA, SLATE
from tools.deck.svg import flat, line, oval, place, shape
from tools.ornaments.svg import COBALT

from .shapes import DROP, arc, box, put, spots
from .svg import dashes, document

TIN = "#cfd0cc"
TIN_DARK = "#8d9096"
# The arch is half an ellipse that springs from this height.
SPRING, RISE, HALF_WIDTH, SILL = 92, 62, 110, 262


def _arch(out: float) -> str:
    """The edge of the opening, moved outward."""
    x = HALF_WIDTH + out
    return f"M{-x} {SILL}L" + arc(0, SPRING, x, RISE + out, -90, 90)[1:] + f"L{x} {SILL}"


def _on_arch(out: float, angle: float) -> tuple[float, float]:
    x, y = polar(1, angle)
    return x * (HALF_WIDTH + out), SPRING + y * (RISE + out)


def _frill() -> str:
    """Tin scallops round the outside, each with a punched hole."""
    arch = [_on_arch(11, angle) for angle in (10.5, 17.5, 24.7, 32, 39.7, 47.7, 56.3, 65.6, 75.6, 86.3)]
    points = [*arch, *((121, y) for y in range(102, 260, 14))]
    return shape(paired(spots(points, 7.6)), TIN, 0.9) + dashes(_arch(15), 1.5, SLATE, 1.5, 3.2)


def _crest() -> str:
    rays = "".join(put(DROP, 0, 25, 2.3, angle) for angle in (-78, 78, -52, 52, -26, 26, 0))
    heart = symmetric("M0 16C3 10 10 12 9 18C8.4 23 3 25.5 0 29.5")
    return shape(rays, GOLD, 0.9) + shape(heart, RED, 1) + line("M-6 17.5Q-6 15 -3.6 15", 1.2, CREAM)


def niche() -> str:
    light = flat(_arch(0) + "Z", "#f6bc5c") + oval(0, 156, 102, 105, "#fbcf76", 0) + oval(0, 150, 80, 84, "#ffe097", 0)
    flowers = [_on_arch(6.3, angle) for angle in (22, 40, 60, 84)] + [(116.3, y) for y in range(116, 250, 32)]
    buds = [_on_arch(6.3, angle) for angle in (31, 50, 72)] + [(116.3, y) for y in range(100, 250, 32)]
    frame = (
        line(_arch(6), 13, "#2a1a1c")
        + line(_arch(6), 11, COBALT)
        + line(_arch(1.2), 1.6, GOLD)
        + flat(paired("".join(shifted(scalloped(6, 2.8, 2.4), x, y) for x, y in flowers)), "#f46fa8")
        + flat(paired(spots(flowers, 1.4)), GOLD)
        + flat(paired(spots(buds, 1.6)), CREAM)
    )
    sill = (
        shape(box(-124, 268, 124, 278.6), TIN)
        + dashes("M-120 274L120 274", 1.6, SLATE, 1.6, 3.4)
        + shape(box(-129, SILL + 0.5, 129, 269.5), ROSA)
        + line("M-126 264.6L126 264.6", 1, "#f58ab8")
    )
    return document(260, 280, place(_frill() + light + frame + _crest() + sill, 130))
