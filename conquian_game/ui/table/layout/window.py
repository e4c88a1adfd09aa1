"""Which way the table is laid out in a window of this shape."""

from dataclasses import replace
from functools import lru_cache

from conquian_game.rules.ruleset import Rules
from conquian_game.table.description import Sheets
from conquian_game.ui.kit.geometry import LEAST, Box, Point
from conquian_game.ui.table.layout.large import large_zones
from conquian_game.ui.table.layout.scoreboard import with_a_scoreboard
from conquian_game.ui.table.layout.tall import LEAST_TALL, tall_zones
from conquian_game.ui.table.layout.wide import wide_zones
from conquian_game.ui.table.layout.zones import Zones

NARROWEST_WIDE = 1.1  # width over height


def least_size(window: Point) -> Point:
    """Returns the points that the table needs. A tall one needs fewer across, so everything in it is drawn larger."""
    return LEAST if _is_wide(*window) else LEAST_TALL


@lru_cache(maxsize=2)
def zones_for(
    window: Box,
    rules: Rules,
    bottom: int | None,
    sheets: Sheets,
    zoom: float = 1,
    by_touch: bool = False,
    handless: bool = False,
) -> Zones:
    """Returns the zones. A `handless` table never has a hand at its near edge, and gives that room to the melds."""
    wide = _is_wide(window.w, window.h)
    if zoom > 1:
        zones = large_zones(window, rules, bottom, sheets, zoom, wide, handless)
    elif wide:
        zones = wide_zones(window, rules, bottom, sheets, handless)
    else:
        zones = tall_zones(window, rules, bottom, handless)
    if sheets.scoreboard:
        zones = with_a_scoreboard(zones, wide)
    return replace(zones, by_touch=by_touch, handless=handless)


def _is_wide(width: float, height: float) -> bool:
    return width >= height * NARROWEST_WIDE
