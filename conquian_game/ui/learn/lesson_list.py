"""The lessons to choose from, with those finished ticked."""

from enum import StrEnum, auto

from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import Lesson
from conquian_game.ui import routes
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.routes import Go, Item, Page
from conquian_game.ui.screens.personal import Personal
from conquian_game.words.i18n import _

SIZE = (980, 670)
NUMBER_WIDTH = 64
DISC = 36
TITLE_WIDTH = 240
EMBLEM_WIDTH = 110


class Id(StrEnum):
    LESSON = auto()
    BACK = auto()
    START = auto()


class LessonList(Personal):
    focus = Id.START

    def draw(self, ui: Canvas) -> None:
        done = self.profile.lessons
        due = next((lesson for lesson in LESSONS if lesson.id not in done), None)
        if due:
            start = Item(Id.START, _("Next lesson") if done else _("First lesson"), routes.Lesson(due.id))
        else:
            start = Item(Id.START, _("Play a first game"), Page.FIRST_GAME)
        room = widgets.panel(ui, *SIZE, _("Learn to play"))
        room = widgets.footer(ui, room, Item(Id.BACK, _("Back"), Go.BACK), start)
        for number, (lesson, row) in enumerate(zip(LESSONS, room.rows(len(LESSONS), gap=6), strict=True), 1):
            _draw_lesson(ui, row, lesson, number, due=lesson is due, done=lesson.id in done)


def _draw_lesson(ui: Canvas, row: Box, lesson: Lesson, number: int, due: bool, done: bool) -> None:
    id = Id.LESSON, lesson.id
    fill = theme.WHITE if ui.hover == id else theme.IVORY
    ui.plate(row, fill, theme.COBALT if due else theme.EDGE, line=2.5 if due else 1)
    ui.add(Control(id, row, routes.Lesson(lesson.id)))
    mark, row = row.cut_left(NUMBER_WIDTH)
    ui.plate(Box.around(mark.centre, DISC, DISC), theme.LEAF if done else theme.SAND, radius=DISC / 2)
    if done:
        ui.sign("tick", mark.centre, 22, theme.WHITE)
    else:
        ui.text(str(number), mark, 20, theme.INK, "bold")
    emblem, row = row.cut_right(EMBLEM_WIDTH)
    card_rows.draw_groups(ui, emblem.inset(5), [lesson.emblem.split()], ui.settings.faces_for("spanish"))
    title, summary = row.cut_left(TITLE_WIDTH, gap=10)
    ui.text(_(lesson.title), title, 25, theme.COBALT, "display", "left")
    ui.text(_(lesson.summary), summary, 19, theme.INK, align="left")
