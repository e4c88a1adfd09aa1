"""The hems of the shop's cloths: for each, a strip that repeats, with the rim above it, and a knot for its ends."""

from tools.art.deck.geometry import around, polygon, scalloped, scattered, shifted, star
from tools.art.deck.ornament import LEAF
from tools.art.deck.palette import BLUE_LIGHT, CREAM, GOLD, GREEN_LIGHT, INK, ORANGE, RED, RED_LIGHT, ROSA, ROSA_DARK
from tools.art.deck.svg import disc, flat, line, place, shape

from ..palette import LEAF_LIGHT, LEAF_MID
from ..shapes import DROP, box, copies, put, ring, spots
from ..svg import dashes, document

WIDTH, HEIGHT = 120, 30
KNOT = 40
PINK = "#f58db0"
TURQUOISE = "#2cc4c4"
DEEP_SEA = "#083c44"
NIGHT = "#191c52"
BIRD = "M-13 -6Q-7 -3 -3 -3Q-6 -9 -1 -11Q3 -8 3 -3C4 -9 10 -9 10 -5L14 -4L10 -2.5C10 6 -3 7 -7 2L-14 2L-10 -1Z"
DEER = "M-11 -4L-8 -2L4 -2L6 -7L9 -8L14 -5L13 -3.5L9 -3.5L8 3L11 10L9 10L5 4.5L-4 4.5L-8 10L-10 10L-8.5 2Z"
ROSE = ("..rr.rr.....", ".rpprppr..g.", ".rppyppr.gg.", "..ryyyr.ggg.", ".rppyppr.g..", ".rpprpprg.gg", "..rr.rr...g.")


def _across(y: float) -> str:
    return f"M-6 {y}L{WIDTH + 6} {y}"


def _edges(width: float, colour: str, inset: float) -> str:
    return line(_across(inset) + _across(HEIGHT - inset), width, colour)


def _stitches(colour: str) -> str:
    return "".join(dashes(_across(y), 1.1, colour, 3, 3) for y in (1.2, HEIGHT - 1.2))


def _ground(colour: str) -> str:
    return flat(box(-6, 0, WIDTH + 6, HEIGHT), colour)


def _every(step: int, path: str, y: float = 15, start: float = 0) -> str:
    return scattered(path, [(start + x, y) for x in range(-step, WIDTH + step + 1, step)])


def _diamond(across: float, down: float) -> str:
    return polygon([(-across, 0), (0, -down), (across, 0), (0, down)])


def _serrated(size: float) -> str:
    """A diamond with stepped sides, as a loom makes them."""
    return "".join(
        box(-x * size, -y * size, x * size, y * size) for x, y in ((14, 1.4), (11, 3.6), (8, 5.8), (5, 8), (2, 10))
    )


def _boss(ground: str, edge: str) -> str:
    return disc(0, 0, 18.6, ground, 1.8, edge)


def _frets() -> tuple[str, str]:
    fret = "M0 8L0 3L5 3L5 -2.5L10 -2.5L10 -8L27 -8L27 4L18 4L18 -2L21 -2L21 1L24 1L24 -5L15 -5L15 8Z"
    strip = _ground(DEEP_SEA) + flat(_every(30, fret), CREAM) + _edges(2, ORANGE, 1.4) + _edges(1, GOLD, 4)
    cross = "".join(box(-x, -y, x, y) for x, y in ((13, 2.6), (7.8, 7.8), (2.6, 13)))
    return strip, _boss(DEEP_SEA, ORANGE) + flat(cross, CREAM) + flat(_diamond(5, 5), ORANGE)


def _saltillo() -> tuple[str, str]:
    nested = ((1, CREAM), (0.74, RED), (0.46, GOLD), (0.2, INK))
    diamonds = "".join(flat(_every(40, _serrated(size), start=20), colour) for size, colour in nested)
    strip = _ground(INK) + diamonds + flat(_every(40, _diamond(3.6, 8)), TURQUOISE) + _edges(1.6, ROSA, 0.8)
    knot = "".join(flat(star(8, 15 * size, 10 * size), colour) for size, colour in nested)
    return strip + _edges(1.4, GOLD, 2.6), _boss(INK, GOLD) + knot


def _rebozo() -> tuple[str, str]:
    """The threads are dyed before they are woven, so the arrows come out in specks."""
    rows = range(-4, 5)
    arrows = "".join(f"M{abs(row) * 2 + row % 2} {row * 2.1:.1f}L{abs(row) * 2 + 5} {row * 2.1:.1f}" for row in rows)
    specks = line(_every(24, arrows), 1.1, CREAM) + line(_every(24, arrows, start=12), 1.1, "#5f93dc")
    strip = _ground(NIGHT) + specks + _edges(1.6, BLUE_LIGHT, 0.8) + _edges(1.2, ROSA, 3.2)
    knot = line(around("M0 -6L0 -9M0 -11.5L0 -14.5", 16), 1.2, CREAM) + disc(0, 0, 3.2, ROSA, 0)
    return strip, _boss(NIGHT, BLUE_LIGHT) + knot


def _crosses(chart: tuple[str, ...], left: float, top: float) -> str:
    cross = "M-0.9 -0.9L0.9 0.9M-0.9 0.9L0.9 -0.9"
    cells = [(mark, (left + 2.5 * x, top + 2.5 * y)) for y, row in enumerate(chart) for x, mark in enumerate(row)]
    threads = {"r": RED, "p": ROSA, "y": GOLD, "g": LEAF_MID}
    return "".join(
        line(scattered(cross, [at for mark, at in cells if mark == thread]), 1.2, colour)
        for thread, colour in threads.items()
        if thread in "".join(chart)
    )


def _cross_stitch() -> tuple[str, str]:
    linen = flat(box(-6, 0, WIDTH + 6, 26) + _every(6, spots([(0, 0)], 3.2), 26), "#eadfc2")
    roses = "".join(_crosses(ROSE, x + 1.2, 6.5) for x in range(0, WIDTH, 30))
    rose = _crosses(tuple(row[:8].replace("g", ".") for row in ROSE), -10, -7.5)
    knot = flat(scalloped(16, 16.5, 3.6), "#eadfc2") + place(rose, scale=1.25)
    return linen + roses + dashes(_across(2.4), 1.2, RED, 3, 3), knot


def _bloom(petals: str, heart: str) -> str:
    return flat(around(put(DROP, 0, -1.6, 0.8), 8), petals) + disc(0, 0, 2.2, heart, 0)


def _tenango() -> tuple[str, str]:
    bird = (
        flat(BIRD, TURQUOISE) + line("M-4 0L3 0M-3 2.4L4 2.4M0 5L0 10M3 5L4 10", 1, GOLD) + disc(7.4, -5, 0.8, INK, 0)
    )
    antlers = line("M7 -8L4 -12M5.6 -10L2 -10M8.6 -8L10 -12", 1, GOLD)
    deer = flat(DEER, ORANGE) + antlers + flat(spots([(-5, 1), (-1, 1), (3, 1)], 0.9), CREAM)
    leaves = flat(copies(LEAF, [(x, 26, 0.6, turn) for x in (45, 105) for turn in (-65, 65)]), GREEN_LIGHT)
    flowers = place(_bloom(PINK, GOLD), 45, 12.5) + place(_bloom(GOLD, ROSA), 105, 12.5)
    strip = place(bird, 16, 15.5) + place(deer, 74, 16) + leaves + flowers + _stitches(PINK)
    knot = (
        _boss("#52265f", PINK) + flat(spots(ring(8, 14, 22.5), 1.6), TURQUOISE) + place(_bloom(GOLD, ROSA), scale=1.45)
    )
    return strip, knot


def _rose(outer: str, inner: str, dark: str) -> str:
    """In satin stitch, with a radius of 12."""
    return (
        shape(scalloped(6, 8.6, 5.4), outer, 0.6, dark)
        + line(around("M0 -7L0 -10.6", 18), 0.4, dark)
        + shape(scalloped(5, 4.6, 4.4), inner, 0.6, dark)
        + disc(0, 0, 2.6, GOLD, 0.5, dark)
        + flat(spots(ring(5, 1.3), 0.4), CREAM)
    )


def _tehuana() -> tuple[str, str]:
    sprays = copies(LEAF, [(0, 0, 0.85, turn) for turn in (-125, -55, 55, 125)])
    leaves = flat(_every(40, sprays), LEAF_MID) + flat(_every(40, shifted(sprays, 0, 0, 0.6)), LEAF_LIGHT)
    buds = flat(_every(40, around(put(DROP, 0, 0, 0.42), 5)), BLUE_LIGHT)
    inks = ((ROSA, PINK, ROSA_DARK), (ORANGE, GOLD, RED), (RED, RED_LIGHT, ROSA_DARK))
    roses = "".join(place(_rose(*ink), 20 + 40 * at, 15, turn=20 * at) for at, ink in enumerate(inks))
    knot = flat(around(put(LEAF, 0, -6, 0.8), 12), LEAF_MID) + place(_rose(*inks[0]), scale=1.3)
    return leaves + buds + roses + _stitches(GOLD), knot


def files() -> dict[str, str]:
    hems = {
        "turquoise": _frets(),
        "clay": _saltillo(),
        "indigo": _rebozo(),
        "olive": _cross_stitch(),
        "tenango": _tenango(),
        "tehuana": _tehuana(),
    }
    drawn = {}
    for cloth, (strip, knot) in hems.items():
        drawn[f"hem-{cloth}"] = document(WIDTH, HEIGHT, strip)
        drawn[f"knot-{cloth}"] = document(KNOT, KNOT, place(knot, KNOT / 2, KNOT / 2))
    return drawn
