"""All that lies behind the table: a place's wall, its floor and the things in it."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, pairwise

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import ornament, render_svg
from conquian_game.ui.kit.drawings import prop
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.ui.kit.shapes import paint
from conquian_game.ui.table.layout.zones import Furniture
from conquian_game.ui.table.paint.places import DADO_TOP, Anchor, Diamonds, Scenery, Strip, Thing

TALLEST_WALL = 170  # on a taller wall, things are drawn no larger
# In heights of the wall.
TILE = 0.2
TILE_ROWS = 3
SKIRTING = 0.06
FLOOR_TILE = 0.55
STANDING = (0.86, 1.12)
STANDING_CENTRE = 1.5
HUNG_AT = 0.36
ROOM_TO_HANG = 0.9  # for each thing, at least
FARTHEST_FLOOR_TILE = 0.36  # the farthest tile's depth over its width
FLOOR_TILE_GROWTH = 1.07
GLOW = 2.2  # the size of a lantern's glow, in lantern heights


def paint_scenery(surface: pygame.Surface, scale: float, place: Scenery, furniture: Furniture) -> None:
    window = Box(0, 0, surface.width / scale, surface.height / scale)
    height = furniture.wall * scale
    drawn = cache(prop)  # cached, as some props hang twice

    def put(name: str, box: Box, mirrored: bool = False) -> None:
        picture = drawn(name, (round(box.w * scale), round(box.h * scale)))
        surface.blit(pygame.transform.flip(picture, mirrored, False), (box.x * scale, box.y * scale))

    _paint_wall_and_floor(surface, place, height)
    corner = _corner(place.corner, furniture, window)
    for thing, box in _hung(place.hung, furniture, window.inset(corner.w, 0)):
        if thing.glows:
            _paint_glow(surface, (box.cx * scale, box.cy * scale), round(box.h * scale * GLOW))
        put(thing.name, box)
    put(place.corner.name, corner)
    put(place.corner.name, corner._replace(x=window.right - corner.w), mirrored=True)
    if place.canopy:
        _paint_strip(surface, place.canopy, height)
    if furniture.bare_floor:
        for name, box in zip(place.standing, _standing(furniture), strict=True):
            put(name, box)


def _paint_wall_and_floor(surface: pygame.Surface, place: Scenery, height: float) -> None:
    tile = max(1, round(height * TILE))
    dado = round(height * DADO_TOP)
    floor = dado + TILE_ROWS * tile
    if isinstance(place.floor, Diamonds):
        _paint_diamonds(surface, place.floor, floor, height * FLOOR_TILE)
    else:
        picture = _repeat(place.floor, height)
        for y in range(floor, surface.height, picture.height):
            _paint_row(surface, picture, y)
    _paint_wash(surface, place.wall, dado, floor)
    if place.view:
        _paint_strip(surface, place.view, height)
    if place.dado:
        _paint_strip(surface, place.dado, height)
    else:
        _paint_talavera(surface, dado, tile, height * SKIRTING)


def _paint_wash(surface: pygame.Surface, colours: tuple[str, ...], dado: int, floor: int) -> None:
    """Paints the wall. Each colour fades into the next, and the last goes on down to the floor."""
    surface.fill(colours[-1], (0, 0, surface.width, floor))
    fades = list(pairwise(colours))
    for y in range(dado if fades else 0):
        at, share = divmod(y * len(fades), dado)
        upper, lower = fades[at]
        surface.fill(pygame.Color(upper).lerp(lower, share / dado), (0, y, surface.width, 1))


def _repeat(strip: Strip, height: float) -> pygame.Surface:
    return prop(strip.name, (round(strip.width * height), round(strip.height * height)))


def _paint_strip(surface: pygame.Surface, strip: Strip, height: float) -> None:
    _paint_row(surface, _repeat(strip, height), round(strip.top * height))


def _paint_row(surface: pygame.Surface, picture: pygame.Surface, y: int) -> None:
    """Repeats a picture outward from the middle, so that both ends are cut alike."""
    for x in range(surface.width // 2 % picture.width - picture.width, surface.width, picture.width):
        surface.blit(picture, (x, y))


def _paint_talavera(surface: pygame.Surface, top: int, tile: int, skirting: float) -> None:
    tiles = [ornament(f"tile-{kind}", (tile, tile), theme.TILE_TINT) for kind in (1, 2)]
    for row in range(TILE_ROWS):
        for at, x in enumerate(range(surface.width // 2 % tile - tile, surface.width, tile)):
            surface.blit(tiles[(at + row) % 2], (x, top + row * tile))
    surface.fill(theme.COBALT, (0, top - skirting / 2, surface.width, skirting / 2 + 1))
    surface.fill(theme.SKIRTING, (0, top + TILE_ROWS * tile, surface.width, skirting))


def _paint_diamonds(surface: pygame.Surface, colours: Diamonds, top: float, width: float) -> None:
    """Paints floor tiles on the slant, deeper as they come nearer, so that they are not taken for a wall."""
    surface.fill(colours.dark)
    depth = width * FARTHEST_FLOOR_TILE
    while top < surface.height:
        for x in range(0, surface.width + round(width), round(width)):
            middle = top + depth / 2
            corners = [(x - width / 2, middle), (x, top), (x + width / 2, middle), (x, top + depth)]
            pygame.draw.polygon(surface, colours.light, corners)
            pygame.draw.aalines(surface, colours.grout, True, corners)
        top += depth
        depth = min(width, depth * FLOOR_TILE_GROWTH)


def _paint_glow(surface: pygame.Surface, centre: Point, side: int) -> None:
    fill = paint("fill", theme.translucent(theme.LAMPLIGHT, 0.05))
    rings = "".join(f'<circle cx="50" cy="50" r="{radius}" {fill}/>' for radius in range(6, 50, 3))
    glow = render_svg(f'<svg width="100" height="100" viewBox="0 0 100 100">{rings}</svg>', (side, side))
    surface.blit(glow, glow.get_rect(center=centre))


def _corner(thing: Thing, furniture: Furniture, window: Box) -> Box:
    width = min(thing.width * min(furniture.wall, TALLEST_WALL), window.w / 4)
    return Box(0, 0, width, width * thing.height / thing.width)


def _hung(things: tuple[Thing, ...], furniture: Furniture, between: Box) -> Iterator[tuple[Thing, Box]]:
    """Yields the things to hang, each with its box, in the gaps that the players leave between the corners."""
    wall = min(furniture.wall, TALLEST_WALL)
    edges = [between.x, *(x for bust in furniture.busts for x in (bust.x - bust.w * 0.4, bust.right)), between.right]
    in_turn = cycle(things)
    most = max(1, len(things) // (len(edges) // 2))  # per gap, so that few things hang twice
    room_for_one = wall * max(ROOM_TO_HANG, *(thing.width for thing in things))
    for left, right in list(pairwise(edges))[::2]:
        count = min(most, int((right - left) / room_for_one))
        for cell in Box(left, 0, right - left, 2 * HUNG_AT * furniture.wall).columns(max(0, count)):
            thing = next(in_turn)
            box = Box.around(cell.centre, thing.width * wall, thing.height * wall)
            tops = {Anchor.CEILING: 0, Anchor.WALL: box.y, Anchor.DADO: DADO_TOP * furniture.wall - box.h}
            yield thing, box._replace(y=tops[thing.anchor])


def _standing(furniture: Furniture) -> list[Box]:
    size = min(furniture.wall, TALLEST_WALL, furniture.far_inset * 1.15)
    width, height = size * STANDING[0], size * STANDING[1]
    sides = furniture.room.x + width / 2, furniture.room.right - width / 2
    return [Box.around((x, furniture.wall * STANDING_CENTRE), width, height) for x in sides]
