"""A message to be read, or a step to be confirmed."""

from conquian_game.ui.app import App
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action
from conquian_game.ui.screen import Screen
from conquian_game.words.i18n import _


class Notice(Screen):
    overlay = True

    def __init__(self, app: App, heading: str, text: str, confirm: tuple[str, Action] | None) -> None:
        super().__init__(app)
        self.heading, self.text, self._confirm = heading, text, confirm
        self.focus = "close"

    def draw(self, ui: Canvas) -> None:
        height = ui.measure(self.text, ui.box._replace(w=680, h=440), 20)[1]
        room = widgets.panel(ui, 740, 200 + height, self.heading)
        if self._confirm:
            room = widgets.footer(
                ui, room, ("close", _("Cancel"), self.back), ("confirm", self._confirm[0], self._go_ahead)
            )
        else:
            room = widgets.footer(ui, room, ("close", _("OK"), self.back))
        ui.text(self.text, room, 20, theme.INK)

    def _go_ahead(self) -> None:
        self.back()
        if self._confirm:
            self._confirm[1]()
