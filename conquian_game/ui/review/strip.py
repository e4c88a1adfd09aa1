"""The sheet under the table: the summary, the graph, the buttons that move through the deal, and the keys."""

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.review.analysis import Analysis
from conquian_game.ui.review.ids import Actions, Id
from conquian_game.ui.review.verdict import summary
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, pgettext

HEIGHT = 160
SUMMARY_HEIGHT = 24
PROGRESS_SIZE = (200, 10)
BUTTONS_WIDTH = 276
ARROWS_WIDTH = 85  # at each end of a row
BUTTON_GAP = 5
KEYS_HEIGHT = 20
CAP_PADDING = 14


def draw_strip(ui: Canvas, box: Box, analysis: Analysis, names: Names, actions: Actions, playing: bool) -> Box:
    """Returns the room left for the graph."""
    widgets.paper(ui, box)
    keys, room = box.inset(14, 7).cut_bottom(KEYS_HEIGHT, gap=10)
    buttons, room = room.cut_right(BUTTONS_WIDTH, gap=8)
    line, room = room.cut_top(SUMMARY_HEIGHT)
    used = ui.text(summary(analysis, names), line.moved(0, -2), 19, theme.COBALT, "display", "left")
    if not analysis.done:
        _draw_progress(ui, Box(used.right + 14, used.cy - 4, *PROGRESS_SIZE), analysis.progress)
    _draw_buttons(ui, buttons.cut_top(3)[1], actions, playing)
    _draw_keys(ui, keys)
    return room


def _draw_progress(ui: Canvas, bar: Box, progress: float) -> None:
    ui.plate(bar, theme.SAND, theme.EDGE, radius=bar.h / 2, line=1)
    ui.plate(bar._replace(w=bar.h + (bar.w - bar.h) * progress), theme.COBALT, radius=bar.h / 2)


def _draw_buttons(ui: Canvas, box: Box, actions: Actions, playing: bool) -> None:
    def arrow(id: Id, cell: Box, sign: str) -> None:
        widgets.button(ui, id, cell, "", actions[id], sign=sign)

    def between_arrows(row: Box, label: str, back: Id, on: Id) -> None:
        arrow(back, row.cut_left(ARROWS_WIDTH)[0], "left")
        ui.text(label, row.inset(ARROWS_WIDTH + 3, 0), 17, theme.INK, "bold")
        arrow(on, row.cut_right(ARROWS_WIDTH)[0], "right")

    steps, choices, mistakes = box.rows(3, BUTTON_GAP)
    first, previous = steps.cut_left(ARROWS_WIDTH)[0].columns(2, BUTTON_GAP)
    following, last = steps.cut_right(ARROWS_WIDTH)[0].columns(2, BUTTON_GAP)
    play = steps.inset(ARROWS_WIDTH + BUTTON_GAP, 0)
    arrow(Id.FIRST, first, "first")
    arrow(Id.PREVIOUS, previous, "left")
    label = pgettext("playback", "Pause") if playing else pgettext("playback", "Play")
    widgets.button(ui, Id.PLAY, play, label, actions[Id.PLAY], Style.COBALT, size=17)
    arrow(Id.NEXT, following, "right")
    arrow(Id.LAST, last, "last")
    between_arrows(choices, _("Choices"), Id.PREVIOUS_CHOICE, Id.NEXT_CHOICE)
    between_arrows(mistakes, _("Mistakes"), Id.PREVIOUS_MISTAKE, Id.NEXT_MISTAKE)


def _draw_keys(ui: Canvas, box: Box) -> None:
    keys = {
        "← →": _("Steps"),
        pgettext("key", "Space"): pgettext("playback", "Play"),
        "↑ ↓": _("Choices"),
        "M": _("Mistakes"),
        "S": _("Player"),
        "H": _("Hands"),
        "T": _("Try again"),
        pgettext("key", "Esc"): _("Back"),
    }
    for (key, meaning), cell in zip(keys.items(), box.columns(len(keys), gap=4), strict=True):
        cap, words = cell.cut_left(ui.measure(key, cell, 14, "bold")[0] + CAP_PADDING, gap=6)
        ui.plate(cap, theme.SAND, theme.EDGE, radius=5, line=1)
        ui.text(key, cap, 14, theme.INK, "bold")
        ui.text(meaning, words, 15, theme.FADED_INK, align="left")
