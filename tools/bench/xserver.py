"""What the benchmarks ask of the X server directly."""

import ctypes

import pygame

_ALL_PLANES = ctypes.c_ulong(-1)
_Z_PIXMAP = 2
_CURRENT_SCREEN = -1
_SDL_X11 = 2


def _xlib() -> ctypes.CDLL:
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = xlib.XGetImage.restype = ctypes.c_void_p
    return xlib


class Onlooker:
    """A connection of its own, which sees the screen and moves the pointer as a person would."""

    def __init__(self) -> None:
        self._xlib = _xlib()
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._display = ctypes.c_void_p(self._xlib.XOpenDisplay(None))
        if not self._display:
            raise SystemExit("This needs an X display.")
        self.size: tuple[int, int] = (
            self._xlib.XDisplayWidth(self._display, 0),
            self._xlib.XDisplayHeight(self._display, 0),
        )

    def pixel(self, x: int, y: int) -> int:
        root = ctypes.c_ulong(self._xlib.XDefaultRootWindow(self._display))
        image = ctypes.c_void_p(self._xlib.XGetImage(self._display, root, x, y, 1, 1, _ALL_PLANES, _Z_PIXMAP))
        pixel: int = self._xlib.XGetPixel(image, 0, 0)
        self._xlib.XDestroyImage(image)
        return pixel

    def move_pointer(self, x: int, y: int) -> None:
        self._xtest.XTestFakeMotionEvent(self._display, _CURRENT_SCREEN, x, y, ctypes.c_ulong(0))
        self._xlib.XFlush(self._display)


class _WindowInfo(ctypes.Structure):
    """SDL_SysWMinfo."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 56),
    )


class WindowConnection:
    """SDL's own connection. A round trip on any other could overtake the window's requests."""

    def __init__(self, window: pygame.Window) -> None:
        sdl = ctypes.CDLL(pygame.base.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        info = _WindowInfo(pygame.get_sdl_version())
        sdl.SDL_GetWindowWMInfo(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), ctypes.byref(info))
        if info.subsystem != _SDL_X11:
            raise SystemExit("The game's window is not on an X display.")
        self._xlib = _xlib()
        self._display = ctypes.c_void_p(info.display)

    def sync(self) -> None:
        """Returns when the server has carried out all that was sent, a frame's put-image included."""
        self._xlib.XSync(self._display, False)
