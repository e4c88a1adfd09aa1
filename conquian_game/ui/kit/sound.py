"""Sound, if there is anything to play it on."""

import itertools
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

import pygame

from conquian_game.paths import ASSETS


class Sound(StrEnum):
    """Each has one or more files in assets/sounds, which take turns."""

    SHUFFLE = auto()
    DEAL = auto()
    FLIP = auto()
    LAY = auto()
    DISCARD = auto()
    FORCE = auto()
    REFUSED = auto()
    TURN = auto()
    WIN = auto()
    LOSS = auto()
    TABLAS = auto()
    CHIPS = auto()


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card, ALSA prints a page of errors of its own."""
    if sys.platform != "linux":
        yield
        return
    with open(os.devnull, "w") as nowhere, os.fdopen(os.dup(2), "w") as stderr:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(stderr.fileno(), 2)


class Speaker:
    def __init__(self) -> None:
        self._working: bool | None = None
        self._variations: dict[Sound, Iterator[pygame.mixer.Sound]] = {}

    def play(self, name: Sound, volume: float) -> None:
        if not volume or not self._open():
            return
        if name not in self._variations:
            paths = sorted((ASSETS / "sounds").glob(f"{name}-*.wav"))
            self._variations[name] = itertools.cycle([pygame.mixer.Sound(path) for path in paths])
        sound = next(self._variations[name])
        sound.set_volume(volume**2)  # the ear hears loudness on a curve
        sound.play()

    def _open(self) -> bool:
        """The device is opened at the first sound, so that it costs the launch nothing."""
        if self._working is None:
            try:
                with _hushed():
                    pygame.mixer.init(44100, channels=1, buffer=2048)  # a smaller one wakes an idle game too often
                pygame.mixer.set_num_channels(16)
                self._working = True
            except (pygame.error, NotImplementedError, OSError):
                self._working = False
        return self._working
