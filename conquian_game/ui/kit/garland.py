"""A string of papel picado across the top of the window."""

import math
from functools import lru_cache, partial

import pygame

from conquian_game.ui.kit.assets import ornament, render_svg
from conquian_game.ui.kit.canvas import Canvas

COLOURS = ("#ec3f8b", "#f7b733", "#2fb5d8", "#f07426", "#a36be0", "#8fd14f")
_FLAGS, _SAG, _HEIGHT = 6, 26, 104  # flags to a swag; points


@lru_cache(maxsize=4)
def _paper(design: int, height: int) -> pygame.Surface:
    return ornament(f"picado-{design + 1}", (height * 4 // 5, height))


def _flag(at: int, height: int, angle: float) -> pygame.Surface:
    flag = _paper(at % 4, height).copy()
    flag.fill(COLOURS[at % len(COLOURS)], special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.rotozoom(flag, -angle, 1)


def _cord(w: int, h: int) -> pygame.Surface:
    path = f'<path d="M0 1Q{w / 2} {2 * h - 3} {w} 1" fill="none" stroke="#f7eed8" stroke-width="{h / 20}"/>'
    return render_svg(f'<svg width="{w}" height="{h}">{path}</svg>', (w, h))


def garland(ui: Canvas, top: float) -> None:
    swags, top = max(2, round(ui.box.w / 640)), top + 18
    span = ui.box.w / swags
    for at in range(swags * _FLAGS):
        along = (at % _FLAGS + 0.5) / _FLAGS
        tilt = math.atan(4 * _SAG * (1 - 2 * along) / span)
        x, y = (at + 0.5) * span / _FLAGS, top + 4 * _SAG * along * (1 - along)
        centre = x - math.sin(tilt) * _HEIGHT / 2, y + math.cos(tilt) * _HEIGHT / 2 - 1
        ui.slow_picture(("flag", at), partial(_flag, at, ui.px(_HEIGHT), math.degrees(tilt)), centre)
    for swag in range(swags):
        ui.picture("cord", partial(_cord, ui.px(span), ui.px(_SAG)), ((swag + 0.5) * span, top + _SAG / 2))
