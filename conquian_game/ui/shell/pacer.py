"""When the next frame begins: at the screen's own rate while things move, and otherwise as soon as there is input."""

import time
from collections.abc import Callable

import pygame

from conquian_game.ui.input.pads import Pads
from conquian_game.ui.kit import desktop
from conquian_game.ui.shell.display import Display

ALERT = 1.0  # seconds for which frames keep coming after the last busy one
DOZE = 0.25  # seconds between frames after that
PAD_POLL = 1 / 60  # a controller cannot wake the game, and on Windows a tap between two looks is lost


class Pacer:
    def __init__(self, display: Display, pads: Pads, clock: Callable[[], float]) -> None:
        self._display = display
        self._pads = pads
        self._clock = clock
        self._began = self._busy_at = clock()

    def wait(self, busy: bool) -> None:
        """Sleeps until the next frame is due. `busy` says whether anything happened in the last."""
        now = self._clock()
        if busy:
            self._busy_at = now
        if now - self._busy_at < ALERT:
            # Counting from when the last was due, not from when the sleep ended, keeps to the screen's beat.
            self._began = max(now, self._began + 1 / desktop.refresh_rate(self._display.window))
            time.sleep(self._began - now)
        else:
            self._doze()
            self._began = self._clock()

    def _doze(self) -> None:
        if not self._pads.connected:
            desktop.wait_for_input(DOZE)
            return
        for _ in range(round(DOZE / PAD_POLL)):  # SDL's wait would now look every millisecond
            time.sleep(PAD_POLL)
            if pygame.event.peek():
                return
