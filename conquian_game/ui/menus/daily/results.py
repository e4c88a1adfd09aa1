"""A finished day: how the person did in each deal, how Expert did with the same cards, and how accurately."""

from datetime import date
from enum import StrEnum, auto
from functools import partial

from conquian_game.match.match import Match, Seat
from conquian_game.match.records import Record
from conquian_game.progress import daily
from conquian_game.progress.facts import DailyResult
from conquian_game.store.studying import Studying
from conquian_game.ui import routes
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Action, Item, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import comparison_text, outcome_text, share_line
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _
from conquian_game.words.review import accuracy_text

SHARES = (0.9, 2.1, 2.1, 1.4, 0.9)
HEADING_HEIGHT = 38
ROW_HEIGHT = 54
WAITING = "…"


class Id(StrEnum):
    REVIEW = auto()
    WATCH = auto()
    AGAIN = auto()


class Results:
    def __init__(self, app: Host, day: date, person: Seat, mine: tuple[DailyResult, ...]) -> None:
        self._app = app
        self._day = day
        self._person = person
        self._mine = mine
        self._job = app.thinker.submit(daily.played_by_expert, day, Seat(level_name("expert")))
        self._experts: list[Record] = []
        self._studying = Studying(app.store, app.thinker, [(result.record, daily.PERSON) for result in mine])

    @property
    def ready(self) -> bool:
        return bool(self._experts) and not self._studying.left

    def update(self) -> bool:
        if not self._experts and self._job.done():
            self._experts = self._job.result()
            return True
        return self._studying.update()

    def line(self, streak: int) -> str:
        return share_line(self._day, *self._wins(), self._studying.accuracy, streak)

    def draw(self, ui: Canvas, box: Box) -> None:
        top, box = box.cut_top(HEADING_HEIGHT, gap=4)
        listing.heading(ui, top, SHARES, (_("Deal"), _("You"), level_name("expert"), _("Accuracy"), ""), worded=0)
        for at in range(len(self._mine)):
            row, box = box.cut_top(ROW_HEIGHT, gap=2)
            self._draw_deal(ui, row, at)
        if self.ready:
            verdict, accuracy = box.at_most(box.w, 2 * ROW_HEIGHT).rows(2)
            ui.text(comparison_text(*self._wins()), verdict, 25, theme.COBALT, "bold")
            ui.text(_("Accuracy: {accuracy}", accuracy=accuracy_text(self._studying.accuracy)), accuracy, 22, theme.INK)

    def flow(self, column: Column) -> None:
        if self.ready:
            column.text(comparison_text(*self._wins()), 25, theme.COBALT, "bold")
            column.text(_("Accuracy: {accuracy}", accuracy=accuracy_text(self._studying.accuracy)), 22)
        for at, mine in enumerate(self._mine):
            deal = _("Deal {number}", number=at + 1)
            column.text(f"{deal} · {_('Accuracy: {accuracy}', accuracy=self._accuracy(mine))}", 21, face="bold")
            you = widgets.with_state(_("You"), outcome_text(mine.winner))
            column.button(Item((Id.REVIEW, at), you, partial(self._review, mine.record)), about=deal)
            for record in self._experts[at : at + 1]:
                expert = widgets.with_state(level_name("expert"), outcome_text(record.winner))
                column.button(Item((Id.WATCH, at), expert, routes.Review(record, playing=True)), about=deal)
                column.button(Item((Id.AGAIN, at), _("Same cards again"), partial(self._again, record)), about=deal)

    def _draw_deal(self, ui: Canvas, row: Box, at: int) -> None:
        mine = self._mine[at]
        number, you, expert, accuracy, again = (cell.inset(-4, 5) for cell in listing.cells(row, SHARES))
        ui.text(str(at + 1), number, 22, theme.INK, "bold")
        _draw_outcome(ui, (Id.REVIEW, at), you, mine.winner, partial(self._review, mine.record))
        if self._experts:
            record = self._experts[at]
            _draw_outcome(ui, (Id.WATCH, at), expert, record.winner, routes.Review(record, playing=True))
            widgets.button(ui, (Id.AGAIN, at), again, _("Same cards again"), partial(self._again, record), sign="again")
        else:
            ui.text(WAITING, expert, 20, theme.INK)
        ui.text(self._accuracy(mine), accuracy, 21, theme.INK, "bold")

    def _accuracy(self, mine: DailyResult) -> str:
        study = self._app.store.studies.get(mine.record, daily.PERSON)
        return WAITING if self._studying.left and not study else accuracy_text(study.accuracy if study else None)

    def _wins(self) -> tuple[int, int]:
        mine = [result.winner for result in self._mine]
        return mine.count(daily.PERSON), [record.winner for record in self._experts].count(daily.PERSON)

    def _review(self, id: str) -> Route | None:
        record = self._app.store.load_record(id)
        return routes.Review(record) if record else None

    def _again(self, record: Record) -> Route:
        return routes.TryAgain(Match.start(daily.start(self._day, self._person).setup, number=record.number))


def _draw_outcome(ui: Canvas, id: tuple[Id, int], box: Box, winner: int | None, look: Action) -> None:
    widgets.button(ui, id, box, " ", look)
    face = box.cut_bottom(widgets.LIP)[1].inset(8, 0)
    sign, word = face.cut_right(widgets.SIGN)
    ink = theme.FADED_INK if winner is None else theme.LEAF if winner == daily.PERSON else theme.TERRACOTTA
    ui.text(outcome_text(winner), word, 20, ink, "bold")
    ui.sign("right", sign.centre, 15, theme.COBALT)
