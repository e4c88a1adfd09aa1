"""The woven or embroidered hem of a cloth from the shop. It lies along the rim, so the middle of the cloth is calm."""

import math
from itertools import pairwise

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.drawings import prop
from conquian_game.ui.kit.geometry import Point
from conquian_game.ui.table.layout.chairs import RIM
from conquian_game.ui.table.layout.zones import Furniture

HEMMED = {theme.CLOTHS[name]: name for name in ("turquoise", "clay", "indigo", "olive", "tenango", "tehuana")}
WIDEST = 30
NARROWEST = 20
SHARE = 1 / 24  # of the room's shorter side
# In widths of the hem.
REPEAT = 4
KNOT = 4 / 3
MARGIN = 0.2
SHORTEST = 2
BESIDE_A_PLAYER = 320  # points of the far edge are left bare on each side, for the counters
UNDER_THE_COUNTERS = 26


def paint_hem(surface: pygame.Surface, scale: float, cloth: str, furniture: Furniture) -> None:
    if name := HEMMED.get(cloth):
        width = min(WIDEST, max(NARROWEST, SHARE * min(furniture.room.w, furniture.room.h)))
        across = max(1, round(width * scale))
        repeat = prop(f"shop/hem-{name}", (REPEAT * across, across))
        knot = prop(f"shop/knot-{name}", (round(KNOT * across),) * 2)
        for course in _courses(furniture, width, surface.height / scale):
            points = [pygame.Vector2(point) * scale for point in course]
            for start, end in pairwise(points):
                _paint_band(surface, repeat, start, end)
            surface.blits([(knot, knot.get_rect(center=point)) for point in points])


def _courses(furniture: Furniture, width: float, bottom: float) -> list[list[Point]]:
    """Returns the corners of the hem's middle line, clockwise: one course, or one down each side."""
    room = furniture.room
    inset = RIM + width * (0.5 + MARGIN)
    top, foot = furniture.wall + inset, bottom + width
    flare = (furniture.near_inset - furniture.far_inset) / (room.bottom - furniture.wall)
    corner = room.x + furniture.far_inset + inset
    end = min((bust.cx - BESIDE_A_PLAYER for bust in furniture.busts), default=0)
    # Counters or a headline lie along the far edge, except on a table that is seen so closely that it fills the room.
    unbroken = furniture.far_inset <= 0
    if not unbroken and end < corner + width:
        corner, top = corner + flare * UNDER_THE_COUNTERS, top + UNDER_THE_COUNTERS
    left = [(corner + flare * (foot - top), foot), (corner, top)]
    if not unbroken and end > corner + SHORTEST * width:
        left.append((end, top))
    right = [(2 * room.cx - x, y) for x, y in reversed(left)]
    return [left + right] if unbroken else [left, right]


def _paint_band(surface: pygame.Surface, repeat: pygame.Surface, start: pygame.Vector2, end: pygame.Vector2) -> None:
    along = end - start
    band = pygame.Surface((round(along.length()), repeat.height + 2), pygame.SRCALPHA)  # clear edges turn smoothly
    for x in range(band.width // 2 % repeat.width - repeat.width, band.width, repeat.width):
        band.blit(repeat, (x, 1))
    if along.y:
        band = pygame.transform.rotozoom(band, -math.degrees(math.atan2(along.y, along.x)), 1)
    surface.blit(band, band.get_rect(center=(start + end) / 2))
