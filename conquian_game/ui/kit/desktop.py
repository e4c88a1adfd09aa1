"""What the desktop can tell and do. Where pygame has no way to ask, SDL is asked directly."""

import ctypes
import os
import subprocess
import sys
from functools import cache
from pathlib import Path

import pygame

from conquian_game.paths import FROZEN
from conquian_game.ui.kit.geometry import Box

_VIDEO = 0x20
_FULLSCREEN, _MINIMISED, _MAXIMISED = 0x01, 0x40, 0x80  # of SDL's window flags


@cache
def sdl() -> ctypes.CDLL:
    """The very copy that pygame has loaded."""
    if sys.platform == "win32":  # a download has a second copy, which is the one that the bare name would load
        find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        library = ctypes.CDLL("SDL2.dll", handle=find_loaded("SDL2.dll"))
    else:
        library = ctypes.CDLL(pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library


def start_video() -> None:
    """Started through ctypes, it lets other threads run meanwhile. pygame then finds it started, or tells why not."""
    if not pygame.display.get_init():
        sdl().SDL_InitSubSystem(_VIDEO)
    pygame.display.init()


def languages() -> list[str]:
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def regions() -> list[str]:
    return [locale["country"] for locale in pygame.system.get_pref_locales() if locale["country"]]


def open_folder(folder: Path) -> None:
    """Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        environment = dict(os.environ)
        if FROZEN:  # the file manager must not load the download's own libraries
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], env=environment, stderr=subprocess.DEVNULL, start_new_session=True)


def usable_areas() -> list[Box]:
    """Each screen without its taskbar, the main one first. They are in a window's units, as pygame's sizes are not."""
    areas = []
    for screen in range(pygame.display.get_num_displays()):
        rect = (ctypes.c_int * 4)()
        if sdl().SDL_GetDisplayUsableBounds(screen, rect) == 0 and min(rect[2:]) > 0:
            areas.append(Box(*rect))
    return areas or [Box(0, 0, *pygame.display.get_desktop_sizes()[0])]


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_in_a_frame(window: pygame.Window) -> bool:
    """It is neither minimised nor in full screen."""
    return not _flags(window) & (_MINIMISED | _FULLSCREEN)


def _flags(window: pygame.Window) -> int:
    return int(sdl().SDL_GetWindowFlags(ctypes.c_void_p(sdl().SDL_GetWindowFromID(window.id))))
