"""Surfaces kept between frames, within a budget of bytes."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Container, Hashable
from contextlib import suppress
from weakref import WeakValueDictionary

import pygame


class SurfaceCache:
    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._dropped: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._used: set[Hashable] = set()  # since the last trim
        self._bytes = 0

    def find(self, key: Hashable) -> pygame.Surface | None:
        """Returns the surface if it is cached, or has been dropped but is still held by a screen under the top one."""
        self._used.add(key)
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        elif (surface := self._dropped.pop(key, None)) is not None:
            self._keep(key, surface)
        return surface

    def get(self, key: Hashable, make: Callable[[], pygame.Surface]) -> pygame.Surface:
        surface = self.find(key)
        if surface is None:
            surface = make()
            self._keep(key, surface)
        return surface

    def trim(self, shown: Container[object]) -> None:
        """Drops the oldest surfaces to meet the budget, but none that is shown or was just used, and so is needed."""
        for _ in range(len(self._surfaces)):
            if self._bytes <= self._budget:
                break
            key, surface = self._surfaces.popitem(last=False)
            if surface in shown or key in self._used:
                self._surfaces[key] = surface
            else:
                self._bytes -= _bytes(surface)
                self._dropped[key] = surface
        self._used.clear()

    def _keep(self, key: Hashable, surface: pygame.Surface) -> None:
        self._surfaces[key] = surface
        self._bytes += _bytes(surface)


def return_freed_surfaces(pixels: tuple[int, int]) -> None:
    """Tells glibc to give back the memory of large surfaces. It otherwise keeps some 10 MB, in a heap per thread.

    It keeps what the pictures of moving cards need in a window of this size, since fresh memory is slow to touch.
    """
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            from ctypes import CDLL

            trim_threshold, mmap_threshold, arena_max = -1, -3, -8
            area = pixels[0] * pixels[1]
            for option, value in ((mmap_threshold, area // 2), (trim_threshold, area), (arena_max, 1)):
                CDLL(None).mallopt(option, value)


def _bytes(surface: pygame.Surface) -> int:
    return 4 * surface.width * surface.height + 500
