"""The achievements, laid out as a lotería board. Those still to come are faded, and each says how it is earned."""

from collections.abc import Container

from conquian_game.progress.achievements import ACHIEVEMENTS
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.loteria import CARD, draw_loteria
from conquian_game.words.achievements import achievement_name, achievement_text
from conquian_game.words.i18n import _

ROWS = 3
GAP = 8
BEAN = 34
SCALE_IN_A_COLUMN = 0.7


def flow_board(column: Column, earned: Container[str]) -> None:
    ui = column.ui
    for id in ACHIEVEMENTS:
        place, words = column.row(CARD[1] * SCALE_IN_A_COLUMN).cut_left(CARD[0] * SCALE_IN_A_COLUMN, gap=14)
        text = achievement_text(id) + "\n" + (_("Earned") if id in earned else _("Not earned yet"))
        with ui.told(f"{achievement_name(id)}\n{text}"):
            draw_loteria(ui, place, id, id in earned)
            ui.text(text, words, 18, theme.INK, align="left")


def draw_board(ui: Canvas, box: Box, earned: Container[str]) -> None:
    cells = (cell for row in box.rows(ROWS, GAP) for cell in row.columns(len(ACHIEVEMENTS) // ROWS, GAP))
    for id, cell in zip(ACHIEVEMENTS, cells, strict=True):
        place, words = cell.cut_left(cell.h * CARD[0] / CARD[1], gap=10)
        card = draw_loteria(ui, place, id, id in earned)
        ui.text(achievement_text(id), words, 18, theme.INK if id in earned else theme.FADED_INK, align="left")
        if id in earned:  # as a called card is marked
            draw_prop(ui, "bean-1", Box.around((card.right - 8, card.y + 12), BEAN, BEAN))
