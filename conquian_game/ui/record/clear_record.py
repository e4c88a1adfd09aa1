"""Choosing whose statistics start again from nothing."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match.seating import shown_name
from conquian_game.ui import routes
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import listing, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _, ngettext

WIDTH = 800
FRAME_HEIGHT = 166  # the panel's heading, buttons and margins
ROW_HEIGHT = 54
PAGE = 8
SHARES = (4, 2, 2.2)


class Id(StrEnum):
    CLEAR = auto()
    BACK = auto()


class ClearRecord(Screen):
    overlay = True
    focus = Id.BACK

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._deals = app.store.people()
        self._names = sorted(self._deals, key=str.casefold)
        self._pager = listing.Pager(PAGE, len(self._names))

    def scroll(self, pages: int) -> None:
        self._pager.scroll(pages)

    def draw(self, ui: Canvas) -> None:
        rows = max(1, min(PAGE, len(self._names)))
        room = widgets.panel(ui, WIDTH, FRAME_HEIGHT + rows * ROW_HEIGHT, _("Whose record?"))
        for at, row in zip(self._pager.shown, widgets.above_footer(room).rows(rows, gap=2), strict=False):
            self._draw_person(ui, row, at)
        self._pager.draw(ui, room)
        widgets.footer(ui, room, Item(Id.BACK, _("Back"), Go.BACK))

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Whose record?"), Item(Id.BACK, _("Back"), Go.BACK)) as column:
            for at, name in enumerate(self._names):
                deals = ngettext("{count} deal", "{count} deals", self._deals[name])
                option(column, Item((Id.CLEAR, at), shown_name(name), partial(self._ask, name)), [deals])

    def _draw_person(self, ui: Canvas, row: Box, at: int) -> None:
        name = self._names[at]
        deals = ngettext("{count} deal", "{count} deals", self._deals[name])
        listing.line(ui, row, SHARES, (shown_name(name), deals), worded=2, shaded=at % 2 == 1)
        cell = listing.cells(row, SHARES)[-1].inset(0, 4)
        widgets.button(ui, (Id.CLEAR, at), cell, _("Clear…"), partial(self._ask, name))

    def _ask(self, name: str) -> Route:
        heading = _("Clear the record of {name}?", name=shown_name(name))
        text = _(
            "Wins, losses and streaks go back to zero. Deals played with other people stay in the history"
            " and still count for them. Unfinished matches, the tour, puzzles and lotería cards are kept."
        )
        return routes.Notice(heading, text, routes.Confirm(_("Clear it"), partial(self._clear, name), _("Keep it")))

    def _clear(self, name: str) -> Route:
        self.app.store.clear_record(name)
        return Go.BACK
