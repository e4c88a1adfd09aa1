"""Where a visit's scoreboard lies. A visit has one rival, whose melds leave room on each side."""

from dataclasses import replace

from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.zones import GAP, Zones

PICTURES_SIZE = (338, 290)
PROGRESS_SIZE = (204, 118)
# Where there is no room for the pictures' words, they lie in a row under the progress.
SMALL_SIZE = (250, 190)
SMALL_PROGRESS = 84
LARGE_SIZE = (176, 84)
LARGE_SHARE = 0.38  # of the room's width, at most
LARGE_PROGRESS = 0.5  # of the height
CLEAR_OF_THE_HAND = 0.9  # of the height of the rival's cards, to the left of their middle


def with_a_scoreboard(zones: Zones, wide: bool) -> Zones:
    ((seat, chair),) = zones.seats.items()
    room, cloth = zones.room, chair.cloth
    if zones.large:
        column = Box(room.x, cloth.y, room.w - 2, cloth.h).cut_right(min(LARGE_SIZE[0], room.w * LARGE_SHARE))[0]
        board = column.at_most(*LARGE_SIZE)
        progress, pictures = board.cut_top(board.h * LARGE_PROGRESS)
        cloth = cloth._replace(w=min(cloth.right, board.x - 2) - cloth.x)
    elif wide:
        corner = Box(room.x + GAP, room.y + GAP, PICTURES_SIZE[0], zones.furniture.runner.y - room.y - 2 * GAP)
        pictures = corner.cut_bottom(min(corner.h, PICTURES_SIZE[1]))[0]
        cloth = cloth.inset(max(PROGRESS_SIZE[0], pictures.right - cloth.x) + GAP, 0)
        progress = chair.cloth.cut_right(PROGRESS_SIZE[0])[0].at_most(*PROGRESS_SIZE)
    else:
        width = min(SMALL_SIZE[0], chair.hand.x - chair.hand.h * CLEAR_OF_THE_HAND - room.x - GAP)
        board = Box(room.x + GAP, room.y + GAP, width, min(SMALL_SIZE[1], zones.furniture.wall - 2 * GAP))
        progress, pictures = board.cut_top(SMALL_PROGRESS)
    return replace(zones, seats={seat: chair._replace(cloth=cloth)}, pictures=pictures, progress=progress)
