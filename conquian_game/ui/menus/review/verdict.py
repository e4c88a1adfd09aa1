"""The page of one choice: Expert's opinion of it, and a picture of the move beside the one to compare it with."""

from functools import partial
from typing import NamedTuple

from conquian_game.bots.review import SLIGHT
from conquian_game.rules.moves import Move
from conquian_game.table.description import Description
from conquian_game.table.review.analysis import Analysis
from conquian_game.table.review.contrast import parts_of
from conquian_game.table.review.playback import Playback
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Column, Group, Heading, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.review.graph import draw_mark
from conquian_game.ui.menus.review.move_pictures import picture_of
from conquian_game.words.hints import reason_text
from conquian_game.words.i18n import _
from conquian_game.words.review import chance_texts

NOTICEABLE = 0.002  # the least lead to praise. At a full table no lead is large
MARK = 20
LEAST_CELL = 124
TALLEST_PICTURES = 300


class _Side(NamedTuple):
    label: str
    move: Move
    ink: str
    chance: str = ""


def page(playback: Playback, analysis: Analysis, step: int, table: Description, large: bool) -> Node:
    verdict, view = analysis.verdicts[step], playback.deals[step].view(analysis.seat)
    sides = _sides(analysis, step, playback.record.moves[step])
    cells = []
    for side in sides:
        other = next((other.move for other in sides if other is not side), None)
        picture = picture_of(parts_of(view, side.move, other), table, side.ink, 16 if large else 19)
        told = playback.choice(step, table.names) if side is sides[0] else ""
        cells.append(_cell(side, picture, told, large))
    words = reason_text(verdict.better, table.names) if verdict.better else _approval(analysis, step, len(sides) > 1)
    lines = [
        _heading(analysis, step, large),
        Row(cells, 6, grow=3, tallest=TALLEST_PICTURES),
        Text(words, 17 if large else 22, face="bold", align="centre", grow=1),
    ]
    return Column(lines, 3 if large else 10)


def _sides(analysis: Analysis, step: int, played: Move) -> list[_Side]:
    """Returns the move that was played, and any that was clearly better or else clearly second to it."""
    verdict, runner_up = analysis.verdicts[step], analysis.runners_up.get(step)
    if verdict.better:
        better, worse = chance_texts(verdict.best, verdict.played)
        return [
            _Side(_("Played"), played, theme.ROSA, worse),
            _Side(_("Better"), verdict.better.move, theme.LEAF, better),
        ]
    if runner_up and runner_up.behind >= (NOTICEABLE if step == analysis.weightiest else SLIGHT):
        better, worse = chance_texts(verdict.played, runner_up.chances)
        return [
            _Side(_("Played"), played, theme.LEAF, better),
            _Side(_("Next best"), runner_up.move, theme.FADED_INK, worse),
        ]
    return [_Side(_("Played"), played, theme.LEAF)]


def _cell(side: _Side, picture: Node, told: str, large: bool) -> Node:
    lines = [
        Heading(side.label, 18 if large else 24, side.ink, align="centre"),
        picture,
        Text(side.chance, 15 if large else 18, theme.FADED_INK, "bold", "centre"),
    ]
    spoken = "\n".join(filter(None, [told, side.chance and with_state(side.label, side.chance)]))
    group = Group(Column(lines, 0 if large else 4), edge=side.ink, padding=(4, 2) if large else (6, 8), line=2)
    return Spoken(group, spoken, width=LEAST_CELL, stretch=picture.stretch**2)


def _heading(analysis: Analysis, step: int, large: bool) -> Node:
    choices = analysis.choices
    count = _("Choice {number} of {count}", number=choices.index(step) + 1, count=len(choices))
    ink = theme.ROSA if analysis.verdicts[step].better else theme.LEAF
    title = _title(analysis, step)
    if large:
        number = Text(count, 16, theme.FADED_INK, "bold", stretch=0)
        return Row([number, Heading(title, 21, ink, align="right")])
    marks = Picture(partial(_paint_marks, analysis, step), height=MARK + 10)
    return Column(
        [Text(count, 20, theme.FADED_INK, "bold", "centre"), marks, Heading(title, 32, ink, align="centre")], 2
    )


def _paint_marks(analysis: Analysis, step: int, ui: Canvas, box: Box) -> None:
    """Paints a mark for each choice, and a ring round this one."""
    choices, mistakes = analysis.choices, analysis.mistakes
    cells = box.at_most(len(choices) * box.h, box.h).columns(len(choices))
    for at, cell in zip(choices, cells, strict=True):
        if at == step:
            ui.plate(Box.around(cell.centre, box.h, box.h), theme.PAPER, theme.COBALT, radius=box.h / 2, line=3)
        draw_mark(ui, cell.centre, min(MARK, cell.w), at in mistakes)


def _title(analysis: Analysis, step: int) -> str:
    mistakes = analysis.mistakes
    if step not in mistakes:
        praised = step == analysis.weightiest and step in analysis.runners_up
        return _("Well played!") if praised else _("A sound choice")
    if step == mistakes[0]:
        return _("Costliest mistake") if mistakes[1:] else _("The only mistake")
    return _("A smaller mistake")


def _approval(analysis: Analysis, step: int, clearly_best: bool) -> str:
    if not clearly_best:
        return _("Expert found no move that was clearly better.")
    if step == analysis.weightiest:
        return _("This choice mattered most, and no other move was as good.")
    return _("No other move was as good.")
