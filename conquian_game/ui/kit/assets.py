"""Where the art and sounds are: inside the installed package, or beside it in a checkout."""

import io
from pathlib import Path

import pygame

_PACKAGE = Path(__file__).resolve().parents[2]
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def render_svg(svg: str, size: tuple[int, int]) -> pygame.Surface:
    picture = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (max(1, size[0]), max(1, size[1])))
    # SDL's SVG loader orders the colours otherwise than the window does, which would make every blit a slow one.
    return picture.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


def ornament(name: str, size: tuple[int, int], tint: str | None = None) -> pygame.Surface:
    picture = render_svg((ASSETS / "room" / f"{name}.svg").read_text("utf-8"), size)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
