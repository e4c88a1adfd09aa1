"""The window. It repaints only what changed since the last frame, and stretches the picture while being resized."""

from collections import Counter
from operator import itemgetter

import pygame

from conquian_game.ui.kit import desktop
from conquian_game.ui.kit.assets import ornament
from conquian_game.ui.kit.canvas import Canvas, Layer
from conquian_game.ui.kit.geometry import Point
from conquian_game.ui.shell.placement import Placement
from conquian_game.ui.shell.window import make_window

SETTLE = 0.15  # seconds without a resize before the picture is redrawn sharply


class Display:
    def __init__(self, last: Placement, threaded: bool = True) -> None:
        self.window, self.whereabouts = make_window(last)
        pygame.font.init()
        self.window.set_icon(ornament("icon", (128, 128)))
        self._threaded = threaded
        self.canvas = Canvas(self.window.get_surface().size, threaded)
        self._shown: list[Layer] = []
        self._size = self.canvas.pixels
        self._resized_at = 0.0
        self._stretched: pygame.Surface | None = None
        self._fullscreen = False

    def point(self, position: Point) -> Point:
        """Converts a pointer position to points. On a HiDPI monitor the window's own units are not pixels."""
        width, height = self.window.size
        box = self.canvas.box
        return position[0] * box.w / width, position[1] * box.h / height

    def set_fullscreen(self, on: bool) -> None:
        if on and not self._fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self._fullscreen and not on:
            self.window.set_windowed()
        self._fullscreen = on

    def invalidate(self) -> None:
        self._shown = []

    def follow_size(self, now: float) -> bool:
        """Keeps up with the window's size. Returns whether there is anything to redraw for it."""
        self.whereabouts.follow(now)
        size = self.window.get_surface().size
        if size != self._size:
            self._size = size
            self._resized_at = now
            self.invalidate()
            self._stretched = self._stretched or pygame.Surface(self.canvas.pixels)
            return True
        if self._stretched and now - self._resized_at >= SETTLE and min(size) >= 100:
            self.canvas.sprites.close()
            self.canvas = Canvas(size, self._threaded)
            self._stretched = None
            self.invalidate()
            return True
        return False

    def present(self) -> None:
        layers = self.canvas.layers
        surface = self.window.get_surface()
        if layers == self._shown:
            return
        areas = [area for changed in _changed(self._shown, layers) if (area := changed.clip(0, 0, *self.canvas.pixels))]
        for area in areas:
            paint(self._stretched or surface, layers, area)
        self._shown = layers
        if self._stretched:
            pygame.transform.scale(self._stretched, surface.size, surface)
            self.window.flip()
        elif areas:
            desktop.show(self.window, areas)

    def close(self) -> None:
        self.canvas.sprites.close()
        self.window.destroy()


def paint(target: pygame.Surface, layers: list[Layer], area: pygame.Rect) -> None:
    target.set_clip(area)
    for source, rect in area.collideobjectsall(layers, key=itemgetter(1)):
        if isinstance(source, str):
            target.fill(source, area.clip(rect), pygame.BLEND_MULT)
        else:
            target.blit(source, rect)
    target.set_clip(None)


def _changed(before: list[Layer], after: list[Layer]) -> list[pygame.Rect]:
    """Returns areas that cover every layer that came, went or changed its depth."""
    old = set(before)
    new = set(after)
    stayed = zip((layer for layer in before if layer in new), (layer for layer in after if layer in old), strict=False)
    changed = (old ^ new).union(*(pair for pair in stayed if pair[0] != pair[1]))
    if len(old) < len(before) or len(new) < len(after):  # a layer drawn twice has a deeper shadow, so counts matter
        changed.update(layer for layer, _ in Counter(before).items() ^ Counter(after).items())
    areas: list[pygame.Rect] = []
    for _, rect in changed:
        area = pygame.Rect(rect)
        while near := [at for at in area.collidelistall(areas) if _worth_joining(area, areas[at])]:
            area.union_ip(areas.pop(near[0]))
        areas.append(area)
    return areas


def _worth_joining(one: pygame.Rect, other: pygame.Rect) -> bool:
    """Returns whether to repaint two areas as one. Joining a diagonal stream of cards would cover half the table."""
    both = one.union(other)
    return both.w * both.h <= one.w * one.h + other.w * other.h
