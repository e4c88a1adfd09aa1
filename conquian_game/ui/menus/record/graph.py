"""Accuracy from deal to deal: a dot for each, and a line through their running mean."""

from collections.abc import Sequence
from statistics import fmean

import pygame

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import render_svg
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.review import accuracy_text

LEAST_SMOOTHING = 10  # deals
SMOOTHING_SHARE = 8  # or this part of them all, if that is more
AXIS_WIDTH = 46
LABEL_HEIGHT = 22
END_LABEL_WIDTH = 124
LEAST_FOR_ENDS = 460  # a narrower graph labels only its key
KEY_WIDTH = 18
DOT = 7
LINE = 3
MARGIN = 6
STEP = 20  # between the lines across, in points of accuracy


def running_mean(accuracies: Sequence[float]) -> list[float]:
    span = max(LEAST_SMOOTHING, len(accuracies) // SMOOTHING_SHARE)
    return [fmean(accuracies[max(0, end - span) : end]) for end in range(1, len(accuracies) + 1)]


def draw_graph(ui: Canvas, box: Box, accuracies: tuple[float, ...]) -> None:
    """Draws one or more accuracies, the oldest first."""
    labels, box = box.cut_bottom(LABEL_HEIGHT)
    axis, plot = box.cut_left(AXIS_WIDTH)
    lowest = min(100 - STEP, int(min(accuracies)) // STEP * STEP)
    for level in range(lowest, 101, STEP):
        y = plot.y + MARGIN + (plot.h - 2 * MARGIN) * (100 - level) / (100 - lowest)
        ui.plate(Box(plot.x, y, plot.w, 1), theme.SOFT_EDGE, radius=0)
        label = Box.around((axis.cx - 3, y), AXIS_WIDTH, LABEL_HEIGHT)
        ui.text(accuracy_text(level), label, 15, theme.FADED_INK, align="right")
    recipe = (ui.px(plot.w), ui.px(plot.h)), ui.scale, accuracies, lowest
    ui.picture(("accuracy", recipe), lambda: _render(*recipe), plot.centre)
    legend = labels.cut_left(AXIS_WIDTH)[1]
    if legend.w >= LEAST_FOR_ENDS:
        first, legend = legend.cut_left(END_LABEL_WIDTH)
        latest, legend = legend.cut_right(END_LABEL_WIDTH)
        if accuracies[1:]:
            ago = ngettext("{count} deal ago", "{count} deals ago", len(accuracies) - 1)
            ui.text(ago, first, 15, theme.FADED_INK, align="left")
        ui.text(_("Latest"), latest, 15, theme.FADED_INK, align="right")
    each, mean = legend.columns(2)
    _draw_key(ui, each, (DOT, DOT), theme.COBALT, _("Each deal"))
    _draw_key(ui, mean, (KEY_WIDTH, LINE), theme.ROSA, _("Average"))


def _draw_key(ui: Canvas, box: Box, size: Point, colour: str, label: str) -> None:
    mark, words = box.cut_left(KEY_WIDTH, gap=4)
    ui.plate(mark.at_most(*size), colour, radius=size[1] / 2)
    ui.text(label, words, 15, theme.INK, align="left")


def _render(size: tuple[int, int], scale: float, accuracies: Sequence[float], lowest: int) -> pygame.Surface:
    w, h = size
    margin = MARGIN * scale

    def points(values: Sequence[float]) -> list[tuple[float, float]]:
        step = (w - 2 * margin) / max(1, len(values) - 1)
        return [
            (w - margin - step * age, margin + (h - 2 * margin) * (100 - value) / (100 - lowest))
            for age, value in enumerate(reversed(values))
        ]

    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points(running_mean(accuracies)))
    dots = (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{DOT / 2 * scale}"/>' for x, y in points(accuracies))
    body = f'<g fill="{theme.COBALT}" fill-opacity="0.6">{"".join(dots)}</g>'
    pen = f'stroke="{theme.ROSA}" stroke-width="{LINE * scale}" stroke-linejoin="round"'
    body += f'<polyline points="{path}" fill="none" {pen}/>'
    return render_svg(f'<svg width="{w}" height="{h}">{body}</svg>', size)
