"""The slip beside the score sheet: how everyone stands over the whole evening, and who owes whom."""

from collections.abc import Sequence

from conquian_game.match.match import Match
from conquian_game.progress.evening import Evening, debts
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.match import notepad
from conquian_game.ui.menus.match.figures import score_text
from conquian_game.words.games import signed
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.people import shown_names

HEADING_HEIGHT = 44
NOTE_HEIGHT = 24
TALLEST_LINE = 42
FIGURE_WIDTH = 76
FRAME = notepad.BINDING + notepad.MARGIN


def draw_slip(ui: Canvas, room: Box, match: Match, totals: Evening) -> None:
    names = shown_names(match.setup.seats)
    staked = match.rules.stakes != "none" or any(totals.chips)
    owing = _owing(names, totals.chips) if staked else []
    fixed = FRAME + HEADING_HEIGHT * (1 + staked) + 2 * NOTE_HEIGHT
    height = min(TALLEST_LINE, (room.h - fixed) / (len(names) + len(owing)))
    room = notepad.draw_page(ui, room.cut_top(fixed + height * (len(names) + len(owing)))[0])

    room = _heading(ui, room, _("The evening"))
    note, room = room.cut_top(NOTE_HEIGHT)
    if matches := totals.matches:
        ui.text(ngettext("{count} match", "{count} matches", matches), note, 16, theme.FADED_INK)
    labels, room = room.cut_top(NOTE_HEIGHT)
    for label, cell in zip((_("Deals won"), _("Chips")), _cells(labels, staked)[1:], strict=False):
        ui.text(label, cell.inset(-2), 15, theme.FADED_INK, "bold")
    for seat in sorted(range(len(names)), key=lambda seat: (-totals.chips[seat], -totals.wins[seat])):
        line, room = room.cut_top(height)
        name, wins, *chips = _cells(line, staked)
        notepad.rule(ui, line)
        notepad.write(ui, names[seat], name, "left")
        notepad.tally(ui, totals.wins[seat], wins)
        if chips:
            notepad.write(ui, signed(totals.chips[seat]), chips[0])
    if staked:
        room = _heading(ui, room, _("Who owes whom"))
    for words, figure in owing:
        line, room = room.cut_top(height)
        notepad.rule(ui, line)
        amount, who = line.cut_right(FIGURE_WIDTH if figure else 0)
        notepad.write(ui, words, who, "left")
        if figure:
            notepad.write(ui, figure, amount)


def flow_slip(column: Column, match: Match, totals: Evening) -> None:
    names = shown_names(match.setup.seats)
    staked = match.rules.stakes != "none" or any(totals.chips)
    column.heading(_("The evening"), theme.ROSA)
    for name, wins, chips in zip(names, totals.wins, totals.chips, strict=True):
        column.text(with_state(name, score_text(wins, chips if staked else None)), 22)
    if staked:
        column.heading(_("Who owes whom"), theme.ROSA)
        for words, figure in _owing(names, totals.chips):
            column.text(with_state(words, figure), 22)


def _owing(names: Sequence[str], chips: Sequence[int]) -> list[tuple[str, str]]:
    owing = [
        (_("{name} owes {other}", name=names[debt.debtor], other=names[debt.creditor]), str(debt.chips))
        for debt in debts(chips)
    ]
    return owing or [(_("Nobody owes anything."), "")]


def _heading(ui: Canvas, room: Box, words: str) -> Box:
    line, rest = room.cut_top(HEADING_HEIGHT)
    ui.text(words, line.cut_top(4)[1], 26, theme.ROSA, "display")
    return rest


def _cells(line: Box, staked: bool) -> list[Box]:
    """A name, and one figure or two."""
    figures, name = line.cut_right(2 * FIGURE_WIDTH)
    return [name, *figures.columns(1 + staked)]
