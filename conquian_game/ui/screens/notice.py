"""A message to be read, or a step to be confirmed."""

from enum import StrEnum, auto

from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.routes import Confirm, Go, Instead, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _

WIDTH = 740
FRAME_HEIGHT = 200  # the panel's heading, buttons and margins
MOST_TEXT = Box(0, 0, WIDTH - 2 * widgets.PANEL_MARGIN, 440)


class Id(StrEnum):
    CLOSE = auto()
    CONFIRM = auto()


class Notice(Screen):
    overlay = True
    focus = Id.CLOSE

    def __init__(self, app: Host, heading: str, text: str, confirm: Confirm | None) -> None:
        super().__init__(app)
        self.heading = heading
        self.text = text
        self._confirm = confirm

    def draw(self, ui: Canvas) -> None:
        height = ui.measure(self.text, MOST_TEXT, 20)[1]
        room = widgets.panel(ui, WIDTH, FRAME_HEIGHT + height, self.heading)
        ui.text(self.text, widgets.footer(ui, room, *self._buttons()), 20, theme.INK)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, self.heading, *self._buttons(), height=FRAME_HEIGHT + MOST_TEXT.h / 2) as column:
            column.text(self.text, 20)

    def _buttons(self) -> list[Item]:
        confirm = self._confirm
        if confirm is None:
            return [Item(Id.CLOSE, _("OK"), Go.BACK)]
        go_on = Item(Id.CONFIRM, confirm.label, Instead(confirm.action))
        if confirm.rather:
            return [go_on, Item(Id.CLOSE, confirm.rather, Go.BACK)]
        return [Item(Id.CLOSE, _("Cancel"), Go.BACK), go_on]
