"""The lessons to choose from, with those finished ticked."""

from conquian_game.table.lessons.course import LESSONS
from conquian_game.table.lessons.lesson import Lesson
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Column, Heading, Node, Picture, Pressable, Row, Sheet, Text
from conquian_game.ui.kit.layout.node import ONLY_ALONE
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Page
from conquian_game.words.i18n import _

DISC = 36


class LessonList(Personal):
    focus = "start"

    def sheet(self, ui: Canvas) -> Sheet:
        due = next((lesson for lesson in LESSONS if lesson.id not in self.profile.lessons), None)
        start = Button("start", _("Play a match"), Page.FIRST_GAME)
        if due:
            start = Button(
                "start", _("Next lesson") if self.profile.lessons else _("First lesson"), routes.TakeLesson(due.id)
            )
        rows = [self._row(ui, number, lesson, lesson is due) for number, lesson in enumerate(LESSONS, 1)]
        return Sheet(_("Learn to play"), Column(rows, 6), [back_button(), start], widest=980)

    def _row(self, ui: Canvas, number: int, lesson: Lesson, due: bool) -> Node:
        done = lesson.id in self.profile.lessons

        def paint_mark(ui: Canvas, box: Box) -> None:
            ui.plate(box.at_most(DISC, DISC), theme.LEAF if done else theme.SAND, radius=DISC / 2)
            if done:
                ui.sign("tick", box.centre, 22, theme.WHITE)
            else:
                ui.text(str(number), box, 20, theme.INK, "bold")

        title, summary = _(lesson.title), _(lesson.summary)
        words = Row(
            [Heading(title, 25, width=250, stretch=ONLY_ALONE), Text(summary, width=380)], 0, width=150, tallest=0
        )
        cards = pictures.cards([lesson.emblem.split()], ui.settings.faces_for("spanish"), True, width=100, stretch=0.1)
        return Pressable(
            Row([Picture(paint_mark, width=44, height=44, stretch=0), words, cards]),
            edge=theme.COBALT if due else theme.EDGE,
            line=2.5 if due else 1,
            padding=(8, 4),
            id=("lesson", lesson.id),
            action=routes.TakeLesson(lesson.id),
            label="\n".join([f"{number}. {title}", summary, _("Lesson complete.") if done else ""]).strip(),
            grow=1,
        )
