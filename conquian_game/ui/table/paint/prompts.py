"""The status line, and the sheets under a question or a choice of melds."""

from conquian_game.table.description import Prompt
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout import sheets
from conquian_game.ui.table.layout.scene import Scene

STATUS_PADDING = 56
STATUS_WIDTH_STEP = 20  # so that few sizes of plate are ever drawn
HEADING_HEIGHT = 36


def paint_prompt(ui: Canvas, scene: Scene, prompt: Prompt) -> None:
    _paint_status(ui, scene.zones.status, prompt)
    if prompt.text:
        _paint_question(ui, sheets.prompt_sheet(scene.zones), prompt)
    if choices := sheets.choice_sheet(scene.description, scene.zones):
        widgets.paint_paper(ui, choices.box)


def _paint_status(ui: Canvas, room: Box, prompt: Prompt) -> None:
    line = room.inset(18, 0)
    width = ui.measure(prompt.status, line, 19, "bold")[0] + STATUS_PADDING
    plate = room.at_most(width // STATUS_WIDTH_STEP * STATUS_WIDTH_STEP, room.h)
    ui.plate(plate, theme.ROSA if prompt.alarm else theme.STATUS, radius=room.h / 2)
    ui.text(prompt.status, line.inset(0, -2), 19, theme.WHITE if prompt.alarm else theme.CREAM, "bold")


def _paint_question(ui: Canvas, sheet: sheets.Sheet, prompt: Prompt) -> None:
    widgets.paint_paper(ui, sheet.box)
    words = sheet.words
    if prompt.heading:
        heading, words = words.cut_top(HEADING_HEIGHT)
        ui.text(prompt.heading, heading, 26, theme.COBALT, "display")
    ui.text(prompt.text, words, 18, theme.INK)
