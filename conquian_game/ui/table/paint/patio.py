"""The place: a patio's wall and floor, and the table with its cloth. It is painted once, in pixels."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle, pairwise

import pygame

from conquian_game.ui.geometry import Box, Point
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import ornament, render_svg
from conquian_game.ui.kit.drawings import prop
from conquian_game.ui.kit.room import light
from conquian_game.ui.kit.shapes import paint
from conquian_game.ui.table.layout.chairs import RIM
from conquian_game.ui.table.layout.zones import Furniture

LAMP_FALLOFF = 0.13
LAMP_DEPTH = 0.25  # of the window's height
TALLEST_WALL = 170  # on a taller one, things hang no larger
# In heights of the wall.
TILE = 0.2
TILES_FROM = 0.74
TILE_ROWS = 3
SKIRTING = 0.06
FLOOR_TILE = 0.55
SPRAY = (1.9, 0.95)
PLANT = (0.86, 1.12)
PLANT_CENTRE = 1.5
HUNG_AT = 0.36
HUNG = {"window": (0.76, 0.64), "lantern": (0.33, 0.6), "birdcage": (0.4, 0.68), "plate": (0.34, 0.34)}
ROOM_TO_HANG = 0.9  # for each thing
FARTHEST_FLOOR_TILE = 0.36  # its depth over its width
FLOOR_TILE_GROWTH = 1.07
GLOW = 2.2  # a lantern's, in its heights

CORNER = 46
SHADOWS = (5, 12, 22, 36)  # how much wider than the rim each is
STRIPE = 1.6
FRINGE = 10
FRINGE_STEP = 5


def paint_patio(surface: pygame.Surface, scale: float, cloth: str, furniture: Furniture) -> None:
    window = Box(0, 0, surface.width / scale, surface.height / scale)
    _paint_wall_and_floor(surface, scale, furniture.wall)
    drawn = cache(prop)  # some hang twice
    for name, box, mirrored in _decorations(furniture, window):
        if name == "lantern":
            _paint_glow(surface, (box.cx * scale, box.cy * scale), round(box.h * scale * GLOW))
        picture = drawn(name, (round(box.w * scale), round(box.h * scale)))
        surface.blit(pygame.transform.flip(picture, mirrored, False), (box.x * scale, box.y * scale))
    outline = _outline(furniture, window.bottom + RIM)
    pygame.draw.polygon(surface, cloth, [(x * scale, y * scale) for x, y in outline])
    for strip in _edges(furniture, window):
        _paint_drawing(surface, scale, _rim(outline), strip)
    if furniture.runner.w:
        _paint_drawing(surface, scale, _runner(furniture.runner), furniture.runner.inset(-FRINGE - 1, -1))
    light(surface, scale, LAMP_FALLOFF, LAMP_DEPTH)


def _paint_drawing(surface: pygame.Surface, scale: float, drawing: str, box: Box) -> None:
    """Only the part in `box`: an SVG costs by its pixels, however empty they are."""
    left, top, right, bottom = (round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom))
    size = right - left, bottom - top
    placed = f'<g transform="translate({-left} {-top}) scale({scale})">{drawing}</g>'
    surface.blit(render_svg(f'<svg width="{size[0]}" height="{size[1]}">{placed}</svg>', size), (left, top))


def _edges(furniture: Furniture, window: Box) -> list[Box]:
    """Strips that hold the rim and its shadow, and do not overlap."""
    reach = RIM + SHADOWS[-1]
    far, below = window.cut_top(furniture.wall - reach / 2)[1].cut_top(CORNER + reach)
    bare = furniture.room.inset(max(furniture.far_inset, furniture.near_inset) + reach, 0)
    return [far, below.cut_left(bare.x)[0], below.cut_left(bare.right)[1]]


def _paint_wall_and_floor(surface: pygame.Surface, scale: float, wall: float) -> None:
    height = wall * scale
    tile = round(height * TILE)
    top = round(height * TILES_FROM)
    floor = top + TILE_ROWS * tile
    _paint_floor(surface, floor, height * FLOOR_TILE)
    surface.fill(theme.PLASTER, (0, 0, surface.width, top))
    tiles = [ornament(f"tile-{kind}", (tile, tile), theme.TILE_TINT) for kind in (1, 2)]
    for row in range(TILE_ROWS):
        for at, x in enumerate(range(surface.width // 2 % tile - tile, surface.width, tile)):
            surface.blit(tiles[(at + row) % 2], (x, top + row * tile))
    surface.fill(theme.COBALT, (0, top - height * SKIRTING / 2, surface.width, height * SKIRTING / 2 + 1))
    surface.fill(theme.SKIRTING, (0, floor, surface.width, height * SKIRTING))


def _paint_floor(surface: pygame.Surface, top: float, width: float) -> None:
    """Clay tiles laid on the slant, and deeper as they come nearer, so that they cannot pass for a wall."""
    surface.fill(theme.FLOOR)
    depth = width * FARTHEST_FLOOR_TILE
    while top < surface.height:
        for x in range(0, surface.width + round(width), round(width)):
            middle = top + depth / 2
            corners = [(x - width / 2, middle), (x, top), (x + width / 2, middle), (x, top + depth)]
            pygame.draw.polygon(surface, theme.LIGHT_FLOOR, corners)
            pygame.draw.aalines(surface, theme.GROUT, True, corners)
        top += depth
        depth = min(width, depth * FLOOR_TILE_GROWTH)


def _paint_glow(surface: pygame.Surface, centre: Point, side: int) -> None:
    fill = paint("fill", theme.translucent(theme.LAMPLIGHT, 0.05))
    rings = "".join(f'<circle cx="50" cy="50" r="{radius}" {fill}/>' for radius in range(6, 50, 3))
    glow = render_svg(f'<svg width="100" height="100" viewBox="0 0 100 100">{rings}</svg>', (side, side))
    surface.blit(glow, glow.get_rect(center=centre))


def _decorations(furniture: Furniture, window: Box) -> Iterator[tuple[str, Box, bool]]:
    """Each with whether it is mirrored."""
    wall = min(furniture.wall, TALLEST_WALL)
    room = furniture.room
    width = min(SPRAY[0] * wall, window.w / 4)
    spray = Box(0, 0, width, width * SPRAY[1] / SPRAY[0])
    edges = [spray.right, *(x for bust in furniture.busts for x in (bust.x - bust.w * 0.4, bust.right))]
    edges.append(window.right - spray.w)
    things = cycle(HUNG)
    most = max(1, len(HUNG) // (len(edges) // 2))  # in each gap, so that few hang twice
    for left, right in list(pairwise(edges))[::2]:
        count = min(most, int((right - left) / (wall * ROOM_TO_HANG)))
        for cell in Box(left, 0, right - left, 2 * HUNG_AT * furniture.wall).columns(max(0, count)):
            name = next(things)
            box = Box.around(cell.centre, HUNG[name][0] * wall, HUNG[name][1] * wall)
            yield name, box._replace(y=0) if name == "birdcage" else box, False
    yield "bougainvillea", spray, False
    yield "bougainvillea", spray._replace(x=window.right - spray.w), True
    if furniture.bare_floor:
        size = min(wall, furniture.far_inset * 1.15)
        for name, x in (("geranium", room.x + size * PLANT[0] / 2), ("agave", room.right - size * PLANT[0] / 2)):
            yield name, Box.around((x, furniture.wall * PLANT_CENTRE), size * PLANT[0], size * PLANT[1]), False


def _outline(furniture: Furniture, bottom: float) -> list[Point]:
    """The middle of the rim: up the left side, along the far edge and down the right."""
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
    """A dark weave, with the stripes of a sarape at each end and a fringe beyond them."""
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
