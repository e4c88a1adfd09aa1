"""What stands on the table: a concha, and the thing chosen in Settings. They stand only where the cloth is bare."""

from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.ui.table.layout.chairs import RIM
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones

CONCHA = (104, 85)
JARRITO = (84, 84)
FROM_THE_SHOP = (132, 121)
SMALLER = 0.75
CORNER = 22  # how far in from the side it stands at the far edge


def prop_for(keepsake: str) -> tuple[str, Point]:
    """Returns the drawing of a thing on the table, and its size."""
    return ("jarrito", JARRITO) if keepsake == "jarrito" else (f"shop/{keepsake}", FROM_THE_SHOP)


def paint_keepsakes(ui: Canvas, scene: Scene) -> None:
    for name, box in standing(scene, ui.settings.keepsake):
        draw_prop(ui, name, box)


def standing(scene: Scene, keepsake: str) -> list[tuple[str, Box]]:
    """Returns each drawing that there is room for, with its box."""
    zones = scene.zones
    name, size = prop_for(keepsake)
    if zones.large:  # for weak eyes the table is bare, unless something was bought for it
        places = {} if keepsake == "jarrito" else {name: _at_the_far_edge(scene, size)}
    else:
        places = {"concha": _under(zones.dead_sheet, zones, CONCHA), name: _under(zones.log_sheet, zones, size)}
    return [(name, box) for name, box in places.items() if box]


def _under(sheet: Box, zones: Zones, size: Point) -> Box | None:
    """Returns a box where this sheet opens, if there is bare cloth there."""
    cloth = zones.room.inset(zones.furniture.near_inset + 2 * RIM, 0)
    taken = [zones.felt, zones.own.panel, zones.tally, *(chair.panel for chair in zones.seats.values())]
    boxes = (Box.around(sheet.centre, size[0] * share, size[1] * share).within(cloth) for share in (1, SMALLER))
    return next((box for box in boxes if not any(other.overlap(box) for other in taken)), None)


def _at_the_far_edge(scene: Scene, size: Point) -> Box | None:
    """Returns a box beside the far melds, until they need the room. At a large text size no other cloth is bare."""
    zones = scene.zones
    if zones.crowded:
        return None
    row = max((chair.cloth for chair in zones.seats.values()), key=lambda cloth: cloth.right)
    shrink = min(1 / zones.zoom**0.5, row.h / FROM_THE_SHOP[1])
    width, height = size[0] * shrink, size[1] * shrink
    box = Box(row.right - CORNER - width, row.bottom - height, width, height)
    return None if any(pose.box.overlap(box) for pose in scene.layout.poses.values()) else box
