"""The status line, or a question or short hint on paper that replaces it; and the sheet under a choice of melds."""

from conquian_game.table.description import Prompt
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout import sheets
from conquian_game.ui.table.layout.scene import Scene

HEADING_HEIGHT = 32
HEADING_WIDTH = 130  # used when the box is too low to have the heading above the text
LOW = 90


def paint_prompt(ui: Canvas, scene: Scene, prompt: Prompt) -> None:
    if sheets.hint_sheet(scene.description, scene.zones):
        prompt = Prompt(prompt.status)
    elif prompt.hint:
        prompt = Prompt("", text=prompt.text)
    ui.part(_paint_question if prompt.text else _paint_status, scene.zones.status, prompt)


def paint_under_choices(ui: Canvas, scene: Scene) -> None:
    if choices := sheets.choice_sheet(scene.description, scene.zones):
        widgets.paint_paper(ui, choices.box)


def _paint_status(ui: Canvas, box: Box, prompt: Prompt) -> None:
    words = box.inset(10, 0)
    if prompt.alarm:
        width, height = ui.measure(prompt.status, words, 20, "bold")
        ui.plate(box.at_most(width + 24, height + 14), theme.ALARM, theme.CREAM, radius=10, line=1)
    ui.text(prompt.status, words, 20, theme.WHITE if prompt.alarm else theme.CREAM, "bold")


def _paint_question(ui: Canvas, box: Box, prompt: Prompt) -> None:
    widgets.paint_paper(ui, box)
    words = box.inset(10, 1)
    if prompt.heading:
        heading, words = words.cut_left(HEADING_WIDTH, gap=8) if box.h < LOW else words.cut_top(HEADING_HEIGHT)
        ui.text(prompt.heading, heading, 24, theme.COBALT, "display")
    ui.text(" ".join(filter(None, [prompt.text, prompt.status])), words, 18, theme.INK)
