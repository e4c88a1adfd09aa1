"""Where the window opens: as it was left, if that is still on a monitor."""

from typing import NamedTuple

from conquian_game.ui.kit.geometry import Box

SMALLEST = (960, 600)  # unless the monitor is smaller still
USUAL = (1280, 720)
SHARE = 0.8  # how much of a large monitor the first window fills
LARGEST = 1.5  # times the usual size
TITLE_BAR = 40
THINNEST_TITLE_BAR = 16
BORDER = 8


class Placement(NamedTuple):
    """A Placement is the unmaximised window's inner size and position. Either may be empty, or junk from a file."""

    size: tuple[int, ...] = ()
    at: tuple[int, ...] = ()
    maximised: bool = False


def fitted(last: Placement, screens: list[Box]) -> Placement:
    """Returns the placement adjusted to lie wholly on one of these usable areas, with its title bar in reach."""
    screen = _screen_under(last, screens)
    room = _room_on(screen or screens[0])
    width, height = last.size if len(last.size) == 2 else _first_size(room)
    least_width, least_height = smallest_on(screen or screens[0])
    width, height = max(width, least_width), max(height, least_height)
    if screen and _lies_within(screen.cut_top(THINNEST_TITLE_BAR)[1], *last.at, width, height):
        return last._replace(size=(width, height))
    width, height = min(width, int(room.w)), min(height, int(room.h))
    x, y = last.at if screen else (room.cx - width / 2, room.cy - height / 2)
    x, y = min(max(x, room.x), room.right - width), min(max(y, room.y), room.bottom - height)
    return last._replace(size=(width, height), at=(int(x), int(y)))


def smallest_on(screen: Box) -> tuple[int, int]:
    room = _room_on(screen)
    return min(SMALLEST[0], int(room.w)), min(SMALLEST[1], int(room.h))


def _room_on(screen: Box) -> Box:
    return Box(screen.x + BORDER, screen.y + TITLE_BAR, screen.w - 2 * BORDER, screen.h - TITLE_BAR - BORDER)


def _first_size(room: Box) -> tuple[int, int]:
    grow = max(1, min(SHARE * room.w / USUAL[0], SHARE * room.h / USUAL[1], LARGEST))
    return round(USUAL[0] * grow), round(USUAL[1] * grow)


def _screen_under(last: Placement, screens: list[Box]) -> Box | None:
    """Returns the monitor that holds the most of the window, or None if none holds any."""
    if len(last.at) != 2 or len(last.size) != 2:
        return None
    (x, y), (width, height) = last.at, last.size

    def shared(screen: Box) -> float:
        across = min(x + width, screen.right) - max(x, screen.x)
        down = min(y + height, screen.bottom) - max(y, screen.y)
        return max(0, across) * max(0, down)

    return max(filter(shared, screens), key=shared, default=None)


def _lies_within(area: Box, *window: int) -> bool:
    x, y, width, height = window
    return area.x <= x and area.y <= y and x + width <= area.right and y + height <= area.bottom
