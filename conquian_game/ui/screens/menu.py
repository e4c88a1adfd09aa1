"""The menu over the table."""

from functools import partial

from conquian_game.match.match import Match
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action
from conquian_game.ui.screen import Screen
from conquian_game.words.i18n import _


class Menu(Screen):
    overlay = True

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match, self.focus = match, "resume"

    def draw(self, ui: Canvas) -> None:
        app = self.app
        items: list[tuple[str, str, Action]] = [
            ("resume", _("Resume"), self.back),
            ("settings", _("Settings"), partial(routes.settings, app)),
            ("rules", _("How to play"), partial(routes.how_to_play, app, self._match.rules)),
            ("keys", _("Keys"), partial(routes.keys, app)),
            ("new", _("New game…"), partial(routes.new_game, app)),
            ("title", _("Title screen"), partial(routes.title, app)),
            ("quit", _("Quit"), app.quit),
        ]
        if self._match.results and not self._match.practice:
            items.insert(5, ("end", _("End the match"), self._ask_to_end))
        elif self._match.practice and len(app.screens) > 2:
            items.insert(5, ("leave", _("Leave this deal"), self._leave_practice))
        room = widgets.panel(ui, 420, 100 + 60 * len(items), _("Menu"))
        for (id, label, act), cell in zip(items, room.rows(len(items), 10), strict=True):
            widgets.button(ui, id, cell, label, act, "main" if id == "resume" else "paper", size=21)

    def _leave_practice(self) -> None:
        self._match.ended = True
        self.app.pop()
        self.app.pop()

    def _ask_to_end(self) -> None:
        if self._match.deal.to_move is None:
            self._end()
        else:
            text = _("The deal on the table is not finished, and will not count.")
            routes.notice(self.app, _("End the match"), text, (_("End the match"), self._end))

    def _end(self) -> None:
        self._match.ended = True
        routes.score_sheet(self.app, self._match)
