"""A bar that fills while a copy is saved, checked or loaded, a little in each frame."""

import time
from collections.abc import Callable
from enum import StrEnum, auto
from typing import Any

from conquian_game.store.copies.layout import Work
from conquian_game.store.problems import BadFile
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.routes import Go, Instead, Item, Notice, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.files import problem_text
from conquian_game.words.i18n import _

HEIGHT = 210
BAR_HEIGHT = 26
SECONDS_A_FRAME = 0.08


class Id(StrEnum):
    STOP = auto()


class Working(Screen):
    overlay = True
    busy = True

    def __init__(self, app: Host, title: str, work: Work[Any], then: Callable[[Any], Route], failure: str) -> None:
        """`then` is given the work's result. `failure` heads the notice if there is none."""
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

    def draw(self, ui: Canvas) -> None:
        with page(ui, self._title, Item(Id.STOP, _("Cancel"), self.back), height=HEIGHT) as column:
            bar = column.row(2 * BAR_HEIGHT).inset(0, BAR_HEIGHT / 2)
            ui.plate(bar, theme.SAND, theme.EDGE, radius=BAR_HEIGHT / 2, line=1)
            ui.plate(bar._replace(w=max(BAR_HEIGHT, round(bar.w * self._done))), theme.LEAF, radius=BAR_HEIGHT / 2)

    def back(self) -> Route:
        return Go.BACK

    def leave(self) -> None:
        self._work.close()
