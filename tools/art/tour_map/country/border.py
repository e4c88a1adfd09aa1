"""The painted border."""

from tools.art.deck.geometry import Point, around, scattered
from tools.art.deck.svg import disc, flat, line, place, shape
from tools.art.props.shapes import box
from tools.art.tour_map.layout import MAP

from .palette import BRICK, INDIGO, MAIZE, PAPER, SHALLOWS

WIDTH = 22
STEPPED = "M-10 5L-10 2L-6 2L-6 -1.5L-2.4 -1.5L-2.4 -5L2.4 -5L2.4 -1.5L6 -1.5L6 2L10 2L10 5Z"


def _side(length: int) -> str:
    """Runs to the right from the origin, which is a corner of the map."""
    count = round((length - 2 * WIDTH) / 24)
    step = (length - 2 * WIDTH) / count
    motifs: list[Point] = [(WIDTH + step * (i + 0.5), 12) for i in range(count)]
    between: list[Point] = [(x + step / 2, 9) for x, _ in motifs[:-1]]
    return (
        flat(box(0, 0, length, WIDTH), PAPER)
        + flat(box(0, 3.5, length, 18.5), BRICK)
        + flat(scattered(STEPPED, motifs[::2]), PAPER)
        + flat(scattered(STEPPED, motifs[1::2]), MAIZE)
        + flat(scattered("M0 -3.4L3.4 0L0 3.4L-3.4 0Z", between), SHALLOWS)
        + flat(scattered(box(-1.5, 0.5, 1.5, 3.5), motifs), BRICK)
        + line(f"M0 {WIDTH}L{length} {WIDTH}", 1.2)
    )


def _corner() -> str:
    petals = flat(around("M0 0C-6.5 -13 6.5 -13 0 0Z", 8), PAPER)
    return shape(box(-13, -13, 13, 13), INDIGO, 1) + petals + disc(0, 0, 3.2, MAIZE, 0)


def border() -> str:
    width, height = MAP
    sides = (
        _side(width)
        + place(_side(height), width, 0, turn=90)
        + place(_side(width), width, height, turn=180)
        + place(_side(height), 0, height, turn=270)
    )
    return sides + "".join(place(_corner(), x, y) for x in (14, width - 14) for y in (14, height - 14))
