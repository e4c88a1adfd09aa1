"""Drawing SVG, and the ornaments in assets/room."""

import io

import pygame

from conquian_game.paths import ASSETS


def render_svg(svg: str, size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1])))
    # SDL's SVG loader orders the colours otherwise than the window does, which would make every blit a slow one.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def ornament(name: str, size: tuple[int, int], tint: str | None = None) -> pygame.Surface:
    picture = render_svg((ASSETS / "room" / f"{name}.svg").read_text("utf-8"), size)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
