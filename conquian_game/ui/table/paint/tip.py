"""A tip: a slip of paper in the near right corner, and a ring round what it explains."""

from conquian_game.table.tips import TOOLS, Subject, Tip
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.hopes import hopes_box
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.layout.zones import Zones
from conquian_game.ui.table.paint.buttons import TOOL_SIGNS

TALLEST = 156
PICTURE = 40
ROOM_FOR_A_PICTURE = 230
CLOSE = 14
ROUND_IT = 3

_PROPS = {Subject.BEANS: "bean-1", Subject.CAPS: "cap", Subject.DEAD: "tray"}


def slip_of(zones: Zones) -> Box:
    return zones.log_sheet.cut_bottom(min(zones.log_sheet.h, TALLEST))[0]


def paint_tip(ui: Canvas, scene: Scene, tip: Tip) -> None:
    for box in _explained(scene, tip.subject):
        ui.outline(box.inset(-ROUND_IT), theme.HINTED, radius=12, line=3)
    ui.part(_paint_slip, slip_of(scene.zones), tip)


def _paint_slip(ui: Canvas, slip: Box, tip: Tip) -> None:
    ui.plate(slip, theme.IVORY, theme.HINTED, radius=12, line=4, shadow=6)
    ui.sign("cross", (slip.right - CLOSE, slip.y + CLOSE), CLOSE, theme.FADED_INK)
    words = slip.inset(10, 5).cut_right(CLOSE)[1]
    if slip.w >= ROOM_FOR_A_PICTURE and (tip.subject in TOOLS or tip.subject in _PROPS):
        column, words = words.cut_left(PICTURE, gap=8)
        picture = column.at_most(PICTURE, PICTURE)
        if tip.subject in TOOLS:
            ui.plate(picture, theme.TOOL, radius=PICTURE / 2)
            ui.sign(TOOL_SIGNS[TOOLS[tip.subject][0]], picture.centre, PICTURE * 0.6, theme.CREAM)
        else:
            draw_prop(ui, _PROPS[tip.subject], picture)
    ui.text(tip.text, words, 18, theme.INK, align="left")


def _explained(scene: Scene, subject: Subject) -> list[Box]:
    zones = scene.zones
    match subject:
        case Subject.HOPES:
            return [box] if (box := hopes_box(scene.description, zones)) else []
        case Subject.BEANS:
            return [zones.own.beans]
        case Subject.CAPS:
            return [zones.own.winnings]
        case Subject.DEAD:
            return [zones.piles.tray]
    return [box.inset(ROUND_IT) for offer, box in scene.buttons if offer.id in TOOLS.get(subject, ())]
