"""The lessons to choose from, with those finished ticked."""

from enum import StrEnum, auto

from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import Lesson
from conquian_game.ui import routes
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Go, Item, Page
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
        room = widgets.footer(ui, widgets.panel(ui, *SIZE, _("Learn to play")), *self._ways_out())
        for number, (lesson, row) in enumerate(zip(LESSONS, room.rows(len(LESSONS), gap=6), strict=True), 1):
            _draw_lesson(ui, row, lesson, number, due=lesson is self._due(), done=lesson.id in self.profile.lessons)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Learn to play"), *self._ways_out()) as column:
            for number, lesson in enumerate(LESSONS, 1):
                item = Item((Id.LESSON, lesson.id), f"{number}. {_(lesson.title)}", routes.TakeLesson(lesson.id))
                option(
                    column,
                    item,
                    [_(lesson.summary), _("Lesson complete.") if lesson.id in self.profile.lessons else ""],
                )

    def _due(self) -> Lesson | None:
        return next((lesson for lesson in LESSONS if lesson.id not in self.profile.lessons), None)

    def _ways_out(self) -> tuple[Item, Item]:
        back = Item(Id.BACK, _("Back"), Go.BACK)
        if due := self._due():
            label = _("Next lesson") if self.profile.lessons else _("First lesson")
            return back, Item(Id.START, label, routes.TakeLesson(due.id))
        return back, Item(Id.START, _("Play a first game"), Page.FIRST_GAME)


def _draw_lesson(ui: Canvas, row: Box, lesson: Lesson, number: int, due: bool, done: bool) -> None:
    id = Id.LESSON, lesson.id
    fill = theme.WHITE if ui.hover == id else theme.IVORY
    ui.plate(row, fill, theme.COBALT if due else theme.EDGE, line=2.5 if due else 1)
    ui.add(Control(id, row, routes.TakeLesson(lesson.id)))
    mark, row = row.cut_left(NUMBER_WIDTH)
    ui.plate(Box.around(mark.centre, DISC, DISC), theme.LEAF if done else theme.SAND, radius=DISC / 2)
    if done:
        ui.sign("tick", mark.centre, 22, theme.WHITE)
    else:
        ui.text(str(number), mark, 20, theme.INK, "bold")
    emblem, row = row.cut_right(EMBLEM_WIDTH)
    card_rows.draw_groups(ui, emblem.inset(5), [lesson.emblem.split()], ui.settings.faces_for("spanish"), plain=True)
    title, summary = row.cut_left(TITLE_WIDTH, gap=10)
    ui.text(_(lesson.title), title, 25, theme.COBALT, "display", "left")
    ui.text(_(lesson.summary), summary, 19, theme.INK, align="left")
