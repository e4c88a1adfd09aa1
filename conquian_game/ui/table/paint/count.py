"""The count of a visit's deal: a tile for each line, laid out one by one, and then the total."""

import math
from collections.abc import Sequence

from conquian_game.table.description import Count, Ending, Fortune
from conquian_game.table.effects import Happening
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint.scoreboard import hop, host_for, paint_cause
from conquian_game.words.games import signed
from conquian_game.words.i18n import _
from conquian_game.words.scoring import cause_name
from conquian_game.words.visit import working_text

HEADLINE_HEIGHT = 34
TILE_SIZE = (150, 120)
NARROWEST_TILE = 0.72  # of its height; narrower ones go in two rows
TILE_GAP = 4
NAME_SHARE = 0.3  # of a tile's height
ART_SHARE = 0.38  # of its width
ROOM_FOR_A_LARGE_HEADLINE = 560


def paint_count(ui: Canvas, scene: Scene, ending: Ending, count: Count, running: Sequence[Flourish]) -> None:
    sheet = scene.zones.sheet.inset(0, 2)
    festive = ending.fortune is Fortune.WIN
    paper, edge = (theme.FESTIVE_PAPER, theme.MARIGOLD) if festive else (theme.PAPER, theme.BRASS)
    ui.plate(sheet, paper, edge, radius=12, line=3, shadow=6)
    headline, room = sheet.inset(8, 3).cut_bottom(4)[1].cut_top(HEADLINE_HEIGHT)
    size = 27 if room.w >= ROOM_FOR_A_LARGE_HEADLINE else 21
    ui.text(ending.headline, headline, size, theme.ROSA if festive else theme.INK, "display", may_cut=True)
    counted = [flourish for flourish in running if flourish.cue.happening is Happening.COUNTED]
    tiles = [
        tile.moved(0, -hop(ui, [flourish for flourish in counted if flourish.cue.step == at]))
        for at, tile in enumerate(_tiles(room, len(count.lines) + 1))
    ]
    for at, line in enumerate(count.lines[: count.shown]):
        ui.part(_paint_line, tiles[at], count, at, host_for(scene, line.cause))
    for tile in tiles[min(count.shown, len(count.lines)) : -1]:  # more is to come
        ui.plate(tile, theme.SAND, radius=8)
    ui.part(_paint_total, tiles[-1], count.points, count.has_total)


def _tiles(room: Box, count: int) -> list[Box]:
    rows = 1 if room.w / count >= NARROWEST_TILE * min(room.h, TILE_SIZE[1]) else 2
    across = math.ceil(count / rows)
    room = room.at_most(TILE_SIZE[0] * across, TILE_SIZE[1] * rows)
    return [tile for row in room.rows(rows, TILE_GAP) for tile in row.columns(across, TILE_GAP)][:count]


def _paint_line(ui: Canvas, tile: Box, count: Count, at: int, host: str) -> None:
    line, lit = count.lines[at], at + 1 == count.shown
    ui.plate(tile, theme.GLOW if lit else theme.IVORY, theme.MARIGOLD if lit else theme.EDGE, radius=8, line=2)
    rest = _paint_name(ui, tile, cause_name(line.cause), theme.COBALT)
    art, figures = rest.cut_left(rest.w * ART_SHARE, gap=1)
    paint_cause(ui, art, line.cause, host)
    small, large = working_text(line), signed(line.points)
    if line.doubles:
        small, large = large, small
    if small:
        above, figures = figures.cut_top(figures.h * 0.42)
        ui.text(small, above.inset(-2), min(19, above.w * 0.29, above.h * 0.9), theme.INK)
    ink = theme.ALARM if line.points < 0 or line.doubles else theme.INK
    ui.text(large, figures.inset(-2), min(32, figures.w * 1.7 / max(3, len(large)), figures.h * 0.9), ink, "bold")


def _paint_total(ui: Canvas, tile: Box, points: int, whole: bool) -> None:
    ui.plate(tile, theme.ROSA if whole else theme.WALNUT, theme.GLOW if whole else theme.BRASS, radius=8, line=2)
    figure = _paint_name(ui, tile, _("This deal"), theme.WHITE)
    ui.text(str(points), figure.inset(0, -3), min(50, figure.w * 0.4, figure.h * 0.85), theme.WHITE, "bold")


def _paint_name(ui: Canvas, tile: Box, name: str, ink: str) -> Box:
    """Returns the rest of the tile."""
    line, rest = tile.inset(4, 3).cut_top(tile.h * NAME_SHARE)
    ui.text(name, line.inset(-2), min(18, tile.w * 0.16, line.h * 0.95), ink, "bold")
    return rest
