"""Each deal of a finished match, and the totals."""

from enum import StrEnum, auto

from conquian_game.match.match import Match
from conquian_game.match.seating import shown_names
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.routes import Go, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.games import signed
from conquian_game.words.i18n import _

HEIGHT = 640
BARE_WIDTH = 720
SEAT_WIDTH = 60
WIDEST = 1240
KEY_HEIGHT = 30
PAGE = 7
LABEL_SHARE = 1.4  # of a seat's column
CAP = 26
CAP_BEFORE_CHIPS = 28


class Id(StrEnum):
    DONE = auto()


class ScoreSheet(Screen):
    overlay = True
    focus = Id.DONE

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        self._match = match
        self._pager = listing.Pager(PAGE, len(match.results))
        self._shares = [LABEL_SHARE] + [1.0] * match.rules.players
        self._staked = match.rules.stakes != "none"

    def scroll(self, pages: int) -> None:
        self._pager.scroll(pages)

    def draw(self, ui: Canvas) -> None:
        match = self._match
        names = shown_names(match.setup.seats)
        room = widgets.panel(ui, min(WIDEST, BARE_WIDTH + SEAT_WIDTH * len(names)), HEIGHT, _("Score sheet"))
        key, body = widgets.above_footer(room).cut_bottom(KEY_HEIGHT, gap=6)
        self._draw_key(ui, key)
        top, *lines, won, chips = body.rows(PAGE + 3, gap=2)
        listing.heading(ui, top, self._shares, (_("Deal"), *names), worded=1, may_cut=True)
        for line in lines[1::2]:
            ui.plate(line, theme.SAND, radius=8)
        for at, line in zip(self._pager.shown, lines, strict=False):
            self._draw_deal(ui, line, at)
        listing.heading(ui, won, self._shares, (_("Deals won"), *map(str, match.wins(len(match.results)))), worded=1)
        if self._staked:
            listing.heading(ui, chips, self._shares, (_("Chips"), *map(signed, match.ledger.chips)), worded=1)
        self._pager.draw(ui, room)
        widgets.footer(ui, room, Item(Id.DONE, _("Done"), Go.BACK))

    def _draw_key(self, ui: Canvas, row: Box) -> None:
        if self._staked:
            words = _("A bottle cap marks who won the deal. The figures are chips won and paid.")
        else:
            words = _("A bottle cap marks who won the deal.")
        ui.text(words, row, 17, theme.FADED_INK)

    def _draw_deal(self, ui: Canvas, line: Box, at: int) -> None:
        result = self._match.results[at]
        texts = [_("{number}: tablas", number=at + 1) if result.winner is None else str(at + 1)]
        if self._staked:
            chips = zip(self._match.ledger_after(at).chips, result.ledger.chips, strict=True)
            texts += [signed(after - before) for before, after in chips]
        listing.line(ui, line, self._shares, texts, worded=1, shaded=False)
        if result.winner is not None:
            cell = listing.cells(line, self._shares)[1 + result.winner]
            draw_prop(ui, "cap", Box.around(cell.centre, CAP, CAP).moved(-CAP_BEFORE_CHIPS if self._staked else 0, 0))
