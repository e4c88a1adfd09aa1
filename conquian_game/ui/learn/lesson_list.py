"""The lessons to choose from, with those finished ticked."""

from functools import partial

from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.learn.course import LESSONS
from conquian_game.ui.learn.lesson import Lesson
from conquian_game.ui.learn.lesson_table import LessonTable, first_game
from conquian_game.ui.screen import Screen
from conquian_game.ui.table.panels import draw_cards
from conquian_game.words.i18n import _


class LessonList(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = "start"

    def draw(self, ui: Canvas) -> None:
        done = self.app.settings.lessons_done
        due = next((lesson for lesson in LESSONS if lesson.id not in done), None)
        if due:
            start = "start", _("Next lesson") if done else _("First lesson"), partial(self._open, due)
        else:
            start = "start", _("Play a first game"), partial(first_game, self.app)
        room = widgets.footer(
            ui, widgets.panel(ui, 980, 670, _("Learn to play")), ("back", _("Back"), self.back), start
        )
        for number, (lesson, row) in enumerate(zip(LESSONS, room.rows(len(LESSONS), 6), strict=True), 1):
            id = "lesson", lesson.id
            edge = theme.COBALT if lesson is due else "#bfa97c"
            ui.plate(row, "#ffffff" if ui.hover == id else "#fffaec", edge, line=2.5 if lesson is due else 1)
            ui.add(Control(id, row, partial(self._open, lesson)))
            mark, row = row.cut_left(64)
            ui.plate(Box.around(mark.centre, 36, 36), theme.LEAF if lesson.id in done else theme.SAND, radius=18)
            if lesson.id in done:
                ui.sign("tick", mark.centre, 22, "#ffffff")
            else:
                ui.text(str(number), mark, 20, theme.INK, "bold")
            emblem, row = row.cut_right(110)
            draw_cards(ui, emblem.inset(5), [lesson.emblem.split()], ui.faces("spanish"))
            title, summary = row.cut_left(240, 10)
            ui.text(_(lesson.title), title, 25, theme.COBALT, "display", "left")
            ui.text(_(lesson.summary), summary, 19, theme.INK, align="left")

    def _open(self, lesson: Lesson) -> None:
        self.app.push(LessonTable(self.app, lesson))
