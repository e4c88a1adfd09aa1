"""What lies behind the menus: the cloth, and its edging of walnut and tile."""

import random

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import ornament

EDGE = 18  # points of tile along the top and the bottom
SIDE = 8  # points of wood down each side
RIM = 3  # points of wood between the tile and the cloth
FALLOFF = 0.24  # how much of the light is lost at the middle of each side
SHADOW = 7
DARKEST_SHADOW = 150  # out of 255


def _grain(size: tuple[int, int], low: int, seed: int) -> pygame.Surface:
    """Returns grey noise from `low` to white, to multiply a colour by."""
    shades = bytes(low + value * (255 - low) // 255 for value in range(256))
    noise = random.Random(seed).randbytes(size[0] * size[1]).translate(shades)
    grey = bytearray(3 * len(noise))
    grey[0::3] = grey[1::3] = grey[2::3] = noise
    surface = pygame.Surface(size)
    surface.blit(pygame.image.frombytes(bytes(grey), size, "RGB"))
    return surface


def _lamp(size: tuple[int, int], falloff: float, depth: float) -> pygame.Surface:
    """Returns a light map, white at `depth` of the way down and darker toward the corners, at 1/3 size for speed."""
    small = pygame.Surface((33, 19))
    bright = pygame.Color(theme.WHITE)
    for x in range(33):
        for y in range(19):
            small.set_at(
                (x, y), bright.lerp(theme.UNLIT, falloff * (((x - 16) / 16) ** 2 + ((y - 18 * depth) / 9) ** 2))
            )
    return pygame.transform.smoothscale(small, (size[0] // 3, size[1] // 3))


def _weave(scale: float) -> pygame.Surface:
    side = round(160 * max(1, scale / 1.5))
    weave = pygame.transform.smoothscale(_grain((160, 160), 238, 1), (side, side))
    for threads in ((40, 160), (160, 40)):
        weave.blit(pygame.transform.scale(_grain(threads, 243, 2), (side, side)), special_flags=pygame.BLEND_MULT)
    return weave


def _wood(room: pygame.Surface, rect: pygame.Rect) -> None:
    room.fill(theme.WOOD, rect)
    streaks = (14, max(2, rect.h // 2)) if rect.w > rect.h else (max(2, rect.w // 2), 10)
    grain = pygame.transform.smoothscale(_grain(streaks, 150, 3), rect.size)
    room.blit(grain, rect, special_flags=pygame.BLEND_MULT)


def _shade_edges(room: pygame.Surface, cloth: pygame.Rect, depth: int) -> None:
    """Paints the edging's shadow on the cloth."""
    for step in range(depth):
        inner = cloth.inflate(-2 * step, -2 * step)
        shade = theme.grey(DARKEST_SHADOW + (255 - DARKEST_SHADOW) * step // depth)
        for side in (
            (inner.x, inner.y, inner.w, 1),
            (inner.x, inner.bottom - 1, inner.w, 1),
            (inner.x, inner.y, 1, inner.h),
            (inner.right - 1, inner.y, 1, inner.h),
        ):
            room.fill(shade, side, pygame.BLEND_MULT)


def light(surface: pygame.Surface, scale: float, falloff: float, depth: float) -> None:
    """Gives flat colours a woven texture, and the light of a lamp above them."""
    lamp = pygame.transform.scale(_lamp(surface.size, falloff, depth), surface.size)
    surface.blit(lamp, special_flags=pygame.BLEND_MULT)
    _weave_over(surface, scale)


def _weave_over(surface: pygame.Surface, scale: float) -> None:
    weave = _weave(scale)
    for x in range(0, surface.width, weave.width):
        for y in range(0, surface.height, weave.height):
            surface.blit(weave, (x, y), special_flags=pygame.BLEND_MULT)


def _paint_cloth(surface: pygame.Surface, scale: float, colour: str) -> None:
    lit = _lamp(surface.size, FALLOFF, depth=0.5)
    lit.fill(colour, special_flags=pygame.BLEND_MULT)
    pygame.transform.scale(lit, surface.size, surface)
    _weave_over(surface, scale)


def paint_room(surface: pygame.Surface, scale: float, colour: str) -> None:
    width, height = surface.size
    _paint_cloth(surface, scale, colour)
    edge = round(EDGE * scale)
    side = round(SIDE * scale)
    cloth = pygame.Rect(side, edge, width - 2 * side, height - 2 * edge)
    _shade_edges(surface, cloth, round(SHADOW * scale))
    for x in (0, cloth.right):
        _wood(surface, pygame.Rect(x, 0, side, height))
    tile = edge - round(RIM * scale)
    tiles = [ornament(f"tile-{kind}", (tile, tile), theme.TILE_TINT) for kind in (1, 2)]
    for y, tile_y in ((0, 0), (cloth.bottom, height - tile)):
        _wood(surface, pygame.Rect(0, y, width, edge))
        for at, x in enumerate(range((width % tile - tile) // 2, width, tile)):
            surface.blit(tiles[at % 2], (x, tile_y))
