"""What screens draw on. It takes points, and lists cached surfaces at pixels for the display to show."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import pygame

from conquian_game.rules.cards import Card
from conquian_game.settings import TEXT_SIZES, Settings
from conquian_game.ui.kit import fonts, shapes, theme, typeset
from conquian_game.ui.kit.assets import ornament
from conquian_game.ui.kit.cache import SurfaceCache, return_freed_surfaces
from conquian_game.ui.kit.controls import Control, ControlId
from conquian_game.ui.kit.fonts import Face
from conquian_game.ui.kit.geometry import LEAST, Box, Point, Pose
from conquian_game.ui.kit.scroller import Scrolled, Scroller
from conquian_game.ui.kit.sprites import Sprite, Sprites
from conquian_game.ui.kit.typeset import Align
from conquian_game.words.devices import Device

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

# A surface to blit, or a colour to multiply by, and its x, y, width and height in pixels.
Layer: TypeAlias = tuple[pygame.Surface | str, tuple[int, int, int, int]]

SMALL_CARD = 84  # points; below this a card shows its large index
TINY_CARD = 72  # and below this it is from the large-print deck
MASTER_CARD = 104  # the height of the picture that a moving card is scaled from
MOST_STRETCH = 1.9  # times the picture at rest, before it is made from the master instead
SKIPPED_TILT = 14  # degrees
LEAN_STEP = 2
LARGE_ORNAMENT = 100  # wider ones are drawn in the background
SMALLEST_TEXT = 0.78  # of its normal size, before it is cut short
BODY_TEXT = 19  # at a large text size, only what is larger than this is ever made smaller


class DrawnText(NamedTuple):
    text: str
    box: Box
    colour: str
    cut: bool
    layer: Layer
    told: str | None = None  # what speech says in its place
    scrolls: bool = False
    follows: int = 0  # how many controls were added before it


class Canvas:
    def __init__(self, pixels: tuple[int, int], threaded: bool) -> None:
        self.pixels = pixels
        self.settings = Settings()
        self.fit(LEAST)
        return_freed_surfaces(pixels)
        self._cache = SurfaceCache(max(6 << 20, 3 * pixels[0] * pixels[1]))
        self.sprites = Sprites(self._cache, round(MASTER_CARD * min(pixels) / LEAST[1]), threaded)
        self._backdrops: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._backdrop: pygame.Surface | None = None  # the latest, which is always kept
        self._shrinks = False
        self._latest: dict[Hashable, Hashable] = {}  # the key of the last picture of each series
        self._last_frame: dict[object, Any] = {}
        self._this_frame: dict[object, Any] = {}
        self.layers: list[Layer] = []
        self._unclipped: list[Layer] = []  # kept in the cache too, or a page would draw them anew for ever
        self.controls: list[Control] = []
        self.texts: list[DrawnText] = []
        self.hover: ControlId | None = None
        self.pressed: ControlId | None = None
        self.focus: ControlId | None = None
        self.device = Device.MOUSE
        self.scrolled = Scrolled()  # of the screen that is being drawn
        self.scroller: Scroller | None = None  # if it has a page

    @property
    def zoom(self) -> float:
        return TEXT_SIZES[self.settings.text_size]

    @property
    def large(self) -> bool:
        """Returns whether the text size is above normal. Every point is then larger, so there are fewer."""
        return self.zoom > 1

    def begin(self, settings: Settings) -> None:
        self._last_frame = self._this_frame if settings == self.settings else {}
        self._this_frame = {}
        self.settings = settings
        self.layers = []
        self._unclipped = []
        self.controls = []
        self.texts = []
        self.scroller = None

    def fit(self, least: Point) -> None:
        """Makes a point as large as it can be while the window holds `least` points at the normal text size."""
        width, height = self.pixels
        self.scale = min(width / least[0], height / least[1]) * self.zoom
        self.box = Box(0, 0, width / self.scale, height / self.scale)

    def backdrop(self, paint: Callable[[pygame.Surface, float, str, *Ts], None], *args: *Ts) -> None:
        """Adds the first layer. `paint` gets the scale and the cloth's colour.

        A backdrop is large and slow to paint. One that is not the latest lasts only while a screen holds on to it.
        """
        key = paint, self.scale, self.settings.cloth, args
        self._backdrop = self._backdrops.get(key)
        if self._backdrop is None:
            self._backdrop = self._backdrops[key] = pygame.Surface(self.pixels)
            paint(self._backdrop, self.scale, theme.CLOTHS[self.settings.cloth], *args)
        self.layers.append((self._backdrop, (0, 0, *self.pixels)))

    def end(self) -> None:
        self.sprites.end_frame()
        self._cache.trim(dict(self.layers + self._unclipped))

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def add(self, control: Control) -> None:
        self.controls.append(control)

    @contextmanager
    def clipped(self, window: Box) -> Iterator[None]:
        """Whatever is drawn meanwhile is seen, and can be pressed, only within `window`."""
        layers = len(self.layers)
        controls = len(self.controls)
        texts = len(self.texts)
        yield
        self.texts[texts:] = [text._replace(scrolls=True) for text in self.texts[texts:]]
        area = pygame.Rect(*map(self.px, window))
        self._unclipped += self.layers[layers:]
        self.layers[layers:] = [_cropped(layer, area) for layer in self.layers[layers:] if area.colliderect(layer[1])]
        for control in self.controls[controls:]:
            control.window = window

    @contextmanager
    def shrinking(self) -> Iterator[None]:
        """Text that is drawn meanwhile is made a little smaller to fit even at a large size, as it cannot scroll."""
        self._shrinks = True
        try:
            yield
        finally:
            self._shrinks = False

    @contextmanager
    def told(self, sentence: str) -> Iterator[None]:
        """Speech says this in place of the texts that are drawn meanwhile."""
        first = len(self.texts)
        yield
        self.texts[first:] = [text._replace(told="" if at else sentence) for at, text in enumerate(self.texts[first:])]

    def part(self, draw: Callable[["Canvas", *Ts], None], *args: *Ts) -> None:
        """Draw, or repeat the last frame's drawing. It must depend on `args` alone, and add no controls."""
        key = draw, self.scale, args
        if drawn := self._last_frame.get(key):
            self.layers += drawn[0]
            self.texts += drawn[1]
            self._this_frame.update(drawn[2])
            self._this_frame[key] = drawn
            return
        layers = len(self.layers)
        texts = len(self.texts)
        stand_ins = self.sprites.stand_ins
        outer, self._this_frame = self._this_frame, {}
        try:
            draw(self, *args)
        finally:  # what it worked out is kept with it, for the frame in which it changes
            inner, self._this_frame = self._this_frame, outer
        outer.update(inner)
        if self.sprites.stand_ins == stand_ins:
            outer[key] = self.layers[layers:], self.texts[texts:], inner

    def picture(self, key: Hashable, make: Callable[[], pygame.Surface], centre: Point) -> None:
        self.layers.append(self._layer(self._cache.get(key, make), centre))

    def slow_picture(
        self, key: Hashable, make: Callable[[], pygame.Surface], centre: Point, series: Hashable = None
    ) -> None:
        """Adds a picture that a thread draws. Until it is ready, the latest of its `series` stands in, if any."""
        surface = self.sprites.when_ready(key, make)
        if surface is None:
            surface = self._cache.find(self._latest.get(series))
        elif series:
            self._latest[series] = key
        if surface is not None:
            self.layers.append(self._layer(surface, centre))

    def veil(self) -> None:
        """Dim all that is drawn so far, and put it out of reach."""
        self.dim(self.box.h, theme.VEIL)
        self.controls = []
        self.texts = []
        self.scroller = None

    def dim(self, depth: float, colour: str) -> None:
        """Darken the window from its top down to `depth`."""
        self.layers.append((colour, (0, 0, self.pixels[0], min(self.px(depth), self.pixels[1]))))

    def plate(
        self, box: Box, fill: str, edge: str = theme.CLEAR, radius: float = 10, line: float = 1.5, shadow: float = 0
    ) -> None:
        self.layers.append(self._as_before(self._plate, box, fill, edge, radius, line, shadow))

    def _plate(self, box: Box, fill: str, edge: str, radius: float, line: float, shadow: float) -> Layer:
        size = max(1, self.px(box.w)), max(1, self.px(box.h))
        stroke = 0 if edge == theme.CLEAR else max(1, self.px(line))
        recipe = size, self.px(radius), fill, edge, stroke, self.px(shadow)
        return self._layer(self._cache.get(recipe, lambda: shapes.plate(*recipe)), box.centre)

    def outline(self, box: Box, colour: str, radius: float, line: float) -> None:
        """Draws a large rounded outline. A plate would cost as much for its empty middle as for a full one."""
        self.layers += self._as_before(self._outline, box, colour, radius, line)

    def _outline(self, box: Box, colour: str, radius: float, line: float) -> list[Layer]:
        x, y, w, h = map(self.px, box)
        sides = shapes.outline((max(1, w), max(1, h)), self.px(radius), colour, max(1, self.px(line)))
        return [(side, (x + left, y + top, *side.size)) for side, (left, top) in sides]

    def ornament(self, name: str, box: Box, tint: str | None = None) -> None:
        recipe = name, (self.px(box.w), self.px(box.h)), tint
        (self.slow_picture if box.w > LARGE_ORNAMENT else self.picture)(recipe, lambda: ornament(*recipe), box.centre)

    def sign(self, name: str, centre: Point, size: float, colour: str) -> None:
        recipe = name, self.px(size), colour
        self.picture(recipe, lambda: shapes.sign(*recipe), centre)

    def text(
        self,
        text: str,
        box: Box,
        size: float = 19,
        colour: str = theme.CREAM,
        face: Face = "text",
        align: Align = "centre",
        *,
        top: bool = False,
        may_cut: bool = False,
        decoration: bool = False,
    ) -> Box:
        """Draw text within `box`, and return the part of it that is used. `may_cut` is for players' own words."""
        drawn = self._as_before(self._text, text, box, size, colour, face, align, top, may_cut)
        self.layers.append(drawn.layer)
        if not decoration:
            self.texts.append(drawn._replace(follows=len(self.controls)))
        return drawn.box

    def _text(
        self, text: str, box: Box, size: float, colour: str, face: Face, align: Align, top: bool, may_cut: bool
    ) -> DrawnText:
        fitted = self._fit(text, box, size, face)
        surface = self._cache.get((fitted, face, colour, align), lambda: typeset.render(fitted, face, colour, align))
        w, h = surface.width / self.scale, surface.height / self.scale
        used = Box(box.x + (box.w - w) * typeset.SHARES[align], box.y if top else box.cy - h / 2, w, h)
        return DrawnText(text, used, colour, fitted.cut and not may_cut, self._layer(surface, used.centre))

    def measure(self, text: str, box: Box, size: float = 19, face: Face = "text") -> Point:
        """Returns the width and height that `text` would take within `box`."""
        return self._as_before(self._measure, text, box, size, face)

    def _measure(self, text: str, box: Box, size: float, face: Face) -> Point:
        fitted = self._fit(text, box, size, face)
        width = max(fonts.width(line, face, fitted.size) for line in fitted.lines)
        return (width + 2) / self.scale, (len(fitted.lines) * fitted.size * typeset.LEADING + 2) / self.scale

    def fits(self, text: str, box: Box, size: float, face: Face) -> bool:
        return not self._fit(text, box, size, face).cut

    def width(self, line: str, size: float) -> float:
        """Returns the width of one line in the text face, at its full size."""
        return fonts.width(line, "text", self.px(size)) / self.scale

    def card(self, card: Card | None, pose: Pose, faces: str, *, plain: bool = False, crowded: bool = False) -> None:
        """Draw a card's face, or a back for None. `plain` is for a picture, which nobody need read."""
        self.glide(self.look(card, pose, faces, plain, crowded), pose, pose)

    def look(self, card: Card | None, pose: Pose, faces: str, plain: bool = False, crowded: bool = False) -> Sprite:
        if card is None:
            return Sprite(f"backs/{self.settings.back}")
        if self.in_large_print(pose, crowded) and not plain:
            return Sprite(f"large-{faces}/{card}")
        return Sprite(f"{faces}/{card}", not plain and (pose.h < SMALL_CARD or self.large))

    def in_large_print(self, card: Pose, crowded: bool) -> bool:
        return self.settings.large_print or crowded or card.h < TINY_CARD

    def prepare(self, faces: str) -> None:
        self.sprites.prepare(Sprite(f"large-{faces}") if self.settings.large_print else Sprite(faces, self.large))

    def glide(self, look: Sprite, pose: Pose, rest: Pose, squeeze: float = 1) -> None:
        """Draws a card or a ring on its way to `rest`. `squeeze` narrows it.

        Turning a picture smoothly is slow, so a card that is nearly at its last tilt is drawn with that tilt.
        """
        zoom = pose.h / rest.h
        if abs(pose.angle - rest.angle) <= SKIPPED_TILT and zoom <= MOST_STRETCH:
            surface = self.sprites.sharp(look, self.px(rest.h), round(rest.angle), zoom, squeeze)
        elif squeeze == 1 and look.name.startswith("backs"):  # dealt cards all pass through the same sizes
            recipe = look, self.px(pose.h // 3 * 3 + 1), round(pose.angle / 2) * 2
            surface = self._cache.get(("rough", recipe), lambda: self.sprites.rough(*recipe))
        else:
            surface = self.sprites.rough(look, self.px(pose.h), pose.angle, squeeze)
        self.layers.append(self._layer(surface, (pose.x, pose.y)))

    def leaning(self, look: Sprite, pose: Pose) -> None:
        """Draws a held card, or its shadow."""
        surface = self.sprites.leaning(look, self.px(pose.h), round(pose.angle / LEAN_STEP) * LEAN_STEP)
        self.layers.append(self._layer(surface, (pose.x, pose.y)))

    def _fit(self, text: str, box: Box, size: float, face: Face) -> typeset.Fitted:
        smallest = min(size, BODY_TEXT) if self.large and not self._shrinks else size * SMALLEST_TEXT
        return typeset.fit(text, face, self.px(size), self.px(smallest), self.px(box.w), self.px(box.h))

    def _layer(self, surface: pygame.Surface, centre: Point) -> Layer:
        w, h = surface.size
        return surface, (round(centre[0] * self.scale - w / 2), round(centre[1] * self.scale - h / 2), w, h)

    def _as_before(self, work: Callable[[*Ts], T], *args: *Ts) -> T:
        """Returns the result of `work`, from this frame or the last if it was done then."""
        key = work, self.scale, self._shrinks, args
        result: T = self._this_frame.get(key) or self._last_frame.get(key) or work(*args)
        self._this_frame[key] = result
        return result


def _cropped(layer: Layer, area: pygame.Rect) -> Layer:
    source, rect = layer
    if area.contains(rect):
        return layer
    part = area.clip(rect)
    return source if isinstance(source, str) else source.subsurface(part.move(-rect[0], -rect[1])), (
        *part.topleft,
        *part.size,
    )
