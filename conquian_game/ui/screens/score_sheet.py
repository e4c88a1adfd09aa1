"""The end of a match: each deal, and the totals."""

from enum import StrEnum, auto

from conquian_game.match.match import Match
from conquian_game.match.seating import shown_name, shown_names
from conquian_game.ui import routes
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.routes import Item, Page, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.cards import listed
from conquian_game.words.games import signed
from conquian_game.words.i18n import _

HEIGHT = 660
BARE_WIDTH = 720
SEAT_WIDTH = 60
WIDEST = 1240
VERDICT_HEIGHT = 46
PAGER_WIDTH = 220
PAGE = 7
LABEL_SHARE = 1.4  # of a seat's column
STAR_BEFORE_CHIPS = 30


class Id(StrEnum):
    TITLE = auto()
    AGAIN = auto()


class ScoreSheet(Screen):
    focus = Id.AGAIN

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
        verdict, body = widgets.above_footer(room).cut_top(VERDICT_HEIGHT, gap=6)
        ui.text(self._verdict(), verdict, 26, theme.ROSA, "display", may_cut=True)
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
        if self._pager.pages > 1:
            room = room.cut_left(PAGER_WIDTH)[1]
        title = Item(Id.TITLE, _("Title screen"), Page.TITLE)
        widgets.footer(ui, room, title, Item(Id.AGAIN, _("Another match"), self._again))

    def _draw_deal(self, ui: Canvas, line: Box, at: int) -> None:
        result = self._match.results[at]
        texts = [_("{number}: tablas", number=at + 1) if result.winner is None else str(at + 1)]
        if self._staked:
            chips = zip(self._match.ledger_after(at).chips, result.ledger.chips, strict=True)
            texts += [signed(after - before) for before, after in chips]
        listing.line(ui, line, self._shares, texts, worded=1, shaded=False)
        if result.winner is not None:
            cell = listing.cells(line, self._shares)[1 + result.winner]
            ui.sign("star", cell.moved(-STAR_BEFORE_CHIPS if self._staked else 0, 0).centre, 18, theme.ROSA)

    def _verdict(self) -> str:
        match = self._match
        by_chips = self._staked and not match.setup.target
        scores = match.ledger.chips if by_chips else match.wins(len(match.results))
        best = [seat for seat, score in enumerate(scores) if score == max(scores)]
        names = [shown_name(match.setup.seats[seat].name) for seat in best]
        if not all(match.rules.same_side(best[0], seat) for seat in best):
            return _("The match ends level.")
        if len(best) == 1:
            return _("{name} wins the match!", name=names[0])
        return _("{names} win the match!", names=listed(names))

    def _again(self) -> Route:
        return routes.Play(Match.start(self._match.setup, self.app.seed))
