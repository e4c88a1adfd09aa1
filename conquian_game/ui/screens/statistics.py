"""How each player has fared, and the history of finished deals."""

from functools import lru_cache, partial

from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.screen import Screen
from conquian_game.words.games import game_name, level_name
from conquian_game.words.i18n import _


class Statistics(Screen):
    focus = "tab"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows, self._deals = app.store.statistics(), app.store.history_count()
        self._history = lru_cache(maxsize=1)(app.store.history)
        self._tab, self._pagers = "players", {"players": listing.Pager(8), "deals": listing.Pager(8)}

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, 1200, 660, _("Statistics"))
        tabs, body = room.cut_bottom(58)[1].cut_top(42, 10)
        options = {"players": _("Players"), "deals": _("History")}
        widgets.segments(
            ui, "tab", Box.around(tabs.centre, 420, tabs.h), options, self._tab, partial(setattr, self, "_tab")
        )
        top, body = body.cut_top(42, 4)
        pager, count = self._pagers[self._tab], len(self._rows) if self._tab == "players" else self._deals
        (self._draw_players if self._tab == "players" else self._draw_deals)(
            ui, top, body.rows(pager.size, 2), pager.shown(count)
        )
        if not count:
            ui.text(_("Nothing yet. Finish a deal, and it will be counted here."), body, 21, theme.FADED_INK)
        pager.draw(ui, room, count)
        widgets.footer(ui, room, ("done", _("Done"), self.back))

    def _draw_players(self, ui: Canvas, top: Box, lines: list[Box], shown: range) -> None:
        shares = (1.9, 2.9, 1.3, 1.9, 1.1, 1.1, 1.1, 1.1, 1.1)
        labels = (
            _("Player"),
            _("Game"),
            _("Against"),
            _("Help"),
            _("Won"),
            _("Lost"),
            _("Tablas"),
            _("Streak"),
            _("Best streak"),
        )
        listing.heading(ui, top, shares, labels, 4)
        for at, line in zip(shown, lines, strict=False):
            row = self._rows[at]
            against = level_name(row.level) if row.level else _("People")
            words = row.player, game_name(row.game), against, _("With help") if row.helped else _("Unaided")
            figures = map(str, (row.won, row.lost, row.drawn, row.streak, row.best_streak))
            listing.line(ui, line, shares, (*words, *figures), 4, at % 2 == 1)

    def _draw_deals(self, ui: Canvas, top: Box, lines: list[Box], shown: range) -> None:
        shares = (2.1, 2.9, 3.6, 2.2, 1.9)
        listing.heading(ui, top, shares, (_("Finished"), _("Game"), _("Players"), _("Winner"), ""), 4)
        for at, entry, line in zip(shown, self._history(shown.start, len(shown)), lines, strict=False):
            winner = _("Tablas") if entry.winner is None else entry.names[entry.winner]
            texts = f"{entry.finished_at:%Y-%m-%d %H:%M}", game_name(entry.game), ", ".join(entry.names), winner
            listing.line(ui, line, shares, texts, 4, at % 2 == 1)
            cell = listing.cells(line, shares)[-1].inset(0, 4)
            widgets.button(ui, ("review", at), cell, _("Review"), partial(self._review, entry.id), size=17)

    def _review(self, id: str) -> None:
        if record := self.app.store.load_record(id):
            routes.review(self.app, record)
