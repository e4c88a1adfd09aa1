"""The sheet under the table: accuracy, luck, and the room for the graph between two arrows."""

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.review.analysis import Analysis
from conquian_game.ui.review.ids import Actions, Id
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
    accuracy, luck = figures.columns(2, GAP)
    figure = accuracy_text(analysis.accuracy) if analysis.done else WAITING
    _draw_figure(ui, accuracy, _("Accuracy"), figure, _("Expert's is 100%"), 36)
    figure = WAITING if analysis.luck is None else luck_text(analysis.luck)
    _draw_figure(ui, luck, _("Luck"), figure, _("in how cards fell"), 26)
    previous, room = room.cut_left(ARROW_SIZE[0])
    following, room = room.cut_right(ARROW_SIZE[0])
    widgets.button(ui, Id.PREVIOUS, previous.at_most(*ARROW_SIZE), "", actions[Id.PREVIOUS], sign="left")
    widgets.button(ui, Id.NEXT, following.at_most(*ARROW_SIZE), "", actions[Id.NEXT], sign="right")
    return room


def _draw_figure(ui: Canvas, box: Box, label: str, figure: str, note: str, size: float) -> None:
    ui.plate(box, theme.IVORY, theme.SOFT_EDGE, radius=10, line=1)
    above, below = box.inset(5, 3).cut_top(LABEL_HEIGHT)
    ui.text(label, above, 18, theme.FADED_INK, "bold")
    foot, below = below.cut_bottom(NOTE_HEIGHT)
    ui.text(note, foot, 15, theme.FADED_INK)
    ui.text(figure, below, size, theme.COBALT, "display")
