"""A lone person's list: the cards that they can use, crossed out as in lotería once they can no longer come."""

from conquian_game.table.description import Fate, Hope
from conquian_game.table.narration.hopes import hopes_heading
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.hopes import hopes_box
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.wish_list import cells
from conquian_game.ui.table.paint import wish_list

HEADING_HEIGHT = 28
LARGE_HEADING_HEIGHT = 20
ROUND_THE_CARD = 0.1  # the light round a card that has come, in its heights
CROSS = 0.95  # of a card's width


def paint_hopes(ui: Canvas, scene: Scene) -> None:
    description = scene.description
    if description.hopes is not None and (box := hopes_box(description, scene.zones)):
        ui.part(_paint_hopes, box, description.hopes, description.names.faces)


def _paint_hopes(ui: Canvas, box: Box, hopes: tuple[Hope, ...], faces: str) -> None:
    one_to_go = any(hope.puts_out for hope in hopes)
    if one_to_go:
        ui.plate(box, theme.ROSA, theme.GLOW, radius=10, line=3, shadow=6)
    else:
        widgets.paint_paper(ui, box)
    ink = theme.WHITE if one_to_go else theme.COBALT
    inside = box.inset(3, 2) if ui.large else box.inset(8, 5)
    if not hopes:
        ui.text(hopes_heading(hopes), inside, 18, ink, "bold")
        return
    heading, room = inside.cut_top(LARGE_HEADING_HEIGHT if ui.large else HEADING_HEIGHT)
    ui.text(hopes_heading(hopes), heading.inset(0, -1), 15 if ui.large else 19, ink, "bold")
    for hope, cell in zip(hopes, cells(room, len(hopes)), strict=True):
        _paint_hope(ui, cell, hope, faces)


def _paint_hope(ui: Canvas, cell: Box, hope: Hope, faces: str) -> None:
    pose = wish_list.pose_in(cell)
    card = pose.box
    if hope.fate is Fate.HERE:
        ui.plate(card.inset(-pose.h * ROUND_THE_CARD), theme.MARIGOLD, theme.ROSA, radius=8, line=3)
    ui.card(hope.card, pose, faces)
    if hope.fate is Fate.GONE:
        ui.plate(card, theme.translucent(theme.TAUPE, 0.5), radius=4)
        ui.sign("cross", (card.cx, card.bottom - card.w * CROSS / 2), card.w * CROSS, theme.ALARM)
    elif hope.wins:
        wish_list.paint_star(ui, card)
