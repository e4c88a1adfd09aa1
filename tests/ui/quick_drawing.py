"""Drawing would take most of the tests' time. So what repeats is kept, and what nobody looks at is left out."""

import io
import re
from contextlib import contextmanager
from functools import cache, lru_cache

import pygame

from conquian_game.ui.kit import canvas, drawings, fonts, garland, shapes, sprites
from conquian_game.ui.kit.room import paint_room
from conquian_game.ui.shell.display import Display
from conquian_game.ui.table.paint import paint_table, patio
from tools.drive.driver import Driver

MASTER = 120

_load_sized_svg = pygame.image.load_sized_svg
_draw_card = cache(sprites.draw_card)
_present = Display.present
_font = lru_cache(maxsize=200)(fonts._font.__wrapped__)


def _kept_if_plain(work, kept):
    """Other letters depend on the system's fonts, which some tests replace."""
    return lambda line, *args, **named: (kept if fonts.IN_EVERY_FACE.fullmatch(line) else work)(line, *args, **named)


def _load(svg, size):
    return _load_sized_svg(io.BytesIO(svg), size)


def _scaled_card(look, height, angle=0):
    """Cards come in too many sizes and tilts to draw each from its SVG."""
    return pygame.transform.rotozoom(_draw_card(look, MASTER), -angle, height / MASTER)


_svg = lru_cache(maxsize=2000)(_load)
_card = lru_cache(maxsize=2000)(_scaled_card)
_flag = lru_cache(maxsize=200)(garland._flag)
_plate = lru_cache(maxsize=400)(shapes.plate)
_line = _kept_if_plain(fonts.render, lru_cache(maxsize=3000)(fonts.render))
_width = _kept_if_plain(fonts.width, lru_cache(maxsize=100_000)(fonts.width))


def _blank(svg, size):
    own = [float(re.search(f' {side}="([0-9.]+)"', svg)[1]) for side in ("width", "height")]
    fitted = pygame.FRect((0, 0), own).fit((0, 0), size)
    return pygame.Surface((max(1, round(fitted.w)), max(1, round(fitted.h))), pygame.SRCALPHA)


@lru_cache(maxsize=32)
def _backdrop(paint, size, blank, *recipe):
    paint(surface := pygame.Surface(size), *recipe)
    return surface


def _painted_once(paint, blank):
    return lambda surface, *recipe: surface.blit(_backdrop(paint, surface.size, blank, *recipe))


def draw_quickly(monkeypatch, blank):
    """With `blank`, portraits, props and the patio's furniture are empty pictures of their size."""
    if blank:
        monkeypatch.setattr(drawings, "render_svg", _blank)
        monkeypatch.setattr(patio, "render_svg", _blank)
    monkeypatch.setattr(pygame.image, "load_sized_svg", lambda file, size: _svg(file.read(), size))
    monkeypatch.setattr(sprites, "draw_card", _scaled_card)
    monkeypatch.setattr(fonts, "_font", _font)
    monkeypatch.setattr(fonts, "width", _width)
    monkeypatch.setattr(canvas, "return_freed_surfaces", lambda pixels: None)  # fresh memory is slow to touch
    monkeypatch.setattr("conquian_game.ui.menus.menu.paint_room", _painted_once(paint_room, blank))
    for screen in ("table.screen", "menus.review.screen", "menus.match.patio_menu", "table.paint.sample"):
        monkeypatch.setattr(f"conquian_game.ui.{screen}.paint_patio", _painted_once(patio.paint_patio, blank))


class QuickDriver(Driver):
    """Paints no table while time is only passing, and no pixel of the window until a test asks for the picture.

    Its cards, plates and words are the very surfaces of earlier tests.
    """

    def __init__(self, monkeypatch, *args, **settings):
        self._passing = lambda: False
        self._unpainted = False
        monkeypatch.setattr("conquian_game.ui.table.screen.paint_table", self._paint_table)
        monkeypatch.setattr(Display, "present", lambda display: None)
        monkeypatch.setattr(sprites, "draw_card", _card)
        monkeypatch.setattr(garland, "_flag", _flag)
        monkeypatch.setattr(shapes, "plate", _plate)
        monkeypatch.setattr(fonts, "render", _line)
        super().__init__(*args, **settings)

    def wait(self, seconds):
        last_frame = self.now + seconds - 0.2
        with self._unpainted_while(lambda: self.now < last_frame):
            super().wait(seconds)
        if self._unpainted:  # the table came to rest before the last frame
            self._unpainted = False
            self.post(pygame.USEREVENT)

    def settle(self):
        with self._unpainted_while(lambda: not self.waiting or self.table.motion.moving):
            super().settle()

    def picture(self):
        assert drawings.render_svg is not _blank, "a test that looks at pixels needs the fixture `pictures`"
        assert not self._unpainted, "a test that looks at every frame needs the fixture `every_frame`"
        _present(self.app.display)
        return super().picture()

    @contextmanager
    def _unpainted_while(self, passing):
        self._passing = passing
        yield
        self._passing = lambda: False

    def _paint_table(self, *args):
        self._unpainted = self._passing()
        if not self._unpainted:
            paint_table(*args)
