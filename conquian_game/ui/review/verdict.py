"""Expert's opinion: of one choice, in words and on the cards, and of the whole deal."""

from collections.abc import Callable
from functools import partial

from conquian_game.bots.review import Chances
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.review import graph
from conquian_game.ui.review.analysis import Analysis
from conquian_game.ui.review.ids import Id
from conquian_game.words.cards import Names
from conquian_game.words.hints import hint_text
from conquian_game.words.i18n import _, ngettext

HEADING_HEIGHT = 34
INTRODUCTION_HEIGHT = 84
LEGEND_HEIGHT = 180
MARK_WIDTH = 24
PLAYED_SHARE = 0.46  # of the height; the better move has the rest
LABEL_HEIGHT = 20
CHANCES_HEIGHT = 26


def summary(analysis: Analysis, names: Names) -> str:
    name = names.seats[analysis.seat]
    choices = len(analysis.choices)
    mistakes = len(analysis.mistakes)
    if not analysis.done:
        return _("Expert is studying the deal…")
    if analysis.seat == names.you:
        return _your_summary(choices, mistakes)
    if not choices:
        return _("{name} never had a choice to make.", name=name)
    if not mistakes:
        return ngettext(
            "{name} had {count} choice, and it was sound.",
            "{name} had {count} choices, and all were sound.",
            choices,
            name=name,
        )
    return ngettext(
        "{name} made {count} mistake. Sound choices: {sound} of {choices}.",
        "{name} made {count} mistakes. Sound choices: {sound} of {choices}.",
        mistakes,
        name=name,
        sound=choices - mistakes,
        choices=choices,
    )


def _your_summary(choices: int, mistakes: int) -> str:
    if not choices:
        return _("You never had a choice to make.")
    if not mistakes:
        return ngettext(
            "You had {count} choice, and it was sound.", "You had {count} choices, and all were sound.", choices
        )
    return ngettext(
        "You made {count} mistake. Sound choices: {sound} of {choices}.",
        "You made {count} mistakes. Sound choices: {sound} of {choices}.",
        mistakes,
        sound=choices - mistakes,
        choices=choices,
    )


def draw_overview(ui: Canvas, box: Box, analysis: Analysis, names: Names, go: Callable[[int], None]) -> None:
    """For the steps between choices: what the marks mean, and a way to the costliest."""
    heading, box = box.cut_top(HEADING_HEIGHT, gap=2)
    ui.text(_("Review"), heading, 25, theme.COBALT, "display")
    words, box = box.cut_top(INTRODUCTION_HEIGHT)
    if analysis.seat == names.you:
        text = _("Expert judges each choice only by what you could see at the time.")
    else:
        text = _(
            "Expert judges each choice only by what {name} could see at the time.", name=names.seats[analysis.seat]
        )
    ui.text(text, words, 16, theme.INK)
    mistakes = analysis.mistakes
    legend = box.inset(4, 0)._replace(h=LEGEND_HEIGHT)
    rows = (row.cut_left(MARK_WIDTH, gap=6) for row in legend.rows(graph.NUMBERED + 2, gap=4))
    for rank, (step, (mark, row)) in enumerate(zip(mistakes[: graph.NUMBERED], rows, strict=False), 1):
        graph.draw_mistake(ui, mark.centre, rank)
        widgets.button(ui, (Id.COSTLY, rank), row, _("Mistake at step {step}", step=step), partial(go, step), size=16)
    if mistakes[graph.NUMBERED :]:
        mark, row = next(rows)
        graph.draw_mistake(ui, mark.centre, len(mistakes))
        ui.text(_("A lesser mistake"), row, 16, theme.INK, align="left")
    mark, row = next(rows)
    graph.draw_dot(ui, mark.centre, judged=True)
    ui.text(_("A sound choice"), row, 16, theme.INK, align="left")


def draw_verdict(ui: Canvas, box: Box, analysis: Analysis, step: int, choice: str, names: Names) -> None:
    verdict = analysis.verdicts.get(step)
    heading, box = box.cut_top(HEADING_HEIGHT, gap=2)
    if verdict is None:
        ui.text(_("Not judged yet"), heading, 25, theme.COBALT, "display")
    elif verdict.better is None:
        ui.text(_("A sound choice"), heading, 25, theme.LEAF, "display")
    else:
        worst = analysis.done and step == analysis.mistakes[0] and len(analysis.mistakes) > 1
        ui.text(_("Costliest mistake") if worst else _("A mistake"), heading, 25, theme.ROSA, "display")
    played, better = box.cut_top(box.h * PLAYED_SHARE, gap=4)
    _draw_move(ui, played, _("Played"), choice, verdict.played if verdict else None)
    if verdict and verdict.better:
        _draw_move(ui, better, _("Better"), hint_text(verdict.better, names), verdict.best)
    elif verdict:
        ui.text(_("Expert found no move that was clearly better."), better, 16, theme.FADED_INK)


def _draw_move(ui: Canvas, box: Box, label: str, text: str, chances: Chances | None) -> None:
    ui.plate(box, theme.IVORY, theme.SOFT_EDGE, radius=8, line=1)
    top, box = box.inset(8, 3).cut_top(LABEL_HEIGHT)
    ui.text(label, top, 15, theme.COBALT, "bold", "left")
    row, box = box.cut_bottom(CHANCES_HEIGHT)
    ui.text(text, box, 16, theme.INK, align="left", top=True)
    if chances:
        for outcome, (cell, percent) in enumerate(zip(row.columns(3), graph.percents(chances), strict=True)):
            graph.draw_share(ui, cell, outcome, percent)
