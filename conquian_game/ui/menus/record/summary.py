"""One person's play at a glance: totals, accuracy, the commonest mistake, and the score against each character."""

from collections import Counter
from contextlib import nullcontext
from enum import StrEnum, auto

from conquian_game.bots import CHARACTERS
from conquian_game.bots.mistakes import Mistake
from conquian_game.match.cast import Mood, character_called
from conquian_game.progress.person import Person
from conquian_game.progress.puzzles import Kind
from conquian_game.store.studying import Studying
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.record.graph import draw_graph, running_mean
from conquian_game.ui.routes import Item
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.mistakes import mistake_text
from conquian_game.words.review import accuracy_text

MOST_STUDIED = 500  # the latest deals
LATELY = 50  # deals, for the commonest mistake
RIVALS_HEIGHT = 158
TOTALS_WIDTH = 270
MISTAKE_WIDTH = 280
HEADING_HEIGHT = 30
LINE_HEIGHT = 24
GRAPH_HEIGHT = 170  # in a column
GAP = 12
PUZZLES_FOR = {
    Mistake.MISSED_A_WIN: Kind.GO_OUT,
    Mistake.WRONG_CARD: Kind.BEST_WAIT,
    Mistake.PASSED: Kind.BEST_WAIT,
    Mistake.TOOK: Kind.ENDGAME,
    Mistake.FORCING: Kind.ENDGAME,
}


class Id(StrEnum):
    PRACTISE = auto()


class Summary:
    def __init__(self, app: Host, person: Person) -> None:
        self._overview = app.store.overview(person)
        self.studying = Studying(app.store, app.thinker, self._overview.unaided[-MOST_STUDIED:])

    def draw(self, ui: Canvas, box: Box) -> None:
        rivals, box = box.cut_bottom(RIVALS_HEIGHT, gap=6)
        totals, box = box.cut_left(TOTALS_WIDTH, GAP)
        mistake, accuracy = box.cut_right(MISTAKE_WIDTH, GAP)
        self._draw_totals(ui, totals)
        self._draw_accuracy(ui, accuracy)
        self._draw_mistake(ui, mistake)
        heading, rivals = rivals.cut_top(HEADING_HEIGHT)
        ui.text(_("Deals won: you, and each of them"), heading, 18, theme.INK, "bold")
        for character, cell in zip(CHARACTERS, rivals.columns(len(CHARACTERS), gap=8), strict=True):
            self._draw_rival(ui, cell, character)

    def flow(self, column: Column) -> None:
        for label, count, ink in self._totals():
            column.text(widgets.with_state(label, str(count)), 22, ink, "bold")
        accuracies = self._accuracies()
        with column.ui.told("") if self.studying.left else nullcontext():  # not each figure on the way
            column.heading(_accuracy_heading(accuracies))
            self._flow_mistake(column)
        if accuracies:
            with column.ui.told(""):
                draw_graph(column.ui, column.row(GRAPH_HEIGHT), accuracies)
        column.heading(_("Deals won: you, and each of them"))
        for character in filter(self._overview.beaten.__contains__, CHARACTERS):
            score = f"{self._overview.beaten[character]} – {self._overview.beaten_by[character]}"
            column.text(widgets.with_state(character_called(character).name, score))

    def _flow_mistake(self, column: Column) -> None:
        column.heading(_("Your commonest mistake"))
        if commonest := self._commonest():
            kind, how_often = commonest
            column.text(mistake_text(kind), 21, face="bold")
            column.text(how_often, 17, theme.FADED_INK)
            column.button(Item(Id.PRACTISE, _("Puzzles for it"), routes.Puzzles(PUZZLES_FOR[kind])), Style.COBALT)
        else:
            column.text(_("None has been found."), 19, theme.FADED_INK)

    def _totals(self) -> list[tuple[str, int, str]]:
        overview = self._overview
        return [
            (_("Won"), overview.won, theme.LEAF),
            (_("Lost"), overview.lost, theme.TERRACOTTA),
            (_("Tablas"), overview.drawn, theme.FADED_INK),
            (_("Best streak"), overview.best_streak, theme.COBALT),
        ]

    def _accuracies(self) -> tuple[float, ...]:
        return tuple(study.accuracy for study in self.studying.found if study.accuracy is not None)

    def _commonest(self) -> tuple[Mistake, str] | None:
        """With how often it was made, in words."""
        latest = self.studying.found[-LATELY:]
        deals = ngettext("{count} deal", "{count} deals", len(latest))
        for kind, times in Counter(kind for study in latest for kind in study.mistakes).most_common(1):
            return Mistake(kind), ngettext("Once in {deals}", "{count} times in {deals}", times, deals=deals)
        return None

    def _draw_totals(self, ui: Canvas, box: Box) -> None:
        cells = (cell for row in box.rows(2, gap=8) for cell in row.columns(2, gap=8))
        for (label, count, ink), cell in zip(self._totals(), cells, strict=True):
            ui.plate(cell, theme.IVORY, theme.EDGE, radius=12, line=1)
            words, figure = cell.inset(6).cut_bottom(cell.h / 3)
            ui.text(str(count), figure, 46, ink, "bold")
            ui.text(label, words, 18, theme.INK)

    def _draw_accuracy(self, ui: Canvas, box: Box) -> None:
        accuracies = self._accuracies()
        heading, room = _sheet(ui, box)
        ui.text(_accuracy_heading(accuracies), heading, 22, theme.COBALT, "display", "left")
        if left := self.studying.left:
            ui.text(ngettext("{count} to go", "{count} to go", left), heading, 16, theme.FADED_INK, align="right")
        if accuracies:
            draw_graph(ui, room, accuracies)
        elif not left:
            text = _("How well you choose, where Expert gets 100%. Finish a deal without help, and the graph begins.")
            ui.text(text, room.inset(30, 0), 19, theme.FADED_INK)

    def _draw_mistake(self, ui: Canvas, box: Box) -> None:
        commonest = self._commonest()
        heading, room = _sheet(ui, box)
        ui.text(_("Your commonest mistake"), heading, 22, theme.COBALT, "display")
        if commonest is None:
            ui.text(_("None has been found."), room, 19, theme.FADED_INK)
            return
        kind, how_often = commonest
        button, room = room.cut_bottom(widgets.BUTTON_HEIGHT, gap=6)
        count, words = room.cut_bottom(2 * LINE_HEIGHT)
        ui.text(mistake_text(kind), words, 21, theme.INK, "bold")
        ui.text(how_often, count, 17, theme.FADED_INK)
        widgets.button(ui, Id.PRACTISE, button, _("Puzzles for it"), routes.Puzzles(PUZZLES_FOR[kind]), Style.COBALT)

    def _draw_rival(self, ui: Canvas, box: Box, character: str) -> None:
        won, lost = self._overview.beaten[character], self._overview.beaten_by[character]
        met = character in self._overview.beaten
        score, box = box.cut_bottom(LINE_HEIGHT)
        name, face = box.cut_bottom(LINE_HEIGHT)
        faces.draw_tile(ui, character, face, Mood.SAD if won > lost else Mood.SLY if lost > won else Mood.CALM)
        ui.text(character_called(character).name, name, 18, theme.COBALT, "display")
        if met:
            ui.text(f"{won} – {lost}", score, 19, theme.LEAF if won > lost else theme.INK, "bold")
        else:
            ui.plate(face, theme.translucent(theme.PAPER, 0.6), radius=faces.TILE_RADIUS)


def _accuracy_heading(accuracies: tuple[float, ...]) -> str:
    lately = accuracy_text(running_mean(accuracies)[-1] if accuracies else None)
    return _("Average accuracy lately: {accuracy}", accuracy=lately)


def _sheet(ui: Canvas, box: Box) -> tuple[Box, Box]:
    """Returns the places for its heading and for the rest."""
    ui.plate(box, theme.IVORY, theme.EDGE, radius=12, line=1)
    return box.inset(12, 8).cut_top(HEADING_HEIGHT, gap=6)
