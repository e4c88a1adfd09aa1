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
    agave_rows = [("M44 368Q90 354 140 356", 5), ("M52 389Q104 374 158 377", 5), ("M46 412Q110 395 176 398", 6)]
    agave_rows += [("M38 436Q120 417 188 419", 7)]
    south_rows = [("M580 608Q660 600 762 600", 11), ("M570 631Q660 625 756 626", 11)]
    return (
        _field(
            "M14 362Q80 338 146 341Q156 342 161 350L206 414Q211 424 198 425Q110 424 14 450Z",
            EARTH,
            -6,
            agave(),
            agave_rows,
        )
        + _field("M566 602Q569 593 580 592Q670 584 786 584L786 646L548 646Z", FIELD, -3, maize(), south_rows)
        + _field(
            "M476 447Q475 439 483 437Q520 425 553 428Q561 429 560 437L558 471Q516 472 491 484Q482 487 481 478Z",
            FIELD,
            -12,
            maize(),
            [("M490 453Q520 444 546 445", 4), ("M494 477Q520 466 546 465", 4)],
        )
    )
