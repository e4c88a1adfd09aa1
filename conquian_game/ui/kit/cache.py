"""Surfaces kept between frames, within a budget of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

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


def _bytes(surface: pygame.Surface) -> int:
    return 4 * surface.width * surface.height + 500
