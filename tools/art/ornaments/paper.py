"""The sheet that every papel picado flag is cut from: its border, hem and lattice."""

from itertools import groupby

from tools.art.ornaments.shapes import Shape, box, circle, diamond, drop, fan, join, path, polygon, symmetric
from tools.art.ornaments.svg import WHITE, document, fill, group, pierced

# Pictures are drawn about the middle of this opening.
WINDOW = box(92, 96, 12)
_CENTRE = (60, 71)
_STRAND = 1.5


def _sheet() -> Shape:
    side = " ".join(f"L60 {y} L57.5 {y + 4}" for y in range(11, 123, 8))
    hem = "L60 123 L60 134 C60 154 36 154 36 134 C36 154 12 154 12 134 C12 144 6 149 0 149"
    outline = symmetric(f"M0 0 L60 0 {side} {hem}").at(60, 0)
    top = join(diamond(9, 6).at(x, 19.5) for x in range(12, 109, 12))
    top += join(circle(1.5).at(x, 15) for x in range(18, 103, 12))
    sides = join(diamond(6.5, 4.4).at(8.5, y + 3.25) for y in range(27, 116, 8)).paired(60)
    shell = fan(drop(9.5, 3.6), (112, 146, 180, 214, 248), 2).mapped(lambda p: complex(p.real * 0.86, p.imag * 1.15))
    shells = join((shell + circle(1.6).at(0, -2.6)).at(x, 132.5) for x in range(12, 109, 24))
    stitches = join(path("M-4 0 L4 0 L0 4.2 Z").at(x, 122.3) for x in range(12, 109, 12))
    stitches += join(diamond(6, 3.6).at(x, 133.5) for x in range(24, 97, 24))
    return outline + top + sides + shells + stitches


def _inside(point: complex, outline: list[complex]) -> bool:
    crossings = 0
    for a, b in zip(outline, outline[1:] + outline[:1], strict=True):
        if (a.imag > point.imag) != (b.imag > point.imag):
            crossings += point.real < a.real + (point.imag - a.imag) * (b.real - a.real) / (b.imag - a.imag)
    return crossings % 2 == 1


def _lattice(silhouettes: Shape, pitch: float) -> Shape:
    """Diagonal strands across the window. They stop at the picture, or they would show through its holes."""
    (window,) = WINDOW.polygons()
    figures = silhouettes.polygons()

    def is_open(point: complex) -> bool:
        return _inside(point, window) and not any(_inside(point, figure) for figure in figures)

    strands = Shape()
    reach = int(70 / pitch)
    for along in (complex(0.6, 0.8), complex(-0.6, 0.8)):
        half_width = along * 0.5j * _STRAND
        for row in range(-reach, reach + 1):
            samples = [along * complex(step / 2 + 0.013, row * pitch) for step in range(-140, 141)]
            for opened, run in groupby(samples, is_open):
                if opened:
                    points = list(run)
                    start, end = points[0] - along * 1.4, points[-1] + along * 1.4
                    strands += polygon([start - half_width, end - half_width, end + half_width, start + half_width])
    return strands


def flag(*pieces: tuple[Shape, Shape], pitch: float = 0) -> str:
    """A flag whose window holds `pieces`, each a silhouette and its holes, on a lattice if `pitch` is given."""
    picture = [pierced(outline + holes, WHITE) for outline, holes in pieces]
    if pitch:
        picture.append(fill(_lattice(join(outline for outline, _ in pieces), pitch), WHITE))
    return document(120, 150, pierced(_sheet() + WINDOW.at(*_CENTRE), WHITE), group(*_CENTRE, *picture))
