"""Expert's opinion: of one choice, in words and with cards, and of the whole deal."""

from functools import partial

from conquian_game.bots.review import Chances, Verdict
from conquian_game.table.review.analysis import Analysis
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.layout import Column, Heading, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.widgets import paint_progress
from conquian_game.ui.menus.review import graph
from conquian_game.ui.table.paint import advice
from conquian_game.ui.table.paint.advice import advice_cards
from conquian_game.words.cards import Names
from conquian_game.words.hints import reason_text
from conquian_game.words.i18n import _
from conquian_game.words.review import summary_text


def overview(analysis: Analysis, names: Names) -> Node:
    """Returns what is shown at the steps between choices."""
    if analysis.seat == names.you:
        text = _("Expert judges each choice only by what you could see at the time.")
    else:
        name = names.seats[analysis.seat]
        text = _("Expert judges each choice only by what {name} could see at the time.", name=name)
    summary = summary_text(analysis.seat, len(analysis.choices), len(analysis.mistakes), names)
    bar = Picture(partial(paint_progress, analysis.progress), height=12, widest=220)
    lines = [
        Heading(_("Review"), 28, align="centre"),
        Text(summary if analysis.done else _("Expert is studying the deal…"), 22, face="bold", align="centre"),
        None if analysis.done else bar,
        Text(text, 18, theme.FADED_INK, align="centre"),
    ]
    return Column(lines, 20)


def of_a_choice(analysis: Analysis, step: int, choice: str, names: Names) -> Node:
    verdict = analysis.verdicts[step]
    heading = Heading(_title(analysis, step), 28, theme.ROSA if verdict.better else theme.LEAF, align="centre")
    lines: list[Node | None] = [heading, Text(choice, 17, theme.FADED_INK, align="centre")]
    if verdict.better is None:
        return Column([*lines, Text(_approval(verdict), align="centre")], 16)
    moves = (_("Better"), verdict.best), (_("Played"), verdict.played)
    labels = [_label(name, chances, ink) for (name, chances), ink in zip(moves, advice.INKS, strict=True)]
    reason = Text(reason_text(verdict.better, names), 20, face="bold", align="centre", grow=1)
    return Column([*lines, reason, Spoken(advice_cards(verdict.better, labels, names.faces))], 6)


def _label(name: str, chances: Chances, ink: str) -> Node:
    figures = Picture(lambda ui, box: graph.draw_chances(ui, box, chances, named=False), width=186, height=22)
    return Row([Text(name, 16, ink, "bold", width=90), figures], 0)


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
