"""The sheet under the table: the summary, the graph, the buttons that move through the deal, and the keys."""

from collections.abc import Mapping
from typing import TypeAlias

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action
from conquian_game.ui.review.analysis import Analysis
from conquian_game.ui.review.verdict import summary
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _, pgettext

Actions: TypeAlias = Mapping[str, Action | None]  # by control; None where there is nowhere to go

HEIGHT = 160


def draw_strip(ui: Canvas, box: Box, analysis: Analysis, names: Names, actions: Actions, playing: bool) -> Box:
    """Returns the room left for the graph."""
    widgets.paper(ui, box)
    keys, room = box.inset(14, 7).cut_bottom(20, 10)
    buttons, room = room.cut_right(276, 8)
    line, room = room.cut_top(24)
    used = ui.text(summary(analysis, names), line.moved(0, -2), 19, theme.COBALT, "display", "left")
    if not analysis.done:
        bar = Box(used.right + 14, used.cy - 4, 200, 10)
        ui.plate(bar, theme.SAND, "#bfa97c", radius=5, line=1)
        ui.plate(bar._replace(w=10 + 190 * analysis.progress), theme.COBALT, radius=5)
    _draw_buttons(ui, buttons.cut_top(3)[1], actions, playing)
    _draw_keys(ui, keys)
    return room


def _draw_buttons(ui: Canvas, box: Box, actions: Actions, playing: bool) -> None:
    steps, choices, mistakes = box.rows(3, 5)
    (first, previous), (following, last) = steps.cut_left(85)[0].columns(2, 5), steps.cut_right(85)[0].columns(2, 5)

    def arrow(id: str, cell: Box, sign: str) -> None:
        widgets.button(ui, id, cell, "", actions[id], sign=sign)

    arrow("first", first, "first")
    arrow("previous", previous, "left")
    label = pgettext("playback", "Pause") if playing else pgettext("playback", "Play")
    widgets.button(ui, "play", steps.inset(90, 0), label, actions["play"], "cobalt", size=17)
    arrow("next", following, "right")
    arrow("last", last, "last")
    for id, row, label in (("choice", choices, _("Choices")), ("mistake", mistakes, _("Mistakes"))):
        arrow(f"previous-{id}", row.cut_left(85)[0], "left")
        ui.text(label, row.inset(88, 0), 17, theme.INK, "bold")
        arrow(f"next-{id}", row.cut_right(85)[0], "right")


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
    for (key, meaning), cell in zip(keys.items(), box.columns(len(keys), 4), strict=True):
        cap, words = cell.cut_left(ui.measure(key, cell, 14, "bold")[0] + 14, 6)
        ui.plate(cap, theme.SAND, "#bfa97c", radius=5, line=1)
        ui.text(key, cap, 14, theme.INK, "bold")
        ui.text(meaning, words, 15, theme.FADED_INK, align="left")
