"""Game controllers, through SDL's mappings. Their buttons become keys, and each may belong to one person."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, TypeAlias

import pygame
from pygame._sdl2 import controller

from conquian_game.ui.kit import desktop
from conquian_game.ui.kit.controls import Key
from conquian_game.words.devices import Device

REPEAT_AFTER = 0.4  # seconds
REPEAT_EVERY = 0.12
# How far an axis must move to press and to release. The gap keeps a trembling hand from pressing twice, and a worn
# stick that stays well off centre still counts as let go.
PUSHED = 0.65 * 32767
LET_GO = 0.45 * 32767

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Key("return"),
    pygame.CONTROLLER_BUTTON_B: Key("escape"),
    pygame.CONTROLLER_BUTTON_X: Key("X"),
    pygame.CONTROLLER_BUTTON_Y: Key("Y"),
    pygame.CONTROLLER_BUTTON_BACK: Key("f1"),
    pygame.CONTROLLER_BUTTON_START: Key("Start"),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Key("tab", shift=True),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Key("tab"),
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Key("L3"),
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Key("R3"),
    pygame.CONTROLLER_BUTTON_DPAD_UP: Key("up"),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Key("down"),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Key("left"),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Key("right"),
}
# The key for each end of an axis. A trigger has only one end.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {-1: Key("left"), 1: Key("right")},
    pygame.CONTROLLER_AXIS_LEFTY: {-1: Key("up"), 1: Key("down")},
    pygame.CONTROLLER_AXIS_RIGHTX: {-1: Key("left", shift=True), 1: Key("right", shift=True)},
    pygame.CONTROLLER_AXIS_RIGHTY: {-1: Key("page up"), 1: Key("page down")},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {1: Key("LT")},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {1: Key("RT")},
}
# By SDL's number for the type of controller.
_MAKES = dict.fromkeys((3, 4, 7), Device.PLAYSTATION_PAD) | dict.fromkeys((5, 11, 12, 13), Device.NINTENDO_PAD)
_REPEATING = ("left", "right", "up", "down", "tab")


@dataclass
class Pad:
    device: controller.Controller  # the controller stays open for as long as this is kept
    model: str
    serial: str  # empty if the controller reports none
    number: int  # the number that players know the controller by
    make: Device
    owner: str = ""
    held: dict[Key, float] = field(default_factory=dict)  # the keys held, with the seconds until each repeats
    tilted: dict[Key, int] = field(default_factory=dict)  # the held keys that an axis is holding, and how far


class Plugged(NamedTuple):
    pad: Pad
    connected: bool
    may_belong_to: tuple[str, ...] = ()  # if it cannot be told from other controllers that are away


PadNews: TypeAlias = Key | Plugged


class Pads:
    def __init__(self) -> None:
        self.connected: dict[int, Pad] = {}  # by SDL's instance id
        self._unplugged: list[Pad] = []
        self.make = Device.PAD  # of the controller that was last plugged in or pressed

    def start(self) -> None:
        """Starts SDL's controller support, which then announces the controllers that are plugged in already."""
        if sys.platform == "win32":
            with suppress(OSError):
                ctypes.CDLL("xinput1_4")  # keep it loaded: under Wine its thread crashes once SDL unloads it
        with suppress(pygame.error):
            controller.init()

    def give(self, instance: int, owner: str) -> None:
        """Gives a controller to a person, who loses any other. With no owner, the controller is for everyone."""
        for pad in self.connected.values():
            if pad.owner == owner:
                pad.owner = ""
        self._unplugged = [pad for pad in self._unplugged if not owner or pad.owner != owner]
        self.connected[instance].owner = owner

    def hear(self, event: pygame.Event) -> list[PadNews]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            return list(self._plug_in(event.device_index))
        instance = getattr(event, "instance_id", None)
        if instance not in self.connected:
            return []
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                return self._unplug(instance)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                return self._set(instance, _BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION:
                return list(self._tilt(instance, event.axis, event.value))
        return []

    def repeats(self, seconds: float) -> Iterator[Key]:
        for instance, pad in self.connected.items():
            for key in [key for key in pad.held if key.name in _REPEATING and pad.tilted.get(key, PUSHED) >= PUSHED]:
                pad.held[key] -= seconds
                if pad.held[key] <= 0:
                    pad.held[key] = REPEAT_EVERY
                    yield key._replace(repeat=True, pad=instance, owner=pad.owner, device=pad.make)

    def release_all(self) -> None:
        for pad in self.connected.values():
            pad.held.clear()
            pad.tilted.clear()

    def close(self) -> None:
        self.connected.clear()
        self._unplugged.clear()
        controller.quit()

    def _plug_in(self, index: int) -> Iterator[Plugged]:
        try:
            device = controller.Controller(index)
            joystick = device.as_joystick()
        except (pygame.error, ValueError):  # the controller was unplugged again
            return
        if joystick.get_instance_id() in self.connected:
            return
        numbers = {pad.number for pad in self.connected.values()}
        number = next(number for number in count(1) if number not in numbers)
        self.make = _MAKES.get(desktop.type_of_controller(index), Device.PAD)
        pad = Pad(device, joystick.get_guid(), desktop.serial_of(joystick.get_instance_id()), number, self.make)
        self.connected[joystick.get_instance_id()] = pad
        # A controller that comes back, as after a flat battery, keeps its owner. A guess could show the wrong hand.
        alike = [old for old in self._unplugged if (old.model, old.serial) == (pad.model, pad.serial)]
        owners = tuple(old.owner for old in alike if old.owner)
        if len(alike) == 1:
            pad.owner = alike[0].owner
        if settled := [old for old in alike if old.owner == pad.owner]:
            self._unplugged.remove(settled[0])
        yield Plugged(pad, connected=True, may_belong_to=owners if len(alike) > 1 else ())

    def _unplug(self, instance: int) -> list[PadNews]:
        pad = self.connected.pop(instance)
        self._unplugged.append(pad)
        return [Plugged(pad, connected=False)]

    def _tilt(self, instance: int, axis: int, value: int) -> Iterator[PadNews]:
        """Turns an axis's motion into keys. A stick trembling at rest must not release a key held on the D-pad."""
        tilted = self.connected[instance].tilted
        for end, key in _AXES.get(axis, {}).items():
            if value * end >= PUSHED or (value * end > LET_GO and key in tilted):
                tilted[key] = value * end
                yield from self._set(instance, key, down=True)
            elif tilted.pop(key, None):
                yield from self._set(instance, key, down=False)

    def _set(self, instance: int, key: Key, down: bool) -> list[PadNews]:
        pad = self.connected[instance]
        if down == (key in pad.held):
            return []
        if down:
            pad.held[key] = REPEAT_AFTER
            self.make = pad.make
            return [key._replace(pad=instance, owner=pad.owner, device=pad.make)]
        del pad.held[key]
        return []
