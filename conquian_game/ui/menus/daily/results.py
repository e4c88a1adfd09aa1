"""A finished day: its medal, how the person and Expert did with the same cards in each deal, and how accurately."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from conquian_game.match.match import Match, Seat
from conquian_game.match.records import Record
from conquian_game.progress import daily
from conquian_game.progress.facts import DailyResult
from conquian_game.store.studying import Studying
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.layout import Button, Column, Group, Heading, Node, Row, Spoken, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.daily.medals import medal_picture
from conquian_game.ui.routes import Action, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import comparison_text, medal_name, outcome_text, share_line
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _, pgettext
from conquian_game.words.review import accuracy_text

COLUMNS = (46, 104, 104, 94, 44)  # their least widths
MEDAL = 116
WAITING = "…"


class Results:
    def __init__(self, app: Host, day: date, person: Seat, mine: tuple[DailyResult, ...]) -> None:
        self.subject = day, person, mine
        self.reviewed = False  # the costliest deal has been opened
        self._app = app
        self._day = day
        self._person = person
        self._mine = mine
        self._job = app.thinker.submit(daily.played_by_expert, day, Seat(pgettext("player's name", "Expert")))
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

    @property
    def experts_wins(self) -> int | None:
        return daily.wins(record.winner for record in self._experts) if self._experts else None

    @property
    def costliest(self) -> str | None:
        """Returns the record of the deal in which the person's choices lost most, of those with a real mistake."""
        losses = {}
        for result in self._mine:
            study = self._app.store.studies.get(result.record, daily.PERSON)
            if study and study.mistakes:
                losses[result.record] = study.choices * (100 - (study.accuracy or 0))
        return max(losses, key=losses.__getitem__, default=None)

    def review(self, id: str) -> Route | None:
        self.reviewed = self.reviewed or id == self.costliest
        record = self._app.store.load_record(id)
        return routes.Review(record) if record else None

    def line(self, streak: int) -> str:
        return share_line(self._day, *self._wins(), self._studying.accuracy, streak)

    def node(self) -> Node:
        labels = _("Deal"), _("You"), level_name("expert"), _("Accuracy"), " "
        heading = _row([Text(label, 16, theme.WHITE, "bold", "centre") for label in labels])
        table = [Spoken(Group(heading, theme.COBALT, theme.CLEAR, (0, 8))), *map(self._deal, range(len(self._mine)))]
        return Column([Column([self._verdict()], centred=True, height=MEDAL, grow=1), *table], 6)

    def _verdict(self) -> Node | None:
        if not self._experts:
            return None
        medal = daily.medal_for(*self._wins())
        accuracy = _("Accuracy: {accuracy}", accuracy=accuracy_text(self._studying.accuracy) if self.ready else WAITING)
        lines = [Heading(medal_name(medal), 28), Text(comparison_text(*self._wins()), 20, face="bold"), Text(accuracy)]
        return Row([medal_picture(medal, MEDAL), Column(lines, 0, centred=True, width=240, stretch=1)], 14)

    def _deal(self, at: int) -> Node:
        mine, deal = self._mine[at], _("Deal {number}", number=at + 1)
        expert: Node = Spoken(Text(WAITING, 20, align="centre"))
        again = Node()
        for record in self._experts[at : at + 1]:
            watch = routes.Review(record, playing=True)
            expert = _outcome(("watch", at), deal, level_name("expert"), record.winner, watch)
            again = Button(("again", at), _("Same cards again"), partial(self._again, record), sign="again", about=deal)
        accuracy = self._accuracy(mine)
        told = f"{deal} · {_('Accuracy: {accuracy}', accuracy=accuracy)}" if accuracy != WAITING else ""
        number = Spoken(Text(str(at + 1), 22, face="bold", align="centre"), told)
        you = _outcome(("review", at), deal, _("You"), mine.winner, partial(self.review, mine.record))
        return _row([number, you, expert, Spoken(Text(accuracy, 21, face="bold", align="centre")), again])

    def _accuracy(self, mine: DailyResult) -> str:
        study = self._app.store.studies.get(mine.record, daily.PERSON)
        return WAITING if self._studying.left and not study else accuracy_text(study.accuracy if study else None)

    def _wins(self) -> tuple[int, int]:
        return daily.wins(result.winner for result in self._mine), self.experts_wins or 0

    def _again(self, record: Record) -> Route:
        return routes.TryAgain(Match.start(daily.start(self._day, self._person).setup, number=record.number))


def _row(cells: Sequence[Node]) -> Node:
    for cell, width in zip(cells, COLUMNS, strict=True):
        cell.width = cell.stretch = width
    return Row(cells, 4)


def _outcome(id: ControlId, deal: str, who: str, winner: int | None, look: Action) -> Node:
    ink = theme.FADED_INK if winner is None else theme.LEAF if winner == daily.PERSON else theme.TERRACOTTA
    words = Text(outcome_text(winner), 20, ink, "bold", "centre")
    return Button(id, with_state(who, outcome_text(winner)), look, content=words, about=deal)
