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
_FULLSCREEN, _MINIMISED, _MAXIMISED = 0x01, 0x40, 0x80  # SDL's window flags


@cache
def sdl() -> ctypes.CDLL:
    """Returns the same SDL library that pygame has loaded."""
    if sys.platform == "win32":  # a packaged build has a second copy, which the bare name would load
        find_loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
        find_loaded.restype = ctypes.c_void_p
        library = ctypes.CDLL("SDL2.dll", handle=find_loaded("SDL2.dll"))
    else:
        library = ctypes.CDLL(pygame.base.__file__)
    library.SDL_GetWindowFromID.restype = ctypes.c_void_p
    return library


def start_video() -> None:
    """Starts video through ctypes, so that other threads can run. pygame then finds it started, or says why not."""
    if not pygame.display.get_init():
        sdl().SDL_InitSubSystem(_VIDEO)
    pygame.display.init()


def serial_of(controller: int) -> str:
    """Returns the serial number of the open controller with this instance id, or "" if it reports none."""
    library = sdl()
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    library.SDL_JoystickGetSerial.restype = ctypes.c_char_p
    serial = library.SDL_JoystickGetSerial(ctypes.c_void_p(library.SDL_JoystickFromInstanceID(controller)))
    return (serial or b"").decode(errors="replace")


def languages() -> list[str]:
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def regions() -> list[str]:
    return [locale["country"] for locale in pygame.system.get_pref_locales() if locale["country"]]


def open_folder(folder: Path) -> None:
    """Opens a folder in the system's file manager. Raises OSError."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        environment = dict(os.environ)
        if FROZEN:  # the file manager must not load the packaged build's own libraries
            environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, folder], env=environment, stderr=subprocess.DEVNULL, start_new_session=True)


def usable_areas() -> list[Box]:
    """Returns each monitor's area without its taskbar, main one first. It uses window units, unlike pygame's sizes."""
    areas = []
    for screen in range(pygame.display.get_num_displays()):
        rect = (ctypes.c_int * 4)()
        if sdl().SDL_GetDisplayUsableBounds(screen, rect) == 0 and min(rect[2:]) > 0:
            areas.append(Box(*rect))
    return areas or [Box(0, 0, *pygame.display.get_desktop_sizes()[0])]


def is_maximised(window: pygame.Window) -> bool:
    return bool(_flags(window) & _MAXIMISED)


def is_in_a_frame(window: pygame.Window) -> bool:
    """Returns whether the window is neither minimised nor in full screen."""
    return not _flags(window) & (_MINIMISED | _FULLSCREEN)


def _flags(window: pygame.Window) -> int:
    return int(sdl().SDL_GetWindowFlags(ctypes.c_void_p(sdl().SDL_GetWindowFromID(window.id))))
