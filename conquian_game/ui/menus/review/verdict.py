"""The page of one choice: Expert's opinion of it, and a picture of the move beside the one to compare it with."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from conquian_game.bots.advice import Why
from conquian_game.rules.moves import Move
from conquian_game.table.description import Description
from conquian_game.table.review.analysis import Analysis
from conquian_game.table.review.contrast import parts_of
from conquian_game.table.review.playback import Playback
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import FINGER, Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Column, Group, Heading, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.review.graph import draw_mark
from conquian_game.ui.menus.review.move_pictures import picture_of
from conquian_game.words.cards import Names
from conquian_game.words.hints import reason_text
from conquian_game.words.i18n import _
from conquian_game.words.review import chance_texts

MARK = 24
RING = 34
LONG_REASON = 110  # letters; a longer one is set smaller, to leave the cards their room
LEAST_CELL = 124
TALLEST_PICTURES = 300


class _Side(NamedTuple):
    label: str
    move: Move
    ink: str
    chance: str = ""


def page(
    playback: Playback, analysis: Analysis, step: int, table: Description, judge: Callable[[int], None], large: bool
) -> Node:
    """Returns the page of the choice at this step. A press on another choice's mark will `judge` that one."""
    view = playback.deals[step].view(analysis.seat)
    label = _("You played") if table.names.you == analysis.seat else _("Played")
    played, other = _sides(analysis, step, label, playback.record.moves[step])
    cells = []
    for side, beside in (played, other), (other, played):
        picture = picture_of(parts_of(view, side.move, beside.move), table, side.ink, 16 if large else 19)
        told = playback.choice(step, table.names) if side is played else ""
        cells.append(_cell(side, picture, told, large))
    words = _reason(analysis, step, table.names, large)
    sizes = (15, 19) if len(words) > LONG_REASON else (17, 22)
    lines = [
        _heading(analysis, step, judge, large),
        Row(cells, 6, grow=3, tallest=TALLEST_PICTURES),
        Text(words, sizes[not large], face="bold", align="centre", grow=1),
    ]
    return Column(lines, 3 if large else 10)


def _sides(analysis: Analysis, step: int, label: str, played: Move) -> tuple[_Side, _Side]:
    """Returns the move that was played, and the best of the others. A close choice has no figures."""
    verdict = analysis.verdicts[step]
    if verdict.better:
        better, worse = chance_texts(verdict.best, verdict.played)
        return _Side(label, played, theme.ROSA, worse), _Side(_("Better"), verdict.better.move, theme.LEAF, better)
    runner_up = analysis.runners_up[step]
    better, worse = chance_texts(verdict.played, runner_up.chances) if _is_ahead(analysis, step) else ("", "")
    return _Side(label, played, theme.LEAF, better), _Side(_("Another move"), runner_up.move, theme.FADED_INK, worse)


def _is_ahead(analysis: Analysis, step: int) -> bool:
    """Returns whether a choice that was no mistake was more than a close one."""
    reason = analysis.runners_up[step].reason
    return reason is not None and reason.fact.why is not Why.CLOSE


def _cell(side: _Side, picture: Node, told: str, large: bool) -> Node:
    lines = [
        Heading(side.label, 18 if large else 24, side.ink, align="centre"),
        picture,
        Text(side.chance, 15 if large else 18, theme.FADED_INK, "bold", "centre"),
    ]
    spoken = "\n".join(filter(None, [told, side.chance and with_state(side.label, side.chance)]))
    group = Group(Column(lines, 0 if large else 4), edge=side.ink, padding=(4, 2) if large else (6, 8), line=2)
    return Spoken(group, spoken, width=LEAST_CELL, stretch=picture.stretch**2)


def _heading(analysis: Analysis, step: int, judge: Callable[[int], None], large: bool) -> Node:
    choices = analysis.choices
    count = _("Choice {number} of {count}", number=choices.index(step) + 1, count=len(choices))
    ink = theme.ROSA if analysis.verdicts[step].better else theme.LEAF
    title = _title(analysis, step)
    if large:
        number = Text(count, 16, theme.FADED_INK, "bold", stretch=0)
        return Row([number, Heading(title, 21, ink, align="right")])
    marks = Picture(partial(_paint_marks, analysis, step, judge), height=FINGER)
    return Column(
        [Text(count, 20, theme.FADED_INK, "bold", "centre"), marks, Heading(title, 32, ink, align="centre")], 0
    )


def _paint_marks(analysis: Analysis, step: int, judge: Callable[[int], None], ui: Canvas, box: Box) -> None:
    """Paints a mark for each choice, and a ring round this one. The keys have their own way from choice to choice."""
    choices, mistakes = analysis.choices, analysis.mistakes
    cells = box.at_most(len(choices) * box.h, box.h).columns(len(choices))
    for at, cell in zip(choices, cells, strict=True):
        id = "choice", at
        reach = cell._replace(w=FINGER)  # in a crowded row, the next mark covers what overhangs
        ui.add(Control(id, reach, partial(judge, at), focusable=False))
        if at == step or ui.hover == id:
            ink = theme.COBALT if at == step else theme.ROSA
            ui.plate(Box.around(cell.centre, RING, RING), theme.PAPER, ink, radius=RING / 2, line=3)
        draw_mark(ui, cell.centre, min(MARK, cell.w), at in mistakes)


def _title(analysis: Analysis, step: int) -> str:
    mistakes = analysis.mistakes
    if step not in mistakes:
        praised = step == analysis.weightiest and _is_ahead(analysis, step)
        return _("Well played!") if praised else _("A sound choice")
    if step == mistakes[0]:
        return _("Costliest mistake") if mistakes[1:] else _("The only mistake")
    return _("A smaller mistake")


def _reason(analysis: Analysis, step: int, names: Names, large: bool) -> str:
    verdict = analysis.verdicts[step]
    if verdict.better:
        return reason_text(verdict.better, names)
    reason = analysis.runners_up[step].reason
    if reason is None:
        if verdict.cost:
            return _("It is close: Expert leans to the other move, but it is not clearly better.")
        return _("It is close: the other move is about as good.")
    words = reason_text(reason, names)
    if large:  # there is room only for the reason
        return words
    if step == analysis.weightiest and _is_ahead(analysis, step):
        return _("This choice mattered most, and Expert agrees: “{reason}”", reason=words)
    return _("Expert agrees: “{reason}”", reason=words)
