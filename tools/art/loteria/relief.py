"""Light and shade that follow an outline. The light comes from the upper left."""

from itertools import groupby, pairwise

from tools.art.deck.geometry import Point, polygon
from tools.art.deck.palette import INK, SHADE, WHITE
from tools.art.deck.svg import flat, line, place, shaded
from tools.art.portraits.curves import flattened
from tools.art.portraits.paint import darker, mix

# A direction of length 1. Points are complex numbers here, so that dividing by it turns it onto the x axis.
TO_LIGHT = complex(-0.8, -0.6)


def _room(point: complex, edges: list[tuple[complex, complex]]) -> float:
    """How far a point of an outline can go to the right while staying inside it."""
    y = point.imag
    crossings = [
        a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag) - point.real
        for a, b in edges
        if (a.imag > y) != (b.imag > y)
    ]
    ahead = [distance for distance in crossings if distance > 0.01]
    return min(ahead) if len(ahead) % 2 else 0


def _crescents(outline: str, toward: complex, depth: float) -> str:
    """The rim that a closed outline would leave uncovered if it slid `depth` in one direction."""
    points = [complex(*point) / toward for point in flattened(outline, 10)]
    edges = list(pairwise([*points, points[0]]))
    steps = [(point, min(depth, _room(point, edges))) for point in points]
    rims = []
    for inside, run in groupby(range(len(steps)), key=lambda i: steps[i][1] > 0):
        indices = list(run)
        if inside:
            # One more point at each end brings the rim to a tip.
            span = steps[max(indices[0] - 1, 0) : indices[-1] + 2]
            rim = [point for point, _ in span] + [point + slide for point, slide in reversed(span)]
            rims.append(polygon(_point(point * toward) for point in rim))
    return "".join(rims)


def _point(number: complex) -> Point:
    return number.real, number.imag


def shade_of(colour: str) -> str:
    return mix(colour, SHADE[colour], 0.75) if colour in SHADE else darker(colour, 0.22)


def light_of(colour: str) -> str:
    return mix(colour, WHITE, 0.38)


def solid(outline: str, colour: str, depth: float, *patches: str, width: float | None = None) -> str:
    """A rounded body, shaded `depth` deep. The outline must be one loop that ends at the point where it began."""
    light = flat(_crescents(outline, -TO_LIGHT, 1 + depth * 0.3), light_of(colour))
    shade = flat(_crescents(outline, TO_LIGHT, depth), shade_of(colour))
    return shaded(outline, colour, light, shade, *patches, width=width)


def tube(path: str, width: float, colour: str, outline: float = 1.5) -> str:
    """A round stroke: a pole, a leg, a handle."""
    lit = place(line(path, width * 0.62, colour), -width * 0.14, -width * 0.11)
    gleam = place(line(path, width * 0.18, light_of(colour)), -width * 0.2, -width * 0.16)
    return line(path, width + 2 * outline, INK) + line(path, width, shade_of(colour)) + lit + gleam
