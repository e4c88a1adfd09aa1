"""The page of the whole deal: how well and how luckily it was played, and what happened at one step."""

from functools import partial

from conquian_game.table.review.analysis import Analysis
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.layout import Column, Grid, Group, Heading, Node, Picture, Spoken, Text
from conquian_game.ui.kit.widgets import paint_progress, with_state
from conquian_game.ui.menus.review.graph import legend
from conquian_game.words.cards import Names
from conquian_game.words.i18n import _
from conquian_game.words.review import accuracy_text, luck_text, summary_text

STORY_HEIGHT = 48  # two lines, so that the graph keeps still from step to step


def studying(analysis: Analysis) -> Node:
    bar = Picture(partial(paint_progress, analysis.progress), height=12, widest=220)
    return Column([Text(_("Expert is studying the deal…"), 22, face="bold", align="centre"), bar], centred=True, grow=1)


def page(analysis: Analysis, step: int, story: str, graph: Node, names: Names, large: bool) -> Node:
    told = Group(Text(story, 18, align="centre"), edge=theme.SOFT_EDGE, padding=(6, 2), height=STORY_HEIGHT + 4)
    chances = Spoken(Column([graph, legend(analysis.chances_at(step))], 6))
    result = _result(analysis, names) if analysis.done else studying(analysis)
    if not large:
        return Column([Heading(_("The whole deal"), 30, align="centre"), result, told, chances])
    # Only the first of them is in view.
    return Column([result, told, chances] if step == analysis.last else [told, chances, result], 4)


def _result(analysis: Analysis, names: Names) -> Node:
    summary = summary_text(analysis.seat, len(analysis.choices), len(analysis.mistakes), names)
    tiles = [
        _tile(_("Accuracy"), accuracy_text(analysis.accuracy), _("Expert's is 100%")),
        _tile(_("Luck"), luck_text(analysis.luck or 0), _("in how cards fell")),
    ]
    return Column([Text(summary, 19, face="bold", align="centre"), Grid(tiles)], 6)


def _tile(label: str, figure: str, note: str) -> Node:
    words = [
        Text(label, 17, theme.FADED_INK, "bold", "centre"),
        Heading(figure, 24, align="centre"),
        Text(note, 15, theme.FADED_INK, align="centre"),
    ]
    return Spoken(Group(Column(words, 0), edge=theme.SOFT_EDGE, padding=(4, 2)), with_state(label, figure), width=146)
