"""Statistics: one person's play at a glance and his achievements; then everyone's figures, and the history."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import lru_cache, partial
from itertools import islice

from conquian_game.match.match import DAILY_DEALS
from conquian_game.match.records import origin_of
from conquian_game.progress.statistics import Statistic
from conquian_game.store.store import Entry
from conquian_game.ui import routes
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, least_height, page
from conquian_game.ui.kit.controls import FINGER
from conquian_game.ui.kit.forms import Choice
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.record.cards import draw_board, flow_board
from conquian_game.ui.menus.record.summary import Summary
from conquian_game.ui.routes import Action, Go, Item, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import moment_text
from conquian_game.words.games import game_name, level_name
from conquian_game.words.i18n import N_, _
from conquian_game.words.people import shown_name

SIZE = (1200, 660)
TABS_WIDTH = 680
TABS_HEIGHT = 44
HEADING_HEIGHT = 42
PAGE = 8
RECORDS_A_FRAME = 40
PLAYER_SHARES = (1.9, 2.9, 1.3, 1.9, 1.1, 1.1, 1.1, 1.1, 1.1)
DEAL_SHARES = (2.1, 3.7, 3.2, 2, 1.7)
WORDED = 4  # columns of each list

_NOTHING_YET = N_("Nothing yet. Finish a deal, and it will be counted here.")


class Id(StrEnum):
    TAB = auto()
    REVIEW = auto()
    DONE = auto()


class Tab(StrEnum):
    SUMMARY = auto()
    LOTERIA = auto()
    PLAYERS = auto()
    DEALS = auto()


class Statistics(Personal):
    focus = Id.TAB

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._tab = Tab.SUMMARY
        self._summary: Summary | None = None
        self._pagers = {tab: listing.Pager(PAGE, 0) for tab in Tab}
        self._rows: list[Statistic] = []
        self._history = lru_cache(maxsize=1)(app.store.history)
        self._counted = 0.0
        profiles = [person.profile for person in app.store.people.everyone().ever_known]
        self._daily_deals = {result.record for one in profiles for day in one.days.values() for result in day}
        self._tour_matches = {result.match for one in profiles for result in one.tour}
        self.resurface()

    def resurface(self) -> None:
        """A record may have been cleared, or a deal found to be damaged."""
        super().resurface()
        self._counting = self.app.store.counting()
        self.busy = True
        self.update(0)

    def update(self, seconds: float) -> bool:
        if not self.busy:
            return self._summary is not None and self._summary.studying.update()
        shares = list(islice(self._counting, RECORDS_A_FRAME))
        self.busy = len(shares) == RECORDS_A_FRAME
        if self.busy:
            self._counted = shares[-1]
        else:
            self._rows = self.app.store.statistics()
            self._summary = Summary(self.app, self.person)
            self._history.cache_clear()
            self._pagers[Tab.PLAYERS].count = len(self._rows)
            self._pagers[Tab.DEALS].count = self.app.store.history_count()
        return True

    def scroll(self, pages: int) -> None:
        self._pagers[self._tab].scroll(pages)

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("Statistics"))
        tabs, body = widgets.above_footer(room).cut_top(TABS_HEIGHT, gap=10)
        self._tabs()._replace(side_by_side=True).draw_options(ui, Box.around(tabs.centre, TABS_WIDTH, tabs.h))
        if self.busy:
            ui.text(self._progress(), body, 21, theme.FADED_INK)
        elif self._tab is Tab.SUMMARY and self._summary:
            self._summary.draw(ui, body)
        elif self._tab is Tab.LOTERIA:
            draw_board(ui, body, self.profile.achievements)
        else:
            self._draw_list(ui, body, room)
        if self._tab in (Tab.SUMMARY, Tab.LOTERIA):
            self.draw_person(ui, room.cut_bottom(widgets.BUTTON_HEIGHT)[0])
        widgets.footer(ui, room, Item(Id.DONE, _("Done"), Go.BACK))

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Statistics"), Item(Id.DONE, _("Done"), Go.BACK)) as column:
            self._tabs().draw_options(ui, column.row(least_height(ui)))
            if self._tab in (Tab.SUMMARY, Tab.LOTERIA):
                self.flow_person(column)
            if self.busy:
                with ui.told(""):
                    column.text(self._progress(), 21, theme.FADED_INK)
            elif self._tab is Tab.SUMMARY and self._summary:
                self._summary.flow(column)
            elif self._tab is Tab.LOTERIA:
                flow_board(column, self.profile.achievements)
            else:
                self._flow_list(column)

    def _tabs(self) -> Choice:
        names = _("Your play"), "Lotería", _("In detail"), _("History")
        return Choice(Id.TAB, _("Page"), dict(zip(Tab, names, strict=True)), self._tab, self._open)

    def _progress(self) -> str:
        return _("Counting the deals: {percent}%", percent=int(100 * self._counted))

    def _draw_list(self, ui: Canvas, body: Box, room: Box) -> None:
        top, body = body.cut_top(HEADING_HEIGHT, gap=4)
        pager = self._pagers[self._tab]
        shares = PLAYER_SHARES if self._tab is Tab.PLAYERS else DEAL_SHARES
        labels = self._labels()
        listing.heading(ui, top, shares, (*labels, "")[: len(shares)], WORDED)
        for at, (texts, review), row in zip(pager.shown, self._lines(), body.rows(PAGE, gap=2), strict=False):
            listing.line(ui, row, shares, texts, WORDED, shaded=at % 2 == 1)
            if review:
                cell = listing.cells(row, shares)[-1]
                widgets.button(ui, (Id.REVIEW, at), cell.at_most(cell.w, FINGER), _("Review"), review, size=17)
        if not pager.count:
            ui.text(_(_NOTHING_YET), body, 21, theme.FADED_INK)
        pager.draw(ui, room)

    def _flow_list(self, column: Column) -> None:
        pager = self._pagers[self._tab]
        pager.flow(column)
        for at, (texts, review) in zip(pager.shown, self._lines(), strict=False):
            sentence = listing.sentence(self._labels(), texts)
            with column.ui.told("" if review else sentence):
                column.text(sentence, 18)
            if review:
                column.button(Item((Id.REVIEW, at), _("Review"), review), about=sentence)
            column.row(0)
        column.text("" if pager.count else _(_NOTHING_YET), 21, theme.FADED_INK)

    def _labels(self) -> tuple[str, ...]:
        if self._tab is Tab.DEALS:
            return _("Finished"), _("Game"), _("Players"), _("Winner")
        worded = _("Player"), _("Game"), _("Against"), _("Help")
        return *worded, _("Won"), _("Lost"), _("Tablas"), _("Streak"), _("Best streak")

    def _lines(self) -> Iterator[tuple[tuple[str, ...], Action | None]]:
        """Of this page. A deal's comes with its review."""
        shown = self._pagers[self._tab].shown
        if self._tab is Tab.PLAYERS:
            yield from ((_figures(self._rows[at]), None) for at in shown)
            return
        for entry in self._history(shown.start, len(shown)):
            names = list(map(shown_name, entry.names))
            winner = _("Tablas") if entry.winner is None else names[entry.winner]
            texts = moment_text(entry.finished_at), self._what(entry), ", ".join(names), winner
            yield texts, partial(self._review, entry.id)

    def _what(self, entry: Entry) -> str:
        if entry.practice:
            return _("Practice: {game}", game=game_name(entry.game))
        if entry.id in self._daily_deals:
            return _("The daily deal")
        return (
            f"La gira · {game_name(entry.game)}"
            if origin_of(entry.id)[0] in self._tour_matches
            else game_name(entry.game)
        )

    def _open(self, tab: Tab) -> None:
        self._tab = tab
        self.person = self.app.store.people.player()  # older deals may have earned cards meanwhile

    def _review(self, id: str) -> Route | None:
        record = self.app.store.load_record(id)
        if record and record.setup.day and len(self.profile.days.get(record.setup.day, ())) < DAILY_DEALS:
            text = _(
                "{name} has not finished that daily deal, and this would show its cards.",
                name=shown_name(self.person.name),
            )
            confirm = routes.Confirm(_("Show it anyway"), routes.Review(record), _("Back"))
            return routes.Notice(_("The daily deal"), text, confirm)
        return routes.Review(record) if record else None


def _figures(row: Statistic) -> tuple[str, ...]:
    against = level_name(row.level) if row.level else _("People")
    words = shown_name(row.player), game_name(row.game), against, _("With help") if row.helped else _("Unaided")
    return *words, *map(str, (row.won, row.lost, row.drawn, row.streak, row.best_streak))
