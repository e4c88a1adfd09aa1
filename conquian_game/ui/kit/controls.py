"""What can be clicked, dragged, focused or typed into. Screens declare their controls anew as they draw."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeAlias

from conquian_game.ui.geometry import Box, Point

Action: TypeAlias = Callable[[], object]


class Key(NamedTuple):
    name: str  # as pygame.key.name gives it: "space", "left", "h"
    shift: bool = False
    ctrl: bool = False
    repeat: bool = False


class Drag(Protocol):
    def move(self, pointer: Point) -> None: ...
    def drop(self) -> None: ...
    def cancel(self) -> None: ...


class Editor(Protocol):
    def insert(self, text: str) -> None: ...
    def key(self, key: Key) -> bool: ...


@dataclass
class Control:
    id: Hashable
    box: Box
    act: Action | None = None  # a click, or Enter
    double: Action | None = None  # the second half of a double click, in place of `act`
    step: Callable[[int], object] | None = None  # the left and right keys
    drag: Callable[[Point], Drag | None] | None = None
    editor: Editor | None = None
    decisive: bool = False  # cannot be undone, so only a fresh press, made at this very decision, counts
    focusable: bool = True


_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def neighbour(controls: list[Control], current: Control | None, key: Key) -> Control | None:
    """Where Tab or an arrow key takes the focus."""
    stops = [control for control in controls if control.focusable]
    if not stops or (key.name != "tab" and key.name not in _DIRECTIONS):
        return None
    if current not in stops:
        return stops[0]
    if key.name == "tab":
        return stops[(stops.index(current) + (-1 if key.shift else 1)) % len(stops)]
    (dx, dy), here = _DIRECTIONS[key.name], current.box

    def ahead(box: Box) -> bool:
        return (box.cx - here.cx) * dx > 1 if dx else (box.cy - here.cy) * dy > min(box.h, here.h) / 2

    def effort(control: Control) -> float:
        box = control.box
        if dx:
            return abs(box.cx - here.cx) + 8 * max(0, abs(box.cy - here.cy) - here.h / 4)
        return abs(box.cy - here.cy) + max(0, box.x - here.right, here.x - box.right) + abs(box.cx - here.cx) / 20

    return min((stop for stop in stops if ahead(stop.box)), key=effort, default=current)
