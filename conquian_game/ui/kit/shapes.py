"""Smooth rounded plates and small signs."""

from functools import lru_cache

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import render_svg

_STROKE = 'fill="none" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"'
_SIGNS = {
    "left": f'd="M15 5l-7 7 7 7" {_STROKE}',
    "right": f'd="M9 5l7 7-7 7" {_STROKE}',
    "down": f'd="M5 9l7 7 7-7" {_STROKE}',
    "first": f'd="M18 5l-7 7 7 7M6 5v14" {_STROKE}',
    "last": f'd="M6 5l7 7-7 7M18 5v14" {_STROKE}',
    "tick": f'd="M5 13l5 5 9-11" {_STROKE}',
    "cross": f'd="M6 6l12 12M18 6L6 18" {_STROKE}',
    "grip": f'd="M3 9h18M3 15h18" {_STROKE}',
    "star": 'd="M12 1.5l3.1 7 7.4.7-5.6 5 1.7 7.4-6.6-3.9-6.6 3.9 1.7-7.4-5.6-5 7.4-.7z" stroke-width="0"',
    "diamond": 'd="M12 1l9 11-9 11-9-11z" stroke-width="0"',
}


def paint(attribute: str, colour: str) -> str:
    """An SVG fill or stroke from a colour that may carry its own transparency."""
    return f'{attribute}="{colour[:7]}" {attribute}-opacity="{pygame.Color(colour).a / 255:.3f}"'


def soft_shadow(x: float, y: float, w: float, h: float, radius: float, spread: float, depth: float) -> str:
    """A shadow made of a few faint layers, since the SVG renderer has no blur."""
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
    """A rounded rectangle with `shadow` pixels of margin all round: four drawn corners, stretched apart."""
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
