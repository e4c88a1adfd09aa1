"""Where a lone person's list of usable cards lies."""

from conquian_game.table.description import Description
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout import answers
from conquian_game.ui.table.layout.zones import GAP, Zones

TALLEST = 230
LOWEST = 56


def hopes_box(description: Description, zones: Zones) -> Box | None:
    """Returns a free corner beside the hand. At a large text size, it is the room that the answers leave."""
    if description.hopes is None:
        return None
    if zones.large:
        return _above_the_answers(description, zones)
    if description.sheets.dead and description.sheets.log:
        return None
    corner = zones.log_sheet if description.sheets.dead else zones.dead_sheet
    return corner.cut_bottom(min(corner.h, TALLEST))[0]


def _above_the_answers(description: Description, zones: Zones) -> Box | None:
    room = zones.actions
    tops = [box.y - GAP / 2 for _offer, box in answers.placed(description, zones) if box.overlap(room)]
    free = room._replace(h=min(tops, default=room.bottom) - room.y)
    has_a_hint = description.prompt is not None and description.prompt.hint is not None
    return free if free.h >= LOWEST and not has_a_hint else None
