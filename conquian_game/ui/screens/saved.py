"""The unfinished matches, to resume or delete."""

from functools import partial

from conquian_game.match.store import Saved
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.screen import Screen
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _

_SHARES = (2.1, 2.9, 3.6, 3.4)


class SavedMatches(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved, self._pager = app.store.saved_matches(), listing.Pager(8)
        self.focus = ("resume", 0)

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, 1160, 650, _("Saved matches"))
        top, body = room.cut_bottom(58)[1].cut_top(38, 4)
        listing.heading(ui, top, _SHARES, (_("Last played"), _("Game"), _("Deals won"), ""), 3)
        for at, row in zip(self._pager.shown(len(self._saved)), body.rows(self._pager.size, 2), strict=False):
            saved = self._saved[at]
            leaders = sorted(zip(saved.setup.seats, saved.wins, strict=True), key=lambda entry: -entry[1])
            scores = [_("{name}: {wins}", name=seat.name, wins=wins) for seat, wins in leaders]
            score = " · ".join(scores if len(scores) <= 3 else [*scores[:3], "…"])
            texts = f"{saved.saved_at.astimezone():%Y-%m-%d %H:%M}", game_name(saved.setup.rules.game), score
            listing.line(ui, row, _SHARES, texts, 3, at % 2 == 1)
            resume, delete = listing.cells(row, _SHARES)[-1].inset(0, 5).columns(2, 10)
            widgets.button(
                ui, ("resume", at), resume, _("Resume"), partial(routes.resume, self.app, saved.id), "cobalt"
            )
            widgets.button(ui, ("delete", at), delete, _("Delete"), partial(self._ask_to_delete, saved))
        if not self._saved:
            ui.text(_("There are no unfinished matches."), body, 21, theme.FADED_INK)
        self._pager.draw(ui, room, len(self._saved))
        widgets.footer(ui, room, ("done", _("Done"), self.back))

    def _ask_to_delete(self, saved: Saved) -> None:
        text = _("The match cannot be resumed afterwards. Its finished deals stay in the history.")
        routes.notice(self.app, _("Delete this match?"), text, (_("Delete"), partial(self._delete, saved)))

    def _delete(self, saved: Saved) -> None:
        self.app.store.delete_match(saved.id)
        self._saved = self.app.store.saved_matches()
