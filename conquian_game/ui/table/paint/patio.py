"""The backdrop: a place, and in it the table with its cloth. It is painted once, in pixels."""

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import render_svg
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.ui.kit.room import light
from conquian_game.ui.kit.shapes import paint
from conquian_game.ui.table.layout.chairs import RIM
from conquian_game.ui.table.layout.zones import Furniture
from conquian_game.ui.table.paint.hem import paint_hem
from conquian_game.ui.table.paint.places import PLACES
from conquian_game.ui.table.paint.scenery import paint_scenery

LAMP_FALLOFF = 0.13
LAMP_DEPTH = 0.25  # of the window's height

CORNER = 46
SHADOWS = (5, 12, 22, 36)  # how much wider than the rim each is
STRIPE = 1.6
FRINGE = 10
FRINGE_STEP = 5


def paint_patio(surface: pygame.Surface, scale: float, cloth: str, furniture: Furniture, place: str = "patio") -> None:
    window = Box(0, 0, surface.width / scale, surface.height / scale)
    paint_scenery(surface, scale, PLACES[place], furniture)
    outline = _outline(furniture, window.bottom + RIM)
    pygame.draw.polygon(surface, cloth, [(x * scale, y * scale) for x, y in outline])
    paint_hem(surface, scale, cloth, furniture)
    for strip in _edges(furniture, window):
        _paint_drawing(surface, scale, _rim(outline), strip)
    if furniture.runner.w:
        _paint_drawing(surface, scale, _runner(furniture.runner), furniture.runner.inset(-FRINGE - 1, -1))
    light(surface, scale, LAMP_FALLOFF, LAMP_DEPTH)


def _paint_drawing(surface: pygame.Surface, scale: float, drawing: str, box: Box) -> None:
    """Paints only the part of a drawing in `box`, since an SVG's cost grows with its pixels, even empty ones."""
    left, top, right, bottom = (round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom))
    size = right - left, bottom - top
    placed = f'<g transform="translate({-left} {-top}) scale({scale})">{drawing}</g>'
    surface.blit(render_svg(f'<svg width="{size[0]}" height="{size[1]}">{placed}</svg>', size), (left, top))


def _edges(furniture: Furniture, window: Box) -> list[Box]:
    """Returns strips that hold the rim and its shadow, and do not overlap."""
    reach = RIM + SHADOWS[-1]
    far, below = window.cut_top(furniture.wall - reach / 2)[1].cut_top(CORNER + reach)
    bare = furniture.room.inset(max(furniture.far_inset, furniture.near_inset) + reach, 0)
    return [far, below.cut_left(bare.x)[0], below.cut_left(bare.right)[1]]


def _outline(furniture: Furniture, bottom: float) -> list[Point]:
    """Returns points along the middle of the rim: up the left side, along the far edge and down the right."""
    room = furniture.room
    top = furniture.wall + RIM / 2
    flare = (furniture.near_inset - furniture.far_inset) / (room.bottom - top)
    corner = room.x + furniture.far_inset + RIM / 2
    start = corner + flare * CORNER, top + CORNER
    curve = []
    for share in (step / 10 for step in range(11)):
        x = (1 - share) ** 2 * start[0] + 2 * share * (1 - share) * corner + share**2 * (corner + CORNER)
        curve.append((x, (1 - share) ** 2 * start[1] + (1 - (1 - share) ** 2) * top))
    left = [(corner + flare * (bottom - top), bottom), *curve]
    return [*left, *((2 * room.cx - x, y) for x, y in reversed(left))]


def _line(points: list[Point], colour: str, width: float, extra: str = "") -> str:
    path = "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
    return f'<path d="M{path}" fill="none" {paint("stroke", colour)} stroke-width="{width}" {extra}/>'


def _rim(outline: list[Point]) -> str:
    shadow = [_line(outline, theme.translucent(theme.BLACK, 0.07), RIM + grow) for grow in SHADOWS]
    wood = [(theme.RIM_DARK, RIM + 1), (theme.RIM, RIM - 1.5), (theme.RIM_LIGHT, 2)]
    return "".join([*shadow, *(_line(outline, colour, width) for colour, width in wood)])


def _runner(box: Box) -> str:
    """Returns SVG for the runner: a dark weave, with the stripes of a sarape at each end and a fringe beyond them."""
    parts = [f'<rect x="{box.x}" y="{box.y}" width="{box.w}" height="{box.h}" {paint("fill", theme.RUNNER)}/>']
    for y in (box.y + STRIPE, box.bottom - STRIPE):
        hem = [(box.x, y), (box.right, y)]
        parts.append(_line(hem, theme.translucent(theme.SARAPE[0], 0.75), 2 * STRIPE))
        parts.append(_line(hem, theme.SARAPE[1], STRIPE * 0.8, 'stroke-dasharray="4 4"'))
    for end, outward in ((box.x, -1), (box.right, 1)):
        for at, colour in enumerate(theme.SARAPE):
            x = end - outward * (at + 0.5) * STRIPE
            parts.append(_line([(x, box.y), (x, box.bottom)], colour, STRIPE + 0.2))
        x = end + outward * FRINGE / 2
        threads = f'stroke-dasharray="1.4 {FRINGE_STEP - 1.4}"'
        parts.append(_line([(x, box.y + 1), (x, box.bottom)], theme.translucent(theme.CREAM, 0.6), FRINGE, threads))
    return "".join(parts)
