"""The menu over the table."""

from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Grid, Sheet, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.menus.settings.keys import page_title
from conquian_game.ui.routes import Go, Item, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _


class PauseMenu(Menu):
    overlay = True
    focus = "resume"

    def __init__(self, app: Host, table: routes.Pause) -> None:
        super().__init__(app)
        self._table = table

    def keys_page(self) -> Route:
        return self._table.keys

    def sheet(self, ui: Canvas) -> Sheet:
        table = self._table
        items = [
            Item("settings", _("Settings"), routes.ChangeSettings(table.among_people)),
            Item("rules", _("How to play"), routes.HowToPlay(table.rules)),
            Item("keys", page_title(self.app.device), table.keys),
            Item("new", _("New game…"), routes.NewGame()),
            *table.items,
            Item("title", _("Title screen"), Page.TITLE),
            Item("quit", _("Quit"), Go.QUIT),
        ]
        number = "" if table.number is None else _("Deal number {number}", number=table.number)
        lines = [
            Button("resume", _("Resume"), Go.BACK, Style.MAIN, size=21),
            Grid([Button(*item, size=19 if ui.large else 21, width=250) for item in items], 6, across=2),
            Text(number, 17, theme.FADED_INK, align="centre"),
        ]
        return Sheet(_("Menu"), Column(lines, 6), widest=DIALOG if ui.large else 420)
