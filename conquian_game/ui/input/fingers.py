"""Touch input. One finger at a time is the pointer, and any other is ignored."""

import pygame

RESTING = 1.5  # seconds after which a finger that holds nothing is taken for a resting hand

_AS_MOUSE = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


class Fingers:
    def __init__(self) -> None:
        self._pointing: tuple[int, int] | None = None
        self._since = 0.0

    def as_mouse(self, event: pygame.Event, size: tuple[int, int], now: float, holds: bool) -> pygame.Event | None:
        """Turns a touch into a mouse event or None. Other events pass. `holds` is true while something is pressed."""
        if event.type not in _AS_MOUSE:
            return None if getattr(event, "touch", False) else event  # SDL also reports each touch as a mouse event
        finger = event.touch_id, event.finger_id
        if event.type == pygame.FINGERDOWN and (self._pointing is None or (now - self._since > RESTING and not holds)):
            self._pointing = finger
            self._since = now
        if finger != self._pointing:
            return None
        if event.type == pygame.FINGERUP:
            self._pointing = None
        position = event.x * size[0], event.y * size[1]
        return pygame.Event(_AS_MOUSE[event.type], pos=position, button=1, buttons=(1, 0, 0), finger=True)

    def lift_all(self) -> None:
        self._pointing = None
