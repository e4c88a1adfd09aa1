"""The sheet under the table: accuracy, luck, and the room for the graph between two arrows."""

from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.review.analysis import Analysis
from conquian_game.ui.menus.review.ids import Actions, Id
from conquian_game.words.i18n import _
from conquian_game.words.review import accuracy_text, luck_text

HEIGHT = 124
FIGURES_WIDTH = 290
LABEL_HEIGHT = 26
NOTE_HEIGHT = 22
ARROW_SIZE = (48, 56)
GAP = 8
WAITING = "…"


def draw_strip(ui: Canvas, box: Box, analysis: Analysis, actions: Actions) -> Box:
    """Returns the room left for the graph."""
    widgets.paper(ui, box)
    figures, room = box.inset(12, 8).cut_left(FIGURES_WIDTH, gap=2 * GAP)
    for figure, cell, size in zip(_figures(analysis), figures.columns(2, GAP), (36, 26), strict=True):
        with ui.told(widgets.with_state(*figure[:2]) if analysis.done else ""):
            _draw_figure(ui, cell, *figure, size)
    previous, room = room.cut_left(ARROW_SIZE[0])
    following, room = room.cut_right(ARROW_SIZE[0])
    draw_arrows(ui, previous.at_most(*ARROW_SIZE), following.at_most(*ARROW_SIZE), actions)
    return room


def draw_arrows(ui: Canvas, previous: Box, following: Box, actions: Actions) -> None:
    widgets.button(ui, Id.PREVIOUS, previous, _("Step back"), actions[Id.PREVIOUS], sign="left")
    widgets.button(ui, Id.NEXT, following, _("Step forward"), actions[Id.NEXT], sign="right")


def flow_figures(column: Column, analysis: Analysis) -> None:
    for label, figure, note in _figures(analysis):
        column.text(widgets.with_state(label, figure), face="bold")
        column.text(note, 15, theme.FADED_INK)


def _figures(analysis: Analysis) -> tuple[tuple[str, str, str], tuple[str, str, str]]:
    accuracy = accuracy_text(analysis.accuracy) if analysis.done else WAITING
    luck = WAITING if analysis.luck is None else luck_text(analysis.luck)
    return (_("Accuracy"), accuracy, _("Expert's is 100%")), (_("Luck"), luck, _("in how cards fell"))


def _draw_figure(ui: Canvas, box: Box, label: str, figure: str, note: str, size: float) -> None:
    ui.plate(box, theme.IVORY, theme.SOFT_EDGE, radius=10, line=1)
    above, below = box.inset(5, 3).cut_top(LABEL_HEIGHT)
    ui.text(label, above, 18, theme.FADED_INK, "bold")
    foot, below = below.cut_bottom(NOTE_HEIGHT)
    ui.text(note, foot, 15, theme.FADED_INK)
    ui.text(figure, below, size, theme.COBALT, "display")
