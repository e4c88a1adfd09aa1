"""A string of papel picado across the top of the window."""

import math
from functools import lru_cache, partial

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import ornament, render_svg
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.room import EDGE

_DESIGNS = 4
_FLAGS = 6  # flags in each swag
_SWAG_WIDTH = 640
_SAG = 26
_HEIGHT = 104


@lru_cache(maxsize=_DESIGNS)
def _paper(design: int, height: int) -> pygame.Surface:
    return ornament(f"picado-{design + 1}", (height * 4 // 5, height))


def _flag(at: int, height: int, angle: float, shadow: int) -> pygame.Surface:
    flag = _paper(at % _DESIGNS, height).copy()
    flag.fill(theme.PICADO[at % len(theme.PICADO)], special_flags=pygame.BLEND_RGBA_MULT)
    if shadow:
        shadowed = pygame.Surface((flag.width + shadow, flag.height + shadow), pygame.SRCALPHA)
        shadowed.blit(flag, (shadow, shadow))
        shadowed.fill(theme.FLAG_SHADOW, special_flags=pygame.BLEND_RGBA_MULT)
        shadowed.blit(flag)
        flag = shadowed
    return pygame.transform.rotozoom(flag, -angle, 1)


def _cord(w: int, h: int) -> pygame.Surface:
    path = f'<path d="M0 1Q{w / 2} {2 * h - 3} {w} 1" fill="none" stroke="{theme.PAPER}" stroke-width="{h / 20}"/>'
    return render_svg(f'<svg width="{w}" height="{h}">{path}</svg>', (w, h))


def garland(ui: Canvas, top: float, size: float = 1, shadow: float = 0, hung: float = 1) -> None:
    """Draws the garland. `shadow` is for a bright wall, against which the flags need one.

    `hung` is the share of the flags that are up so far, from the middle outward.
    """
    swags = max(1, round(ui.box.w / _SWAG_WIDTH / size))
    sag = _SAG * size
    height = _HEIGHT * size
    top += EDGE
    span = ui.box.w / swags
    for at in range(swags * _FLAGS):
        if abs(2 * (at + 0.5) / (swags * _FLAGS) - 1) > hung:
            continue
        along = (at % _FLAGS + 0.5) / _FLAGS
        tilt = math.atan(4 * sag * (1 - 2 * along) / span)
        x = (at + 0.5) * span / _FLAGS
        y = top + 4 * sag * along * (1 - along)
        centre = x - math.sin(tilt) * height / 2, y + math.cos(tilt) * height / 2 - 1
        recipe = at, ui.px(height), math.degrees(tilt), ui.px(shadow)
        ui.slow_picture(("flag", recipe), partial(_flag, *recipe), centre)
    for swag in range(swags):
        cord = ui.px(span), ui.px(sag)
        ui.picture(("cord", cord), partial(_cord, *cord), ((swag + 0.5) * span, top + sag / 2))
