"""Smooth rounded plates and small signs."""

from functools import lru_cache

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import render_svg

_STROKE = 'fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
_FINE = _STROKE.replace('"3"', '"2"')
_SIGNS = {
    "left": f'd="M15 5l-7 7 7 7" {_STROKE}',
    "right": f'd="M9 5l7 7-7 7" {_STROKE}',
    "down": f'd="M5 9l7 7 7-7" {_STROKE}',
    "up": f'd="M5 15l7-7 7 7" {_STROKE}',
    "last": f'd="M6 5l7 7-7 7M18 5v14" {_STROKE}',
    "tick": f'd="M5 13l5 5 9-11" {_STROKE}',
    "plus": f'd="M12 4v16M4 12h16" {_STROKE}',
    "cross": f'd="M6 6l12 12M18 6L6 18" {_STROKE}',
    "barred": f'd="M4 12a8 8 0 1016 0 8 8 0 10-16 0M6.5 17.5l11-11" {_FINE}',
    "circle": f'd="M4 12a8 8 0 1016 0 8 8 0 10-16 0" {_STROKE}',
    "square": f'd="M5 5h14v14H5z" {_STROKE}',
    "triangle": f'd="M12 3.5L20 18H4z" {_STROKE}',
    "grip": f'd="M3 9h18M3 15h18" {_STROKE}',
    "swap": f'd="M3 8h17l-4-4M21 16H4l4 4" {_FINE}',
    "pointer": 'd="M1 4h22L12 21z" stroke-width="0"',
    "tail": 'd="M24 3L1 15l23 3z" stroke-width="0"',
    "tail-right": 'd="M0 3l23 12-23 3z" stroke-width="0"',
    "tail-down": 'd="M4 0l8 22 8-22z" stroke-width="0"',
    # The table's tools.
    "suits": 'd="M3 7a4 4 0 108 0 4 4 0 10-8 0M13.5 3h8q0 4.5-3 5.2V10h2v1.2h-6V10h2V8.2q-3-.7-3-5.2M7 12.5l1.3 '
    '2v4.5h2.2v1.4H7.8V23H6.2v-2.6H3.5V19h2.2v-4.5zM14 22l3-7.5q1.5-2.5 3.5-1.2t.3 3.5L15.3 22.8z" '
    'stroke-width="0"',
    "ranks": 'd="M2 9l2.5-2v10M8.5 9q2-3.5 4-1 1 2-4 9h4.5'
    f'M17 7.5q4.5-1.5 4.5 2 0 2.2-2.5 2.3 3 .2 3 2.7 0 3.5-5 2.2" {_FINE}',
    "bulb": f'd="M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8zM10 21h4" {_FINE}',
    "back": f'd="M8 4L3 9l5 5M3 9h11a6 6 0 010 12h-4" {_FINE}',
    "tally": f'd="M5.6 4L5 20M10 4.5l-.2 15M14.6 4l-.5 16.5M19 4.3l-.3 15.5M2 17L22 7" {_FINE}',
    "tally-1": f'd="M12.3 4l-.6 16" {_FINE}',
    "tally-2": f'd="M10 4l-.6 16M14.5 4.5l-.2 15" {_FINE}',
    "tally-3": f'd="M7.8 4l-.6 16M12.2 4.5l-.2 15M16.8 4l-.5 16.5" {_FINE}',
    "tally-4": f'd="M5.6 4L5 20M10 4.5l-.2 15M14.6 4l-.5 16.5M19 4.3l-.3 15.5" {_FINE}',
    "page": f'd="M5 2.5h14v19H5zM8.5 8h7M8.5 12h7M8.5 16h4" {_FINE}',
    "menu": f'd="M4 6h16M4 12h16M4 18h16" {_FINE}',
    "again": f'd="M20 13a8 8 0 11-3-7.2M18 1.5v5h-5" {_FINE}',
    "key": f'd="M3 8a4.5 4.5 0 109 0 4.5 4.5 0 10-9 0M11 11l10 10M15 15l-3 3M18.5 18.5l-3 3" {_FINE}',
    "sliders": f'd="M3 6h18M3 12h18M3 18h18M8 3v6M16 9v6M11 15v6" {_FINE}',
    "book": f'd="M12 6Q7 3 2 5v14q5-2 10 1 5-3 10-1V5q-5-2-10 1v14" {_FINE}',
    "star": 'd="M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.4-6.6-3.9-6.6 3.9 1.7-7.4-5.6-5 7.4-.7z" stroke-width="0"',
    "phone": f'd="M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M11 18.5h2" {_FINE}',
    "no-phone": f'd="M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2M2 3l20 18" {_FINE}',
    "diamond": 'd="M12 1l9 11-9 11-9-11z" stroke-width="0"',
}


def paint(attribute: str, colour: str) -> str:
    """Returns an SVG fill or stroke attribute for a colour that may carry its own transparency."""
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def soft_shadow(x: float, y: float, w: float, h: float, radius: float, spread: float, depth: float) -> str:
    """Returns SVG for a shadow made of a few faint layers, since the SVG renderer has no blur."""
    return "".join(
        f'<rect x="{x - grow}" y="{y - grow}" width="{w + 2 * grow}" height="{h + 2 * grow}" rx="{radius + grow}" '
        f'fill="{theme.BLACK}" fill-opacity="{depth / 5}"/>'
        for grow in (spread * step / 4 for step in range(5))
    )


def sign(name: str, size: int, colour: str) -> pygame.Surface:
    path = f'<g fill="{colour}" stroke="{colour}"><path {_SIGNS[name]}/></g>'
    return render_svg(f'<svg width="24" height="24" viewBox="0 0 24 24">{path}</svg>', (size, size))


@lru_cache(maxsize=64)
def _corners(radius: int, fill: str, edge: str, line: int, shadow: int) -> pygame.Surface:
    inner = 2 * (radius + line + shadow) + 1
    side = inner + 2 * shadow
    under = soft_shadow(shadow, shadow * 1.4, inner, inner, radius, shadow * 0.6, 0.4) if shadow else ""
    at = shadow + line / 2
    span = inner - line
    body = (
        f'<rect x="{at}" y="{at}" width="{span}" height="{span}" rx="{max(0, radius - line / 2)}" '
        f'{paint("fill", fill)} {paint("stroke", edge)} stroke-width="{line}"/>'
    )
    return render_svg(f'<svg width="{side}" height="{side}">{under}{body}</svg>', (side, side))


def plate(size: tuple[int, int], radius: int, fill: str, edge: str, line: int, shadow: int) -> pygame.Surface:
    """Returns a rounded rectangle with `shadow` pixels of margin, made by stretching four drawn corners apart."""
    source = _corners(min(radius, min(size) // 2), fill, edge, line, shadow)
    result = pygame.Surface((size[0] + 2 * shadow, size[1] + 2 * shadow), pygame.SRCALPHA)

    def slices(length: int) -> list[tuple[int, int, int, int]]:
        end = min(source.width // 2, length // 2)
        return [(0, end, 0, end), (end, 1, end, length - 2 * end), (source.width - end, end, length - end, end)]

    for from_x, from_w, x, w in slices(result.width):
        for from_y, from_h, y, h in slices(result.height):
            if w and h:
                piece = source.subsurface(from_x, from_y, from_w, from_h)
                pygame.transform.scale(piece, (w, h), result.subsurface(x, y, w, h))
    return result


def outline(size: tuple[int, int], radius: int, colour: str, line: int) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """Returns the four sides of a rounded outline, each with its offset."""
    w, h = size
    depth = max(radius, line) + 1
    if min(size) <= 2 * depth:
        return [(plate(size, radius, theme.CLEAR, colour, line, 0), (0, 0))]
    ends = plate((w, 2 * depth), radius, theme.CLEAR, colour, line, 0)
    side = pygame.Surface((line, h - 2 * depth), pygame.SRCALPHA)
    side.fill(colour)
    top, bottom = (ends.subsurface(0, y, w, depth) for y in (0, depth))
    return [(top, (0, 0)), (bottom, (0, h - depth)), (side, (0, depth)), (side, (w - line, depth))]
