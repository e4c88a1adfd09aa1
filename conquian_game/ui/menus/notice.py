"""A message to be read, a step to be confirmed, or a question."""

import math
from enum import StrEnum, auto
from functools import partial

from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Action, Go, Instead, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.devices import Device
from conquian_game.words.i18n import _

WIDTH = 740
TIME_TO_READ = 3.0  # seconds
SAME_SPOT = 20
FRAME_HEIGHT = 200  # the panel's heading, buttons and margins
MOST_TEXT = Box(0, 0, WIDTH - 2 * widgets.PANEL_MARGIN, 440)


class Id(StrEnum):
    CLOSE = auto()
    CONFIRM = auto()
    ANSWER = auto()


class Notice(Screen):
    overlay = True

    def __init__(self, app: Host, asked: routes.Notice | routes.Question) -> None:
        super().__init__(app)
        self.heading = asked.heading
        self.text = asked.text
        self._asked = asked
        self._opened_at = app.pointer
        self._age = 0.0
        self._first_focus = (Id.ANSWER, len(asked.answers) - 1) if isinstance(asked, routes.Question) else Id.CLOSE
        self.focus = self._first_focus

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def draw(self, ui: Canvas) -> None:
        height = ui.measure(self.text, MOST_TEXT, 20)[1]
        room = widgets.panel(ui, WIDTH, FRAME_HEIGHT + height, self.heading)
        ui.text(self.text, widgets.footer(ui, room, *self._buttons()), 20, theme.INK)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, self.heading, *self._buttons(), height=FRAME_HEIGHT + MOST_TEXT.h / 2) as column:
            column.text(self.text, 20)

    def _buttons(self) -> list[Item]:
        if isinstance(self._asked, routes.Question):
            return [
                Item((Id.ANSWER, at), label, partial(self._answer, act))
                for at, (label, act) in enumerate(self._asked.answers)
            ]
        confirm = self._asked.confirm
        if confirm is None:
            return [Item(Id.CLOSE, _("OK"), Go.BACK)]
        go_on = Item(Id.CONFIRM, confirm.label, partial(self._answer, confirm.action))
        if confirm.rather:
            return [go_on, Item(Id.CLOSE, confirm.rather, Go.BACK)]
        return [Item(Id.CLOSE, _("Cancel"), Go.BACK), go_on]

    def _answer(self, action: Action) -> Route | None:
        """A button may open just under the mouse, and a second click on what was there before is no answer."""
        unmoved = self.app.device is Device.MOUSE and math.dist(self.app.pointer, self._opened_at) < SAME_SPOT
        if unmoved and self._age < TIME_TO_READ and len(self._buttons()) > 1:
            self.focus = self._first_focus
            return None
        return Instead(action)
