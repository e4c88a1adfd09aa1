"""Accuracy from deal to deal: a dot for each, and a line through their running mean."""

from collections.abc import Sequence
from statistics import fmean

import pygame

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import render_svg
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.review import accuracy_text

LEAST_SMOOTHING = 10  # deals
SMOOTHING_SHARE = 8  # or this part of them all, if that is more
AXIS_WIDTH = 46
LABEL_HEIGHT = 22
MARGIN = 6
STEP = 20  # between the lines across, in points of accuracy


def running_mean(accuracies: Sequence[float]) -> list[float]:
    span = max(LEAST_SMOOTHING, len(accuracies) // SMOOTHING_SHARE)
    return [fmean(accuracies[max(0, end - span) : end]) for end in range(1, len(accuracies) + 1)]


def draw_graph(ui: Canvas, box: Box, accuracies: tuple[float, ...]) -> None:
    """They are oldest first, and there is at least one."""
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
    first, latest = labels.cut_left(AXIS_WIDTH)[1].columns(2)
    if accuracies[1:]:
        ago = ngettext("{count} deal ago", "{count} deals ago", len(accuracies) - 1)
        ui.text(ago, first, 15, theme.FADED_INK, align="left")
    ui.text(_("Latest"), latest, 15, theme.FADED_INK, align="right")


def _render(size: tuple[int, int], scale: float, accuracies: Sequence[float], lowest: int) -> pygame.Surface:
    w, h = size
    margin = MARGIN * scale

    def points(values: Sequence[float]) -> list[tuple[float, float]]:
        step = (w - 2 * margin) / max(1, len(values) - 1)
        return [
            (w - margin - step * age, margin + (h - 2 * margin) * (100 - value) / (100 - lowest))
            for age, value in enumerate(reversed(values))
        ]

    line = points(running_mean(accuracies))
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in line)
    dots = (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{2.6 * scale}"/>' for x, y in points(accuracies))
    body = f'<g fill="{theme.COBALT}" fill-opacity="0.4">{"".join(dots)}</g>'
    pen = f'stroke="{theme.ROSA}" stroke-width="{3 * scale}" stroke-linejoin="round"'
    body += f'<polyline points="{path}" fill="none" {pen}/>'
    body += f'<circle cx="{line[0][0]}" cy="{line[0][1]}" r="{5 * scale}" fill="{theme.ROSA}"/>'
    return render_svg(f'<svg width="{w}" height="{h}">{body}</svg>', size)
