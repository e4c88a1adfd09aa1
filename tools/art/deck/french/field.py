"""The tinted panel behind French pips and courts. It steps round the indices, so that nobody counts their signs."""

from ..geometry import warp
from ..palette import GOLD_DARK
from ..svg import shape

HALF = "L11 104Q11 96 19 96L43 96Q51 96 51 88L51 19Q51 11 59 11L181 11Q189 11 189 19"


def field(tint: str) -> str:
    return shape("M11 291" + HALF + warp(HALF, lambda x, y: (200 - x, 310 - y)) + "Z", tint, 1.3, GOLD_DARK)
