"""The score sheet, as someone at the table would keep it: ruled paper, a column each, and a line for every deal."""

from collections.abc import Sequence
from enum import StrEnum, auto

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Match
from conquian_game.match.seating import colour_of
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.drawings import draw_portrait, draw_prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.match import evening_slip, notepad
from conquian_game.ui.menus.match.figures import score_text
from conquian_game.ui.routes import Go, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.table.paint.seats import TEAM_SIGNS
from conquian_game.words.games import game_name, signed
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_names

HEIGHT = 684
WIDEST = 1256
SLIP_WIDTH = 350
BETWEEN = 18
MARGIN_WIDTH = 130
SEAT_WIDTH = 150
NARROWEST_SHEET = 560
TITLE_HEIGHT = 50
HEADS_HEIGHT = 84
NAME_HEIGHT = 26
PAGE = 8
CAP = 26
TEAM_SIGN = 14
CAP_BEFORE_CHIPS = 0.34  # of a column
BUTTON_WIDTH = 220


class Id(StrEnum):
    DONE = auto()


class ScoreSheet(Screen):
    overlay = True
    focus = Id.DONE

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._evening = app.store.evening(match)
        self._staked = match.rules.stakes != "none"
        self._pager = listing.Pager(PAGE, len(match.results))
        self._pager.scroll(self._pager.pages)  # to the latest deal

    def scroll(self, pages: int) -> None:
        self._pager.scroll(pages)

    def draw(self, ui: Canvas) -> None:
        width = max(NARROWEST_SHEET, MARGIN_WIDTH + SEAT_WIDTH * self._match.rules.players) + BETWEEN + SLIP_WIDTH
        slip, sheet = Box.around(ui.box.centre, min(WIDEST, width), HEIGHT).cut_right(SLIP_WIDTH, BETWEEN)
        evening_slip.draw_slip(ui, slip, self._match, self._evening)
        room = notepad.draw_page(ui, sheet)
        self._draw_sheet(ui, widgets.above_footer(room))
        self._pager.draw(ui, room)
        widgets.footer(ui, room.cut_right(BUTTON_WIDTH)[0], Item(Id.DONE, _("Done"), Go.BACK))

    def draw_reflowed(self, ui: Canvas) -> None:
        match = self._match
        names = shown_names(match.setup.seats)
        with page(ui, _("Score sheet"), Item(Id.DONE, _("Done"), Go.BACK)) as column:
            for name, wins, chips in zip(names, match.wins(len(match.results)), match.ledger.chips, strict=True):
                column.text(
                    widgets.with_state(name, score_text(wins, chips if self._staked else None)), 22, face="bold"
                )
            self._pager.flow(column)
            for at in self._pager.shown:
                winner = match.results[at].winner
                deal = _("Deal {number}", number=at + 1)
                column.text(widgets.with_state(deal, _("Tablas") if winner is None else names[winner]), 22)
            evening_slip.flow_slip(column, match, self._evening)

    def _draw_sheet(self, ui: Canvas, room: Box) -> None:
        match = self._match
        title, room = room.cut_top(TITLE_HEIGHT)
        ui.text(f"{_('Score sheet')} · {game_name(match.rules.game)}", title, 28, theme.COBALT, "display")
        heads, body = room.cut_top(HEADS_HEIGHT)
        lines = body.rows(PAGE + 1 + self._staked)
        for line in (heads, *lines):
            notepad.rule(ui, line, bold=line in (heads, lines[PAGE - 1]))
        for cell in self._cells(room)[:-1]:
            notepad.rule_down(ui, cell)
        self._draw_heads(ui, heads)
        for at, line in zip(self._pager.shown, lines, strict=False):
            self._draw_deal(ui, line, at)
        if not match.results:
            notepad.write(ui, _("No deal is finished yet."), lines[1].cut_left(MARGIN_WIDTH)[1])
        label, *cells = self._cells(lines[PAGE])
        notepad.write(ui, _("Deals won"), label, "left")
        for wins, cell in zip(match.wins(len(match.results)), cells, strict=True):
            notepad.tally(ui, wins, cell)
        if self._staked:
            self._write_across(ui, lines[-1], _("Chips"), list(map(signed, match.ledger.chips)))

    def _draw_heads(self, ui: Canvas, row: Box) -> None:
        setup = self._match.setup
        label, *cells = self._cells(row)
        notepad.write(ui, _("Deal"), label.cut_bottom(NAME_HEIGHT + 4)[0], "left")
        seated = zip(shown_names(setup.seats), portraits_of(setup.seats), cells, strict=True)
        for seat, (name, portrait, cell) in enumerate(seated):
            plate, face = cell.inset(3).cut_bottom(NAME_HEIGHT)
            side = min(face.w, face.h)
            draw_portrait(ui, portrait, face.cut_bottom(side)[0].at_most(side, side))
            ui.plate(plate, theme.seat_colour(colour_of(seat, setup.rules.teams, len(setup.people))), radius=6)
            if setup.rules.teams:
                ui.sign(TEAM_SIGNS[seat % 2], (face.x + TEAM_SIGN / 2, face.y + TEAM_SIGN / 2), TEAM_SIGN, theme.INK)
            ui.text(name, plate.inset(2, -2), 18, theme.CREAM, "display", may_cut=True)

    def _draw_deal(self, ui: Canvas, line: Box, at: int) -> None:
        result = self._match.results[at]
        label = _("{number}: tablas", number=at + 1) if result.winner is None else str(at + 1)
        chips = zip(self._match.ledger_after(at).chips, result.ledger.chips, strict=True)
        gains = [signed(after - before) for before, after in chips] if self._staked else []
        self._write_across(ui, line, label, gains)
        if result.winner is not None:
            cell = self._cells(line)[1 + result.winner]
            cap = cell.at_most(min(CAP, cell.w / 3), min(CAP, cell.w / 3))
            draw_prop(ui, "cap", cap.moved(-cell.w * CAP_BEFORE_CHIPS if self._staked else 0, 0))

    def _write_across(self, ui: Canvas, line: Box, label: str, figures: Sequence[str]) -> None:
        margin, *cells = self._cells(line)
        notepad.write(ui, label, margin, "left")
        for figure, cell in zip(figures, cells, strict=False):
            notepad.write(ui, figure, cell)

    def _cells(self, line: Box) -> list[Box]:
        """The margin, and each seat's column."""
        margin, rest = line.cut_left(MARGIN_WIDTH)
        return [margin, *rest.columns(self._match.rules.players)]
