"""The window as the desktop knows it: making it, and following where the player puts it."""

import io
import os
import sys
from pathlib import Path

import pygame
import pygame.pkgdata

from conquian_game.ui.kit import desktop
from conquian_game.ui.shell.placement import Placement, fitted, smallest_on

STAYED = 0.5  # seconds still before a move is noted, as a window may be resized before it is reported as maximised
_ACCELERATION = "SDL_FRAMEBUFFER_ACCELERATION"


class NoWindow(Exception):
    """Raised when there is a display, but it refuses to make the window. The text is SDL's reason."""


def make_window(last: Placement) -> tuple[pygame.Window, "WindowTracker"]:
    pygame.pkgdata.getResource = _resource  # type: ignore[assignment]
    screens = desktop.usable_areas()
    place = fitted(last, screens)
    try:
        window = pygame.Window(
            "Conquian", place.size, place.at, resizable=True, allow_high_dpi=True, maximized=place.maximised
        )
        window.minimum_size = min(smallest_on(screen) for screen in screens)
        if pygame.display.get_driver() == "x11" and not place.maximised:
            window.position = place.at  # X11 put the frame there, so it would creep down at each launch
        window.get_surface()
    except pygame.error as error:
        to_blame = pygame.display.get_driver() == "wayland" and _ACCELERATION in os.environ
        raise NoWindow(f"{error}; try without {_ACCELERATION}" if to_blame else error) from error
    return window, WindowTracker(window, place)


def _resource(name: str) -> io.BytesIO:
    """Reads a file for pygame, which loads its own icon for a new window but fails on some paths with accents."""
    return io.BytesIO(Path(pygame.__file__).with_name(name).read_bytes())


def find_display() -> bool:
    """Starts SDL's video, and returns whether there is a display. Call it before making any window."""
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0")  # so that closing can be told from shutting down
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")  # or Wayland's library is tried, and prints errors
    try:
        desktop.start_video()
    except pygame.error:
        return False
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault(_ACCELERATION, "0")  # OpenGL is slow to load, and would only copy the picture
    # With no display, SDL silently falls back on a driver that shows nothing.
    return pygame.display.get_driver() not in ("offscreen", "dummy") or bool(os.environ.get("SDL_VIDEODRIVER"))


class WindowTracker:
    """A WindowTracker notes the window's placement as it moves, since a maximised one no longer reports it."""

    def __init__(self, window: pygame.Window, opened_as: Placement) -> None:
        self._window = window
        self._noted = opened_as
        self._seen = window.size, window.position
        self._moved_at: float | None = None

    def follow(self, now: float) -> None:
        if (seen := (self._window.size, self._window.position)) != self._seen:
            self._seen, self._moved_at = seen, now
        elif self._moved_at is not None and now - self._moved_at >= STAYED:
            self._noted, self._moved_at = self.placement(), None

    def placement(self) -> Placement:
        window = self._window
        if not desktop.is_in_a_frame(window):
            return self._noted
        if desktop.is_maximised(window):
            return self._noted._replace(maximised=True)
        return Placement(window.size, window.position)
