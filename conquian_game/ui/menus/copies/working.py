"""A bar that fills while a copy is saved, checked or loaded, a little in each frame."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from conquian_game.store.copies.layout import Work
from conquian_game.store.problems import BadFile
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Picture, Sheet
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.kit.widgets import paint_progress
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.routes import Go, Instead, Notice, Route
from conquian_game.ui.screen import Host
from conquian_game.words.files import problem_text
from conquian_game.words.i18n import _

BAR_HEIGHT = 26
SECONDS_A_FRAME = 0.08


class Working(Menu):
    overlay = True
    busy = True

    def __init__(self, app: Host, title: str, work: Work[Any], then: Callable[[Any], Route], failure: str) -> None:
        """Starts the work. `then` is given its result, and `failure` heads the notice if it fails."""
        super().__init__(app)
        self._title = title
        self._work = work
        self._then = then
        self._failure = failure
        self._done = 0.0

    def update(self, seconds: float) -> bool:
        until = time.perf_counter() + SECONDS_A_FRAME
        try:
            while time.perf_counter() < until:
                self._done = next(self._work)
        except StopIteration as finished:
            self.onward = Instead(self._then(finished.value))
        except BadFile as bad:
            self.onward = Instead(Notice(self._failure, problem_text(bad.problem)))
        return True

    def sheet(self, ui: Canvas) -> Sheet:
        bar = Column([Picture(partial(paint_progress, self._done), height=BAR_HEIGHT)], centred=True, height=60)
        return Sheet(self._title, bar, [Button("stop", _("Cancel"), self.back)], widest=DIALOG)

    def back(self) -> Route:
        return Go.BACK

    def leave(self) -> None:
        self._work.close()
