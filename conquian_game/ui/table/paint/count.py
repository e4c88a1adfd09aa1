"""The count of a visit's deal: a tile for each line, laid out one by one, and then the total."""

import math
from collections.abc import Sequence

from conquian_game.rules.cards import Card
from conquian_game.table.description import Count, Ending, Fortune
from conquian_game.table.effects import Happening
from conquian_game.ui.kit import card_rows, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint.scoreboard import hop, paint_cause
from conquian_game.words.i18n import _
from conquian_game.words.visit import figure_text, line_name

HEADLINE_HEIGHT = 34
TILE_SIZE = (150, 120)
NARROWEST_TILE = 0.72  # of its height; narrower ones go in two rows
TILE_GAP = 4
NAME_SHARE = 0.27  # of a tile's height
ART_SHARE = 0.38  # of its width
ART_ABOVE = 0.48  # of the height under the name, in a tile too narrow for a large figure beside the art
WIDE_ENOUGH = 1.9  # times that height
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
    board = scene.description.scoreboard
    for at, line in enumerate(count.lines[: count.shown]):
        if board and line.cause == board.condition:
            ui.part(_paint_struck, tiles[at], line_name(line), line.cards, scene.description.names.faces)
        else:
            ui.part(_paint_line, tiles[at], count, at)
    for tile in tiles[min(count.shown, len(count.lines)) : -1]:  # more is to come
        ui.plate(tile, theme.SAND, radius=8)
    ui.part(_paint_total, tiles[-1], count.points, count.has_total)


def _tiles(room: Box, count: int) -> list[Box]:
    rows = 1 if room.w / count >= NARROWEST_TILE * min(room.h, TILE_SIZE[1]) else 2
    across = math.ceil(count / rows)
    room = room.at_most(TILE_SIZE[0] * across, TILE_SIZE[1] * rows)
    return [tile for row in room.rows(rows, TILE_GAP) for tile in row.columns(across, TILE_GAP)][:count]


def _paint_struck(ui: Canvas, tile: Box, name: str, struck: tuple[Card, ...], faces: str) -> None:
    ui.plate(tile, theme.QUIET_PAPER, theme.EDGE, radius=8, line=2)
    cards = _paint_name(ui, tile, name, theme.FADED_INK)
    card_rows.draw_groups(ui, cards.inset(2), (struck,), faces)


def _paint_line(ui: Canvas, tile: Box, count: Count, at: int) -> None:
    line, lit = count.lines[at], at + 1 == count.shown
    paper, edge = (theme.GLOW, theme.MARIGOLD) if lit or line.doubles else (theme.IVORY, theme.EDGE)
    ui.plate(tile, paper, edge, radius=8, line=2)
    rest = _paint_name(ui, tile, line_name(line), theme.COBALT)
    if line.doubles:
        for colour, dot in zip(theme.PICADO, rest.cut_bottom(rest.h / 9)[0].columns(len(theme.PICADO)), strict=True):
            ui.plate(dot.inset(1, 0), colour, radius=2)
        rest = rest.cut_bottom(rest.h / 9, gap=1)[1]
    if line.doubles or rest.w >= rest.h * WIDE_ENOUGH:
        art, figure = rest.cut_left(rest.w * ART_SHARE, gap=1)
    else:
        art, figure = rest.cut_top(rest.h * ART_ABOVE)
    paint_cause(ui, art, line.cause)
    text = figure_text(line)
    size = min(44 if line.doubles else 34, figure.w * 1.7 / len(text), figure.h * 0.95)
    ui.text(text, figure.inset(-2, -4), size, theme.COBALT if line.doubles else theme.INK, "bold")


def _paint_total(ui: Canvas, tile: Box, points: int, whole: bool) -> None:
    ui.plate(tile, theme.ROSA if whole else theme.WALNUT, theme.GLOW if whole else theme.BRASS, radius=8, line=2)
    figure = _paint_name(ui, tile, _("This deal"), theme.WHITE)
    ui.text(str(points), figure.inset(0, -3), min(50, figure.w * 0.4, figure.h * 0.85), theme.WHITE, "bold")


def _paint_name(ui: Canvas, tile: Box, name: str, ink: str) -> Box:
    """Returns the rest of the tile."""
    line, rest = tile.inset(4, 3).cut_top(tile.h * NAME_SHARE)
    ui.text(name, line.inset(-2), min(18, tile.w * 0.16, line.h * 0.95), ink, "bold")
    return rest
