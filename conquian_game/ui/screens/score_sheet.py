"""The end of a match: each deal, and the totals."""

from functools import partial

from conquian_game.match.match import Match
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.screen import Screen
from conquian_game.ui.table.seats import signed
from conquian_game.words.cards import listed
from conquian_game.words.i18n import _


class ScoreSheet(Screen):
    focus = "again"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match, self._pager = match, listing.Pager(7)

    def draw(self, ui: Canvas) -> None:
        match, names = self._match, [seat.name for seat in self._match.setup.seats]
        room = widgets.panel(ui, min(1240, 720 + 60 * len(names)), 660, _("Score sheet"))
        verdict, body = room.cut_bottom(58)[1].cut_top(46, 6)
        ui.text(self._verdict(), verdict, 26, theme.ROSA, "display", may_cut=True)
        shares, (top, *lines, won, chips) = (1.4, *(1,) * len(names)), body.rows(self._pager.size + 3, 2)
        listing.heading(ui, top, shares, (_("Deal"), *names), 1, may_cut=True)
        staked = match.rules.stakes != "none"
        for line in lines[1::2]:
            ui.plate(line, theme.SAND, radius=8)
        for at, line in zip(self._pager.shown(len(match.results)), lines, strict=False):
            result, before = match.results[at], match.ledger_after(at)
            label = _("{number}: tablas", number=at + 1) if result.winner is None else str(at + 1)
            gains = [
                signed(new - old) if staked else "" for old, new in zip(before.chips, result.ledger.chips, strict=True)
            ]
            listing.line(ui, line, shares, (label, *gains), 1, shaded=False)
            if result.winner is not None:
                cell = listing.cells(line, shares)[1 + result.winner]
                ui.sign("star", (cell.cx - 30 * staked, cell.cy), 18, theme.ROSA)
        totals = [(won, _("Deals won"), map(str, match.wins(len(match.results))))]
        if staked:
            totals.append((chips, _("Chips"), map(signed, match.ledger.chips)))
        for line, label, figures in totals:
            listing.heading(ui, line, shares, (label, *figures), 1)
        self._pager.draw(ui, room, len(match.results))
        buttons = room.cut_left(220)[1] if len(match.results) > self._pager.size else room
        widgets.footer(
            ui,
            buttons,
            ("title", _("Title screen"), partial(routes.title, self.app)),
            ("again", _("Another match"), self._again),
        )

    def _verdict(self) -> str:
        match = self._match
        wins = match.wins(len(match.results))
        scores = wins if match.setup.target or match.rules.stakes == "none" else match.ledger.chips
        best = [seat for seat, score in enumerate(scores) if score == max(scores)]
        names = [match.setup.seats[seat].name for seat in best]
        if not all(match.rules.same_side(best[0], seat) for seat in best):
            return _("The match ends level.")
        return (
            _("{name} wins the match!", name=names[0])
            if len(best) == 1
            else _("{names} win the match!", names=listed(names))
        )

    def _again(self) -> None:
        routes.play(self.app, Match.start(self._match.setup, self.app.seed))
