"""A message to be read, a step to be confirmed, or a question."""

import math
from functools import partial

from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Sheet, Text
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.routes import Action, Go, Instead, Route
from conquian_game.ui.screen import Host
from conquian_game.words.devices import Device
from conquian_game.words.i18n import _

TIME_TO_READ = 3.0  # seconds
SAME_SPOT = 20


class NoticeMenu(Menu):
    overlay = True

    def __init__(self, app: Host, asked: routes.Notice | routes.Question) -> None:
        super().__init__(app)
        self.heading = asked.heading
        self.text = asked.text
        self._asked = asked
        self._opened_at = app.pointer
        self._age = 0.0
        self._first_focus = ("answer", len(asked.answers) - 1) if isinstance(asked, routes.Question) else "close"
        self.focus = self._first_focus

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def sheet(self, ui: Canvas) -> Sheet:
        return Sheet(self.heading, Text(self.text, 20, align="centre", height=70), self._buttons(), widest=740)

    def _buttons(self) -> list[Button]:
        if isinstance(self._asked, routes.Question):
            answers = enumerate(self._asked.answers)
            return [Button(("answer", at), label, partial(self._answer, act)) for at, (label, act) in answers]
        confirm = self._asked.confirm
        if confirm is None:
            return [Button("close", _("OK"), Go.BACK)]
        go_on = Button("confirm", confirm.label, partial(self._answer, confirm.action))
        return [go_on, Button("close", confirm.rather or _("Cancel"), Go.BACK)]

    def _answer(self, action: Action) -> Route | None:
        # A button may open just under the mouse, and a second click on what was there before is no answer.
        unmoved = self.app.device is Device.MOUSE and math.dist(self.app.pointer, self._opened_at) < SAME_SPOT
        if unmoved and self._age < TIME_TO_READ and len(self._buttons()) > 1:
            self.focus = self._first_focus
            return None
        return Instead(action)
