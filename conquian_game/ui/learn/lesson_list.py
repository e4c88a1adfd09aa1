"""The lessons to choose from."""

from conquian_game.ui.i18n import _
from conquian_game.ui.kit import widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.screen import Screen


class LessonList(Screen):
    def draw(self, ui: Canvas) -> None:
        widgets.footer(ui, widgets.panel(ui, 900, 660, _("Learn to play")), ("done", _("Done"), self.back))
