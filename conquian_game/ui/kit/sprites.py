"""Pictures of cards.

A card at rest is drawn from its SVG at its exact size and tilt. That takes milliseconds, so a thread does it (SDL
releases the GIL meanwhile). Until it is ready, and while a card moves, an earlier picture of the card is stretched, or
a rough copy is made from its master, a picture drawn once at a fixed size.
"""

import math
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

import pygame

from conquian_game.paths import ASSETS
from conquian_game.rules.cards import PACK
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.assets import render_svg
from conquian_game.ui.kit.cache import SurfaceCache
from conquian_game.ui.kit.shapes import soft_shadow

# In the units of a card's SVG.
_W = 200
_H = 310
_RADIUS = 14
_MARGIN = 14  # for the shadow

# Turning a picture smoothly is slow, so a taller one is turned at this many pixels, and then enlarged.
_TURNED_AT = 180
_HELD_TURNED_AT = 230
_SHADOW_TURNED_AT = 40
_UPRIGHT = 0.3  # degrees
_UNSEEN_TILT = 3  # a stand-in may be this many degrees off
_UNSEEN_STRETCH = 0.04
_NOTHING = pygame.Surface((0, 0))


class Sprite(NamedTuple):
    """A Sprite names what to draw: a file under assets/cards, or the colour of a ring round a card."""

    name: str
    large_index: bool = False


SHADOW = Sprite("shadow")  # of a card that is held above the cloth


def _body(look: Sprite) -> str:
    if look == SHADOW:
        return soft_shadow(8, 8, _W - 16, _H - 16, _RADIUS, 20, 0.42)
    if look.name.startswith("#"):
        ring = f'x="-2" y="-2" width="{_W + 4}" height="{_H + 4}" rx="{_RADIUS + 2}" fill="none"'
        edge = f'<rect {ring} stroke="{theme.INK}" stroke-width="21"/>'
        return f'{edge}<rect {ring} stroke="{look.name}" stroke-width="13"/>'
    svg = (ASSETS / "cards" / f"{look.name}.svg").read_text("utf-8")
    if look.large_index:
        svg = svg.replace('id="large-index" display="none"', 'id="large-index"')
    card = svg[svg.index("<svg") :].replace("<svg", "<g").replace("</svg>", "</g>")
    return soft_shadow(0, 3, _W, _H, _RADIUS, 8, 0.36) + card


def draw_card(look: Sprite, height: int, angle: float = 0) -> pygame.Surface:
    """Returns the card and its shadow, in the middle of a surface just large enough."""
    zoom = height / _H
    cos = abs(math.cos(math.radians(angle)))
    sin = abs(math.sin(math.radians(angle)))
    w, h = (_W + 2 * _MARGIN) * zoom, (_H + 2 * _MARGIN) * zoom
    size = math.ceil(w * cos + h * sin), math.ceil(w * sin + h * cos)
    place = f"translate({size[0] / 2} {size[1] / 2}) rotate({angle}) scale({zoom}) translate({-_W / 2} {-_H / 2})"
    return render_svg(f'<svg width="{size[0]}" height="{size[1]}"><g transform="{place}">{_body(look)}</g></svg>', size)


def _turned(picture: pygame.Surface, zoom: float, angle: float, most: int, squeeze: float = 1) -> pygame.Surface:
    if abs(angle) <= _UPRIGHT:
        return _stretched(picture, zoom, squeeze)
    first = min(zoom, most / picture.height)
    return _stretched(pygame.transform.rotozoom(_stretched(picture, first, squeeze), -angle, 1), zoom / first)


def _shadow(height: int, angle: int) -> pygame.Surface:
    return _stretched(draw_card(SHADOW, _SHADOW_TURNED_AT, angle), height / _SHADOW_TURNED_AT)


def _stretched(picture: pygame.Surface, zoom: float, squeeze: float = 1) -> pygame.Surface:
    if squeeze == 1 and abs(zoom - 1) <= _UNSEEN_STRETCH:
        return picture
    return pygame.transform.smoothscale(picture, (max(1, picture.width * zoom * squeeze), picture.height * zoom))


class Sprites:
    def __init__(self, cache: SurfaceCache, master_height: int, threaded: bool) -> None:
        self._cache = cache
        self._master_height = master_height
        self._thread = ThreadPoolExecutor(1) if threaded else None
        self._masters: dict[Sprite, pygame.Surface] = {}
        self._latest: dict[Sprite, tuple[Sprite, int, int]] = {}  # the key of each sprite's last sharp picture
        self._ordered: dict[Hashable, Future[pygame.Surface]] = {}
        self._wanted: set[Hashable] = set()
        self.stand_ins = 0  # how often a picture was asked for before it was ready
        self._faces: Sprite | None = None
        self._to_prepare: list[Sprite] = []
        self._preparing: Future[pygame.Surface] | None = None

    @property
    def unfinished(self) -> bool:
        """Returns whether more frames are needed, to show sharp cards or to go on preparing masters."""
        return bool(self._ordered or self._to_prepare)

    def prepare(self, faces: Sprite) -> None:
        """Queues a deck's forty masters for spare moments, so that no delay tells which cards were needed."""
        if faces != self._faces and self._thread:
            self._faces = faces
            self._to_prepare = [faces._replace(name=f"{faces.name}/{card}") for card in PACK]
            self._masters = {
                look: master for look, master in self._masters.items() if look.name.startswith((faces.name, "backs"))
            }

    def sharp(self, look: Sprite, height: int, angle: int, zoom: float = 1, squeeze: float = 1) -> pygame.Surface:
        """Returns the sharp picture, or a stand-in until it is ready. It is stretched while the card moves."""
        key = look, height, angle
        if (surface := self.when_ready(key, partial(draw_card, *key))) is not None:
            self._latest[look] = key
        elif self._faces or look in self._latest:
            surface = self._cache.get(("stand-in", key), partial(self._stand_in, *key))
        else:  # before the first game, a card is shown a moment late rather than slow the launch
            return _NOTHING
        return _stretched(surface, zoom, squeeze)

    def leaning(self, look: Sprite, height: int, angle: int) -> pygame.Surface:
        """Returns the upright picture, smoothly turned. That is far quicker than drawing each tilt anew."""
        if look == SHADOW:
            return self._cache.get((look, height, angle), partial(_shadow, height, angle))
        upright = self.sharp(look, height, 0)
        if not angle:
            return upright
        key = "leaning", look, height, angle, upright is self._cache.find((look, height, 0))
        return self._cache.get(key, partial(_turned, upright, 1, angle, _HELD_TURNED_AT))

    def when_ready(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface | None:
        """Returns a picture that is slow to draw, or None until the thread has drawn it."""
        if self._thread is None:
            return self._cache.get(key, draw)
        if (surface := self._cache.find(key)) is not None:
            return surface
        if key not in self._ordered:
            self._ordered[key] = self._thread.submit(draw)
        if self._ordered[key].done():
            return self._cache.get(key, self._ordered.pop(key).result)
        self._wanted.add(key)
        self.stand_ins += 1
        return None

    def rough(self, look: Sprite, height: int, angle: float, squeeze: float = 1) -> pygame.Surface:
        # A small card's large index is not worth a master of its own, which would have to be drawn now.
        master = self._master(look if self._faces and self._faces.large_index else Sprite(look.name))
        return _turned(master, height / self._master_height, angle, _TURNED_AT, squeeze)

    def end_frame(self) -> None:
        for key in self._ordered.keys() - self._wanted:
            self._ordered.pop(key).cancel()
        self._wanted.clear()
        if self._thread and self._to_prepare and (self._preparing is None or self._preparing.done()):
            for _ in range(min(3, len(self._to_prepare))):
                self._preparing = self._thread.submit(self._master, self._to_prepare.pop())

    def close(self) -> None:
        if self._thread:
            self._thread.shutdown(cancel_futures=True)

    def _stand_in(self, look: Sprite, height: int, angle: int) -> pygame.Surface:
        _look, old_height, old_angle = old = self._latest.get(look, (look, height, angle))
        if abs(angle - old_angle) <= _UNSEEN_TILT and (surface := self._cache.find(old)) is not None:
            return _stretched(surface, height / old_height)
        return self.rough(look, height, angle)

    def _master(self, look: Sprite) -> pygame.Surface:
        masters = self._masters
        if look not in masters:
            masters[look] = draw_card(look, self._master_height)
        return masters[look]
