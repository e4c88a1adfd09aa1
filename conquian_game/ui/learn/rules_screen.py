"""The rules, a page at a time."""

from functools import partial

from conquian_game.rules.ruleset import Rules
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.learn.rules_pages import Entry, pages
from conquian_game.ui.screen import Screen
from conquian_game.ui.table.panels import draw_cards
from conquian_game.words.cards import Names
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _

_TURNS = {"left": -1, "page up": -1, "right": 1, "page down": 1}


class RulesScreen(Screen):
    def __init__(self, app: App, rules: Rules) -> None:
        super().__init__(app)
        self._rules, self._names = rules, Names((), app.display.canvas.faces(rules.faces))
        self.pages = pages(rules, self._names)
        self._open("aim")

    def key(self, key: Key) -> bool:
        if key.name in _TURNS:
            ids = list(self.pages)
            self._open(ids[(ids.index(self.page) + _TURNS[key.name]) % len(ids)])
        return key.name in _TURNS

    def draw(self, ui: Canvas) -> None:
        contents, sheet = widgets.panel(ui, 1220, 664, game_name(self._rules.game)).cut_left(230, 24)
        done, contents = contents.cut_bottom(46, 24)
        for (id, (title, _entries)), cell in zip(self.pages.items(), contents.rows(8, 8), strict=False):
            style: widgets.Style = "cobalt" if id == self.page else "paper"
            widgets.button(ui, ("page", id), cell, title, partial(self._open, id), style)
        widgets.button(ui, "done", done, _("Done"), self.back, "main", size=20)
        entries = self.pages[self.page][1]
        shares = [2 if entry.cards else 1.3 for entry in entries]
        unit = min(sheet.h / sum(shares), 110)
        for at, (entry, share) in enumerate(zip(entries, shares, strict=True)):
            row, sheet = sheet.cut_top(unit * share)
            if at % 2 == 0:
                ui.plate(row, theme.SAND)
            self._draw_entry(ui, row.inset(16, 4), entry)

    def _draw_entry(self, ui: Canvas, row: Box, entry: Entry) -> None:
        if entry.cards:
            cloth, row = row.inset(0, 6).cut_right(450, 16)
            ui.plate(cloth, theme.CLOTHS[ui.settings.cloth], theme.BRASS)
            draw_cards(ui, cloth.inset(12), [meld.split("-") for meld in entry.cards.split()], self._names.faces)
            height = ui.measure(entry.text, row.cut_top(36)[1], 20)[1]
            heading, words = Box.around(row.centre, row.w, 36 + height).cut_top(36)
        else:
            heading, words = row.cut_left(210, 12)
        ui.text(entry.heading, heading, 24, theme.COBALT, "display", "left")
        ui.text(entry.text, words, 20, theme.INK, align="left")

    def _open(self, page: str) -> None:
        self.page, self.focus = page, ("page", page)
