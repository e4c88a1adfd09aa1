"""The four medals. Each has its own outline, and comes with stars or with a plain middle for the day's number."""

from tools.art.deck.geometry import Point, around, polar, polygon, scattered, shifted, star
from tools.art.deck.palette import (
    AMBER,
    BLUE,
    BROWN,
    BROWN_DARK,
    BROWN_LIGHT,
    GOLD,
    GOLD_DARK,
    GOLD_LIGHT,
    INK,
    RED,
    SLATE,
    STEEL,
    STEEL_DARK,
    WHITE,
)
from tools.art.deck.svg import beads, disc, flat, line, place, shaded, shape
from tools.art.portraits.paint import darker
from tools.art.props.shapes import DROP, box, ellipse
from tools.art.props.svg import document

SILVER = "#e4ebf2"
BRONZE = "#eaa968"
CLAY = "#dcc7a8"

SUN = star(12, 23, 16.5)
LOZENGE = star(2, 22.5, 22.5)
COIN = ellipse(0, 0, 17.5, 17.5)
TILE = box(-14, -13, 14, 13)


def _medal(outline: str, art: str) -> str:
    """A white border and a dark rim keep its shape clear on any scene."""
    border = line(outline, 8, INK) + line(outline, 6, WHITE)
    return document(54, 54, place(border + art, 27, 27), pen=1.4)


def _gold() -> str:
    facets = flat(around(polygon([(0, 0), polar(23, 0), polar(16.5, 15)]), 12), GOLD_DARK)
    return shaded(SUN, GOLD, facets) + disc(0, 0, 13.6, GOLD_LIGHT, 1, AMBER)


def _silver() -> str:
    facets = flat("M0 -22.5L22.5 0L0 0Z", STEEL) + flat("M22.5 0L0 22.5L0 0Z", "#6f819a")
    facets += flat("M-22.5 0L0 22.5L0 0Z", STEEL_DARK)
    return shaded(LOZENGE, WHITE, facets) + disc(0, 0, 13, SILVER, 0.9, SLATE)


def _bronze() -> str:
    return shape(COIN, BROWN) + beads(ellipse(0, 0, 15.2, 15.2), 1.3, 3.4, BRONZE) + disc(0, 0, 13, BRONZE, 0)


def _clay() -> str:
    return shaded(TILE, CLAY, line("M-12 11L12 11L12 -11", 1.6, darker(CLAY, 0.16)))


def _stars(colour: str, radius: float, *places: Point) -> str:
    return shape(scattered(star(5, radius, radius * 0.45), places), colour, 0.5)


def medals() -> dict[str, str]:
    files: dict[str, str] = {}
    for name, outline, art, mark in (
        ("gold", SUN, _gold(), _stars(RED, 5.6, (0, -6), (-5.8, 3.8), (5.8, 3.8))),
        ("silver", LOZENGE, _silver(), _stars(BLUE, 5.8, (-5.8, 0.4), (5.8, 0.4))),
        ("bronze", COIN, _bronze(), _stars(BROWN_DARK, 8, (0, 0.6))),
        ("clay", TILE, _clay(), flat(around(shifted(DROP, 0, -1, 0.8), 6), BROWN_LIGHT)),
    ):
        files |= {name: _medal(outline, art), f"{name}-stars": _medal(outline, art + mark)}
    return files
