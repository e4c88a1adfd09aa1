"""A controller that SDL itself pretends is plugged in, so that its mappings and its events are the real ones."""

import ctypes

import pygame

from conquian_game.ui.kit import desktop
from tools.drive.driver import Driver

_GAME_CONTROLLER = 1  # SDL's kind of joystick
_TRAVEL = 32767

BUTTONS = {
    name: getattr(pygame, f"CONTROLLER_BUTTON_{button}")
    for name, button in {
        **{name: name for name in "ABXY"},
        **{name: f"DPAD_{name.upper()}" for name in ("up", "down", "left", "right")},
        "LB": "LEFTSHOULDER",
        "RB": "RIGHTSHOULDER",
        "L3": "LEFTSTICK",
        "R3": "RIGHTSTICK",
        "Start": "START",
        "Back": "BACK",
    }.items()
}
TRIGGERS = {"LT": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "RT": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


def _sdl() -> ctypes.CDLL:
    sdl = desktop.sdl()
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a window that is not shown never has the focus
    return sdl


class VirtualPad:
    def __init__(self, game: Driver, model: tuple[int, int] = (0, 0)) -> None:
        """`model` is the USB ids of the maker and the product."""
        self._game = game
        self._sdl = _sdl()
        game.frame()
        # The start of SDL_VirtualJoystickDesc: its version, the kind, axes, buttons and hats, and the model.
        index = self._sdl.SDL_JoystickAttachVirtualEx((ctypes.c_uint16 * 64)(1, _GAME_CONTROLLER, 6, 15, 0, *model))
        self._joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._joystick)
        for trigger in TRIGGERS:
            self.set(trigger, down=False)

    def set(self, name: str, down: bool) -> None:
        if name in TRIGGERS:
            self.tilt(TRIGGERS[name], 1 if down else -1)
        else:
            self.hold(name, down)
            self._game.frame()

    def hold(self, name: str, down: bool) -> None:
        """Changes a button, and leaves the game to notice."""
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[name], down)

    def tilt(self, axis: int, share: float) -> None:
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(share * _TRAVEL)))
        self._game.frame()

    def press(self, *names: str) -> None:
        for name in names:
            self.set(name, down=True)
            self.set(name, down=False)

    def unplug(self) -> None:
        indices = range(self._sdl.SDL_NumJoysticks())
        self._sdl.SDL_JoystickDetachVirtual(
            next(at for at in indices if self._sdl.SDL_JoystickGetDeviceInstanceID(at) == self._instance)
        )
        self._game.frame()
