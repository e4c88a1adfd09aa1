"""Expert's opinion: of one choice, in words and with cards, and of the whole deal."""

from conquian_game.bots.review import Verdict
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.review import graph
from conquian_game.ui.menus.review.analysis import Analysis
from conquian_game.ui.table.paint import advice
from conquian_game.ui.table.paint.column import flow_advice
from conquian_game.words.cards import Names
from conquian_game.words.hints import reason_text
from conquian_game.words.i18n import _
from conquian_game.words.review import summary_text

HEADING_HEIGHT = 38
PLAYED_HEIGHT = 70
CARDS_HEIGHT = 262
SUMMARY_HEIGHT = 150
INTRODUCTION_HEIGHT = 110
PROGRESS_SIZE = (220, 12)
FIGURES_HEIGHT = 24
FIGURES_WIDTH = 192
GAP = 6


def draw_overview(ui: Canvas, box: Box, analysis: Analysis, names: Names) -> None:
    """For the steps between choices."""
    heading, box = box.cut_top(HEADING_HEIGHT, GAP)
    ui.text(_("Review"), heading, 28, theme.COBALT, "display")
    summary, box = box.cut_top(SUMMARY_HEIGHT, GAP)
    if analysis.done:
        text = summary_text(analysis.seat, len(analysis.choices), len(analysis.mistakes), names)
        ui.text(text, summary, 22, theme.INK, "bold")
    else:
        _draw_progress(ui, summary, analysis.progress)
    if analysis.seat == names.you:
        text = _("Expert judges each choice only by what you could see at the time.")
    else:
        name = names.seats[analysis.seat]
        text = _("Expert judges each choice only by what {name} could see at the time.", name=name)
    ui.text(text, box.cut_top(INTRODUCTION_HEIGHT)[0], 18, theme.FADED_INK)


def _draw_progress(ui: Canvas, box: Box, progress: float) -> None:
    words, below = box.rows(2)
    ui.text(_("Expert is studying the deal…"), words, 22, theme.INK, "bold")
    bar = below.at_most(*PROGRESS_SIZE)
    ui.plate(bar, theme.SAND, theme.EDGE, radius=bar.h / 2, line=1)
    ui.plate(bar._replace(w=bar.h + (bar.w - bar.h) * progress), theme.COBALT, radius=bar.h / 2)


def flow_overview(column: Column, analysis: Analysis, names: Names) -> None:
    column.heading(_("Review"))
    summary = summary_text(analysis.seat, len(analysis.choices), len(analysis.mistakes), names)
    column.text(summary if analysis.done else _("Expert is studying the deal…"), 22, face="bold")


def draw_verdict(ui: Canvas, box: Box, analysis: Analysis, step: int, choice: str, names: Names) -> None:
    verdict = analysis.verdicts[step]
    heading, box = box.cut_top(HEADING_HEIGHT)
    played, box = box.cut_top(PLAYED_HEIGHT, GAP)
    ui.text(_title(analysis, step), heading, 28, theme.ROSA if verdict.better else theme.LEAF, "display")
    ui.text(choice, played, 17, theme.FADED_INK)
    if verdict.better:
        with ui.told(reason_text(verdict.better, names)):
            _draw_reason(ui, box, verdict, names)
    else:
        ui.text(_approval(verdict), box.cut_top(SUMMARY_HEIGHT)[0], 19, theme.INK)


def flow_verdict(column: Column, analysis: Analysis, step: int, choice: str, names: Names) -> None:
    verdict = analysis.verdicts[step]
    column.heading(_title(analysis, step), theme.ROSA if verdict.better else theme.LEAF)
    column.text(choice, 17, theme.FADED_INK)
    if verdict.better is None:
        column.text(_approval(verdict))
        return
    column.text(reason_text(verdict.better, names), 20, face="bold")
    labels = _("Better"), _("Played")
    flow_advice(column, verdict.better, labels, names.faces)
    for label, chances in zip(labels, (verdict.best, verdict.played), strict=True):
        column.text(label, 16, face="bold")
        graph.draw_chances(column.ui, column.row(3 * FIGURES_HEIGHT), chances, named=True)


def _title(analysis: Analysis, step: int) -> str:
    mistakes = analysis.mistakes
    if analysis.verdicts[step].better is None:
        return _("A sound choice")
    if step == mistakes[0]:
        return _("Costliest mistake") if mistakes[1:] else _("The only mistake")
    return _("Mistake {number} of {count}", number=mistakes.index(step) + 1, count=len(mistakes))


def _approval(verdict: Verdict) -> str:
    return (
        _("Expert found no move that was clearly better.") if verdict.cost else _("Expert could have done no better.")
    )


def _draw_reason(ui: Canvas, box: Box, verdict: Verdict, names: Names) -> None:
    better = verdict.better
    assert better
    cards, words = box.cut_bottom(CARDS_HEIGHT, GAP)
    ui.text(reason_text(better, names), words, 20, theme.INK, "bold")
    if better.shows_melds:
        figures, melds = cards.cut_bottom(2 * FIGURES_HEIGHT, GAP)
        advice.paint_melds(ui, melds, better, names.faces)
        places = figures.inset(6, 0).rows(2)
    else:
        places = advice.paint_live(ui, cards, better, names.faces)
    moves = (_("Better"), verdict.best), (_("Played"), verdict.played)
    for (label, chances), place, ink in zip(moves, places, advice.INKS, strict=True):
        figures, name = place.cut_right(FIGURES_WIDTH)
        ui.text(label, name, 16, ink, "bold", "left")
        graph.draw_chances(ui, figures, chances, named=False)
