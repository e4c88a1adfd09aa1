"""A visit's scoreboard: the pictures brought, the way to the target, and what single cards are worth."""

import math
from collections.abc import Sequence

from conquian_game.table.description import Earning, Scoreboard
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture, draw_portrait, draw_prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.loteria import PICTURE
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.words.games import signed
from conquian_game.words.scoring import cause_name, cause_text
from conquian_game.words.visit import DOUBLED

TALLEST_ROW = 80
NAME_HEIGHT = 22
HOP = 12
PILL_HEIGHT = 24
WORTH_HEIGHT = 20
WORTH_DROP = 0.8  # of a card's height, to be under its index
ROOM_FOR_THE_DEAL = 70
ROOM_FOR_A_LARGE_FIGURE = 100

_PROPS = {"cards": "bean-1", "out": "cap"}


def paint_scoreboard(ui: Canvas, scene: Scene, board: Scoreboard, running: Sequence[Flourish]) -> None:
    pictures, progress = scene.zones.pictures, scene.zones.progress
    has_words = pictures.right < progress.x
    ui.plate(progress if has_words else progress.joined(pictures), theme.WALNUT, theme.BRASS, radius=12, shadow=6)
    ui.part(_paint_progress, progress, board._replace(earnings=(), worth=(), counted=None))
    count = len(board.earnings)
    if has_words and count:
        paper = pictures.cut_bottom(min(pictures.h, TALLEST_ROW * count))[0]
        widgets.paint_paper(ui, paper)
        cells = paper.inset(5, 4).rows(count, gap=1)
    else:
        cells = pictures.inset(4, 0).cut_bottom(3)[1].columns(count, gap=2)
    for earning, cell in zip(board.earnings, cells, strict=True):
        rise = hop(ui, [flourish for flourish in running if earning.cause in flourish.cue.causes])
        ui.part(_paint_row if has_words else _paint_small, cell, earning, host_for(scene, earning.cause), rise)


def paint_worth(ui: Canvas, scene: Scene, board: Scoreboard) -> None:
    height = WORTH_HEIGHT / ui.zoom**0.5
    for token, points in board.worth:
        glide = scene.glides[token]
        if not (glide.flying or glide.turning or token in scene.held):
            card = glide.pose.box
            paint_pill(ui, signed(points), card.x + 1, card.y + card.h * WORTH_DROP, height)


def hop(ui: Canvas, own: Sequence[Flourish]) -> int:
    """Returns how far something has jumped, by the latest of the flourishes that are about it."""
    if not own or ui.settings.reduced_motion:
        return 0
    along = own[-1].along
    return round(HOP / ui.zoom * abs(math.sin(along * 2 * math.pi)) * (1 - along))


def host_for(scene: Scene, cause: str) -> str:
    """Returns the rival's portrait if the cause is their condition, and otherwise nothing."""
    board = scene.description.scoreboard
    return scene.description.players[-1].portrait if board and cause == board.condition else ""


def paint_cause(ui: Canvas, room: Box, cause: str, host: str) -> None:
    """Paints a picture; or the host, for a condition; or a counter, for what always scores."""
    side = min(room.w, room.h)
    if cause in _PROPS:
        draw_prop(ui, _PROPS[cause], room.at_most(side * 0.8, side * 0.8))
    elif not host:
        scale = min(room.w / PICTURE[0], room.h / PICTURE[1])
        art = room.at_most(PICTURE[0] * scale, PICTURE[1] * scale)
        draw_picture(ui, f"loteria/{cause}", art)
        ui.plate(art, theme.CLEAR, theme.INK, radius=0, line=1)
    else:
        ui.plate(room.at_most(side, side), theme.SAND, theme.INK, radius=3, line=1)
        draw_portrait(ui, host, room.at_most(side, side))


def paint_pill(
    ui: Canvas, text: str, x: float, y: float, height: float, fill: str = theme.GLOW, align: float = 0
) -> None:
    """Paints a figure of points. `align` is 0 if `x` is its left end, and 1 if that is its right end."""
    size = height * 0.74
    width = ui.width(text, size) * 1.08 + height * 0.45
    pill = Box(x - width * align, y - height / 2, width, height)
    ui.plate(pill, fill, theme.INK, radius=height / 2, line=1)
    ui.text(text, pill.inset(-2), size, theme.INK, "bold")


def _paint_row(ui: Canvas, row: Box, earning: Earning, host: str, rise: int) -> None:
    if earning.points > 0 and not earning.pending:
        ui.plate(row, theme.GLOW if rise else theme.FESTIVE_PAPER, theme.MARIGOLD, radius=8, line=2)
    art, words = row.inset(4, 2).cut_left(row.h * PICTURE[0] / PICTURE[1] - 3, gap=7)
    paint_cause(ui, art.moved(0, -rise), earning.cause, host)
    name, text = words.cut_top(NAME_HEIGHT, gap=-2)
    ui.text(cause_name(earning.cause), name.inset(0, -2), 18, theme.COBALT, "display", "left")
    ui.text(cause_text(earning.cause), text.inset(0, -2), 16, theme.INK, align="left")
    _paint_earned(ui, earning, name.right, name.cy - rise, PILL_HEIGHT, align=1)


def _paint_small(ui: Canvas, cell: Box, earning: Earning, host: str, rise: int) -> None:
    paint_cause(ui, cell.moved(0, -rise), earning.cause, host)
    height = PILL_HEIGHT / ui.zoom**0.7
    _paint_earned(ui, earning, cell.cx, cell.bottom - height / 3 - rise, height, align=0.5)


def _paint_earned(ui: Canvas, earning: Earning, x: float, y: float, height: float, align: float) -> None:
    """Paints what a cause has scored in this deal. It is white while the take that adds to it can be put back."""
    if earning.points:
        figures = [signed(earning.points), *([DOUBLED] if earning.doubles else [])]
        fill = theme.WHITE if earning.pending or earning.points < 0 else theme.GLOW
        paint_pill(ui, " ".join(figures) if align == 1 else figures[-1], x, y, height, fill, align)


def _paint_progress(ui: Canvas, box: Box, board: Scoreboard) -> None:
    roomy = box.h >= ROOM_FOR_A_LARGE_FIGURE
    room = box.inset(12, 8) if roomy else box.inset(8, 2)
    if box.h >= ROOM_FOR_THE_DEAL:
        line, room = room.cut_top(22)
        ui.text(board.deal, line.inset(0, -2), 18, theme.CREAM)
    bar, figure = room.cut_bottom(room.h * 0.26)
    ink = theme.GLOW if board.points >= board.target else theme.CREAM
    ui.text(
        f"{board.points} / {board.target}",
        figure.inset(0, -3),
        min(34, figure.h * (0.8 if roomy else 0.9)),
        ink,
        "bold",
    )
    ui.plate(bar, theme.RIM_DARK, theme.BRASS, radius=bar.h / 2, line=1)
    parts = (board.points + board.pending, theme.WHITE), (board.points, theme.GLOW), (board.banked, theme.ROSA)
    for points, colour in parts:
        if points > 0:
            width = round(bar.h + (bar.w - bar.h) * min(1, points / board.target))
            ui.plate(bar._replace(w=width).inset(1), colour, radius=bar.h / 2 - 1)
