"""The rules, a page at a time."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.rules.ruleset import Rules
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height
from conquian_game.ui.kit.column import page as column_page
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.forms import Choice
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.learn.rules_pages import Paragraph, pages
from conquian_game.ui.routes import Action, Go, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.cards import Names
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _

SIZE = (1220, 664)
CONTENTS_WIDTH = 230
CONTENTS_ROWS = 8
# An entry's share of the page's height, and the most that one share may come to.
ILLUSTRATED_SHARE = 2
PLAIN_SHARE = 1.3
TALLEST_SHARE = 110
ILLUSTRATION_WIDTH = 450
ILLUSTRATION_HEIGHT = 110  # in a column
HEADING_HEIGHT = 36  # above the words, beside an illustration
HEADING_WIDTH = 210  # left of the words, without one

_TURNS = {"left": -1, "page up": -1, "right": 1, "page down": 1}


class Id(StrEnum):
    PAGE = auto()
    DONE = auto()


class RulesScreen(Screen):
    def __init__(self, app: Host, rules: Rules) -> None:
        super().__init__(app)
        self._rules = rules
        self._names = Names((), app.settings.faces_for(rules.faces))
        self.pages = pages(rules, self._names)
        self._in_a_column = False
        self._open("aim")

    def arrange(self, ui: Canvas) -> None:
        if self._in_a_column != self.reflows(ui):
            self._in_a_column = self.reflows(ui)
            self._open(self.page)

    def shortcut(self, key: Key) -> Action | None:
        by = _TURNS.get(key.combination)
        return partial(self._turn, by) if by else None

    def scroll(self, pages: int) -> None:
        """Unlike the keys, it stops at either end."""
        if 0 <= list(self.pages).index(self.page) + pages < len(self.pages):
            self._turn(pages)

    def draw(self, ui: Canvas) -> None:
        contents, sheet = widgets.panel(ui, *SIZE, game_name(self._rules.game)).cut_left(CONTENTS_WIDTH, gap=24)
        self._draw_contents(ui, contents)
        _title, entries = self.pages[self.page]
        shares = [ILLUSTRATED_SHARE if entry.cards else PLAIN_SHARE for entry in entries]
        unit = min(sheet.h / sum(shares), TALLEST_SHARE)
        for at, (entry, share) in enumerate(zip(entries, shares, strict=True)):
            row, sheet = sheet.cut_top(unit * share)
            if at % 2 == 0:
                ui.plate(row, theme.SAND)
            self._draw_entry(ui, row.inset(16, 4), entry)

    def draw_reflowed(self, ui: Canvas) -> None:
        titles = {id: title for id, (title, _entries) in self.pages.items()}
        with column_page(ui, game_name(self._rules.game), Item(Id.DONE, _("Done"), Go.BACK)) as column:
            Choice(Id.PAGE, _("Page"), titles, self.page, self._open).draw_options(ui, column.row(least_height(ui)))
            for entry in self.pages[self.page][1]:
                column.heading(entry.heading)
                column.text(entry.text, 20)
                if entry.cards:
                    self._draw_cards(ui, column.row(ILLUSTRATION_HEIGHT), entry)

    def _draw_cards(self, ui: Canvas, cloth: Box, entry: Paragraph) -> None:
        ui.plate(cloth, theme.CLOTHS[ui.settings.cloth], theme.BRASS)
        melds = [meld.split("-") for meld in entry.cards.split()]
        card_rows.draw_groups(ui, cloth.inset(12), melds, self._names.faces)

    def _draw_contents(self, ui: Canvas, box: Box) -> None:
        done, box = box.cut_bottom(widgets.BUTTON_HEIGHT, gap=24)
        for (page, (title, _entries)), cell in zip(self.pages.items(), box.rows(CONTENTS_ROWS, gap=8), strict=False):
            style = Style.COBALT if page == self.page else Style.PAPER
            widgets.button(ui, (Id.PAGE, page), cell, title, partial(self._open, page), style)
        widgets.button(ui, Id.DONE, done, _("Done"), Go.BACK, Style.MAIN, size=20)

    def _draw_entry(self, ui: Canvas, row: Box, entry: Paragraph) -> None:
        if entry.cards:
            cloth, row = row.inset(0, 6).cut_right(ILLUSTRATION_WIDTH, gap=16)
            self._draw_cards(ui, cloth, entry)
            height = ui.measure(entry.text, row.cut_top(HEADING_HEIGHT)[1], 20)[1]
            heading, words = Box.around(row.centre, row.w, HEADING_HEIGHT + height).cut_top(HEADING_HEIGHT)
        else:
            heading, words = row.cut_left(HEADING_WIDTH, gap=12)
        ui.text(entry.heading, heading, 24, theme.COBALT, "display", "left")
        ui.text(entry.text, words, 20, theme.INK, align="left")

    def _turn(self, by: int) -> None:
        order = list(self.pages)
        self._open(order[(order.index(self.page) + by) % len(order)])

    def _open(self, page: str) -> None:
        self.page = page
        self.scrolled.down = 0
        self.focus = Id.PAGE if self._in_a_column else (Id.PAGE, page)
