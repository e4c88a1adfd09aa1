"""Surfaces kept between frames, within a budget of bytes."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame


class SurfaceCache:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._bytes = 0
        self._in_use: set[Hashable] = set()

    def find(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            self._in_use.add(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self.find(key)
        if surface is None:
            surface = self._surfaces[key] = make()
            self._bytes += _bytes(surface)
            self._in_use.add(key)
        return surface

    def end_frame(self) -> None:
        """Drop the oldest, but never what this frame drew: the next would only make it again."""
        while self._bytes > self._budget and next(iter(self._surfaces)) not in self._in_use:
            self._bytes -= _bytes(self._surfaces.popitem(last=False)[1])
        self._in_use.clear()


def return_freed_surfaces() -> None:
    """Left to itself, glibc keeps the memory of dropped surfaces, in one heap per thread: some ten megabytes."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            from ctypes import CDLL

            mmap_threshold, arena_max = -3, -8
            for option, value in ((mmap_threshold, 256 << 10), (arena_max, 1)):
                CDLL(None).mallopt(option, value)


def _bytes(surface: pygame.Surface) -> int:
    return 4 * surface.width * surface.height + 500
