"""Surfaces kept between frames, within a budget of bytes."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Container, Hashable
from contextlib import suppress

import pygame


class SurfaceCache:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._bytes = 0

    def find(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self.find(key)
        if surface is None:
            surface = self._surfaces[key] = make()
            self._bytes += _bytes(surface)
        return surface

    def trim(self, shown: Container[object]) -> None:
        """Drops the oldest surfaces to meet the budget, but none in `shown`: the next frame would make it again."""
        for _ in range(len(self._surfaces)):
            if self._bytes <= self._budget:
                break
            key, surface = self._surfaces.popitem(last=False)
            if surface in shown:
                self._surfaces[key] = surface
            else:
                self._bytes -= _bytes(surface)


def return_freed_surfaces() -> None:
    """Tells glibc to give back the memory of dropped surfaces. It otherwise keeps some 10 MB, in a heap per thread."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            from ctypes import CDLL

            mmap_threshold = -3
            arena_max = -8
            for option, value in ((mmap_threshold, 256 << 10), (arena_max, 1)):
                CDLL(None).mallopt(option, value)


def _bytes(surface: pygame.Surface) -> int:
    return 4 * surface.width * surface.height + 500
