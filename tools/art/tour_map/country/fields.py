"""Tilled plots, planted in rows."""

from tools.art.deck.svg import flat, place, shaded
from tools.art.portraits.curves import spaced, stripes
from tools.art.props.svg import faint

from .palette import EARTH, FIELD, PEN
from .plants import agave, maize


def _field(outline: str, soil: str, slant: float, plant: str, rows: list[tuple[str, int]]) -> str:
    """Each row is a curve and the number of plants along it."""
    furrows = faint(flat(stripes(outline, slant, 7, 2, 400), PEN), 0.13)
    crop = "".join(place(plant, x, y) for curve, count in rows for x, y in spaced(curve, count))
    return shaded(outline, soil, furrows, width=0.6) + crop


def fields() -> str:
    agaves = "M14 322Q70 302 130 305Q140 306 145 314L178 368Q183 378 170 379Q96 376 14 394Z"
    agave_rows = [("M42 330Q84 319 126 321", 5), ("M48 353Q96 341 142 343", 5), ("M40 378Q104 365 158 368", 6)]
    maizes = "M566 602Q569 593 580 592Q670 584 786 584L786 646L548 646Z"
    maize_rows = [("M580 608Q660 600 762 600", 11), ("M570 631Q660 625 756 626", 11)]
    return _field(agaves, EARTH, -6, agave(), agave_rows) + _field(maizes, FIELD, -3, maize(), maize_rows)
