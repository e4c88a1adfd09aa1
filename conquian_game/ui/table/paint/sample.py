"""A small table with a few cards on it, which shows a cloth, a back and a thing on the table as they look in play."""

from functools import partial

import pygame

from conquian_game.settings import Settings
from conquian_game.ui.kit import shapes, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit.sprites import Sprite
from conquian_game.ui.table.layout.zones import Furniture
from conquian_game.ui.table.paint.keepsakes import prop_for
from conquian_game.ui.table.paint.patio import paint_patio

RADIUS = 10
# The table is painted as if the box were this many points high, so a smaller number looks at it more closely.
HEIGHT = 260
LOW_HEIGHT = 170
CLOSE_HEIGHT = 115
BORDER = 34  # the rim and the hem, in those points
TWO_ROWS = 0.55  # the least height for them, in widths of the cloth
WALL = 0.14  # of the height
FAR_INSET = 0
NEAR_INSET = -18
FACES = ("1o", "7e", "11c", "12b")
FAN_STEP = 0.62  # of a card's width
FAN_TILT = 5


def paint_sample(ui: Canvas, box: Box, looks: Settings) -> None:
    cloth = _paint_table(ui, box, looks, min(HEIGHT, max(LOW_HEIGHT, box.h)))
    if cloth.h > cloth.w * TWO_ROWS:
        far, near = cloth.rows(2)
        backs, thing = far.columns(2)
        _paint_fan(ui, backs, looks, (None, None))
        _paint_fan(ui, near, looks, FACES)
    else:
        thing, cards = cloth.cut_right(min(cloth.h, cloth.w / 3))
        _paint_fan(ui, cards, looks, (*FACES[:3], None))
    _paint_keepsake(ui, thing, looks)


def paint_close_up(ui: Canvas, box: Box, looks: Settings, setting: str) -> None:
    """Paints the table closely, with little on it but what this setting changes."""
    cloth = _paint_table(ui, box, looks, CLOSE_HEIGHT)
    if setting == "keepsake":
        _paint_keepsake(ui, box.inset(3), looks)
    elif setting == "back":
        _paint_fan(ui, box.inset(8, 2), looks, (None, None))
    else:
        _paint_fan(ui, cloth, looks, FACES[:2])


def _paint_table(ui: Canvas, box: Box, looks: Settings, height: float) -> Box:
    """Paints the bare table, and returns the part of the box that lies within the hem."""
    recipe = (max(1, ui.px(box.w)), max(1, ui.px(box.h))), height, looks.cloth, ui.px(RADIUS)
    ui.plate(box, theme.CLOTHS[looks.cloth], radius=RADIUS)  # until the picture is ready
    ui.slow_picture((_table, recipe), partial(_table, *recipe), box.centre)
    border = box.h * BORDER / height
    return box.cut_top(box.h * WALL + border)[1].inset(border, 0)


def _table(size: tuple[int, int], height: float, cloth: str, radius: int) -> pygame.Surface:
    scale = size[1] / height
    room = Box(0, 0, size[0] / scale, height)
    furniture = Furniture(room, WALL * height, FAR_INSET, NEAR_INSET, Box(0, 0, 0, 0), (), bare_floor=False)
    table = pygame.Surface(size)
    paint_patio(table, scale, theme.CLOTHS[cloth], furniture)
    rounded = shapes.plate(size, radius, theme.WHITE, theme.CLEAR, 0, 0).copy()
    rounded.blit(table, special_flags=pygame.BLEND_RGB_MULT)
    return rounded


def _paint_fan(ui: Canvas, box: Box, looks: Settings, cards: tuple[str | None, ...]) -> None:
    widths = 1.2 + FAN_STEP * (len(cards) - 1)
    height = min(box.h * 0.84, box.w / widths / CARD_RATIO)
    for at, card in enumerate(cards):
        turn = at - (len(cards) - 1) / 2
        x, y = box.cx + turn * FAN_STEP * height * CARD_RATIO, box.cy + (turn**2 - 1) * height / 60
        pose = Pose(x, y, height, turn * FAN_TILT)
        if card:
            ui.card(card, pose, looks.faces_for("spanish"), plain=not looks.large_print)
        else:
            ui.glide(Sprite(f"backs/{looks.back}"), pose, pose)


def _paint_keepsake(ui: Canvas, box: Box, looks: Settings) -> None:
    name, (width, height) = prop_for(looks.keepsake)
    draw_prop(ui, name, box.at_most(box.h * width / height, box.w * height / width))
