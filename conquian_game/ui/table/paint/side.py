"""The sheet at the side: the dead cards and the log."""

from collections import Counter

from conquian_game.rules.cards import PACK, RANKS, SUITS
from conquian_game.table.description import Description
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout import sheets
from conquian_game.words.events import event_text
from conquian_game.words.i18n import _

DEAD_HEIGHT = 204
DEAD_HEADING = 30
RANKS_HEIGHT = 20
SUIT_WIDTH = 28
SUIT_CARD = 35
LOG_HEADING = 32
TALLEST_ENTRY = 200

_NOT_LOGGED = ("declined", "chose")


def paint_side(ui: Canvas, box: Box, description: Description) -> None:
    widgets.paint_paper(ui, sheets.side_sheet(box, ui.settings.show_log))
    room = box.inset(12, 8)
    if ui.settings.show_dead:
        grid, room = room.cut_top(DEAD_HEIGHT, gap=2)
        _paint_dead(ui, grid, description)
    if ui.settings.show_log:
        _paint_log(ui, room, description)


def _paint_log(ui: Canvas, room: Box, description: Description) -> None:
    heading, room = room.cut_top(LOG_HEADING, gap=2)
    ui.text(_("Last turns"), heading, 21, theme.COBALT, "display")
    latest_first = (event for event in reversed(description.tableau.events) if event.kind not in _NOT_LOGGED)
    for age, event in enumerate(latest_first):
        text = event_text(event, description.names)
        height = ui.measure(text, room._replace(h=TALLEST_ENTRY), 15)[1]
        if height > room.h:
            break
        line, room = room.cut_top(height, gap=6)
        ui.text(text, line, 15, theme.FADED_INK if age else theme.INK, align="left", top=True)


def _paint_dead(ui: Canvas, box: Box, description: Description) -> None:
    tableau = description.tableau
    names = description.names
    suits = [PACK[start : start + len(RANKS)] for start in range(0, len(PACK), len(RANKS))]
    dead = Counter(event.card for event in tableau.events if event.kind == "died")
    heading, box = box.cut_top(DEAD_HEADING)
    ui.text(_("Dead cards"), heading, 21, theme.COBALT, "display")
    ranks, box = box.cut_top(RANKS_HEIGHT)
    for card, cell in zip(suits[0], ranks.cut_left(SUIT_WIDTH)[1].columns(len(RANKS), gap=1), strict=True):
        ui.text(names.rank(card), cell, 15, theme.INK, "bold")
    for suit, row in zip(suits, box.rows(len(SUITS)), strict=True):
        ace, row = row.cut_left(SUIT_WIDTH)
        ui.card(suit[0], Pose(ace.cx - 2, ace.cy, SUIT_CARD), names.faces, plain=True)
        for card, cell in zip(suit, row.inset(0, 4).columns(len(RANKS), gap=1), strict=True):
            ui.plate(cell, theme.INK if dead[card] else theme.SAND, radius=4)
            if dead[card]:
                label = names.rank(card) if tableau.rules.packs == 1 else f"×{dead[card]}"
                ui.text(label, cell, 14, theme.CREAM, "bold")
