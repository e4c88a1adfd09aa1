"""A visit's scoreboard: the pictures brought, the way to the target, and what single cards are worth."""

import math
from collections.abc import Sequence

from conquian_game.table.description import Earning, Scoreboard
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture, draw_portrait, draw_prop
from conquian_game.ui.kit.geometry import Box, stacked
from conquian_game.ui.kit.loteria import PICTURE
from conquian_game.ui.table.layout.flourishes import Flourish
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.words.games import signed
from conquian_game.words.scoring import cause_name
from conquian_game.words.visit import DOUBLED, effect_text, explained, reached_text

TALLEST_ROW = 80
CONDITION_ROW = 0.56  # of a picture's row, as it has no name above its words
NAME_HEIGHT = 22
HOP = 12
PILL_HEIGHT = 24
WORTH_HEIGHT = 20
WORTH_DROP = 0.8  # of a card's height, to be under its index
BAR_SHARE = 0.26
REACHED_SHARE = 0.42  # the bar is then full, and gives way to words
ROOM_FOR_THE_DEAL = 70
ROOM_FOR_A_LARGE_FIGURE = 100

DISCARD_FILL = theme.RECEIVED  # what a discard pays must not look like what laying the card pays

_PROPS = {"cards": "bean-1", "out": "cap"}


def paint_scoreboard(ui: Canvas, scene: Scene, board: Scoreboard, running: Sequence[Flourish]) -> None:
    pictures, progress = scene.zones.pictures, scene.zones.progress
    has_words = pictures.right < progress.x
    ui.plate(progress if has_words else progress.joined(pictures), theme.WALNUT, theme.BRASS, radius=12, shadow=6)
    bare = board._replace(earnings=(), worth=(), discards=(), counted=None)
    ui.part(_paint_progress, progress, bare, board.is_reached and board.counted is None)
    count, description = len(board.earnings), scene.description
    if has_words and count:
        shares = [CONDITION_ROW if earning.cause == board.condition else 1 for earning in board.earnings]
        paper = pictures.cut_bottom(min(pictures.h, TALLEST_ROW * sum(shares)))[0]
        widgets.paint_paper(ui, paper)
        cells = stacked(paper.inset(5, 4), shares)
    else:
        cells = pictures.inset(4, 0).cut_bottom(3)[1].columns(count, gap=2)
    for earning, cell in zip(board.earnings, cells, strict=True):
        rise = hop(ui, [flourish for flourish in running if earning.cause in flourish.cue.causes])
        if earning.cause == board.condition:
            words = explained(earning.cause, description.names.faces) if has_words else ""
            ui.part(_paint_condition, cell, description.players[-1].portrait, words)
        elif has_words:
            ui.part(_paint_row, cell, earning, description.names.faces, rise)
        else:
            ui.part(_paint_small, cell, earning, rise)


def paint_worth(ui: Canvas, scene: Scene, board: Scoreboard) -> None:
    height = WORTH_HEIGHT / ui.zoom**0.5
    for paid, fill, row in ((board.worth, theme.GLOW, 0), (board.discards, DISCARD_FILL, 1)):
        for token, points in paid:
            glide = scene.glides[token]
            if not (glide.flying or glide.turning or token in scene.held):
                card, rise = glide.pose.box, row * (height + 1) if token in dict(board.worth) else 0
                paint_pill(ui, signed(points), card.x + 1, card.y + card.h * WORTH_DROP - rise, height, fill)


def hop(ui: Canvas, own: Sequence[Flourish]) -> int:
    """Returns how far something has jumped, by the latest of the flourishes that are about it."""
    if not own or ui.settings.reduced_motion:
        return 0
    along = own[-1].along
    return round(HOP / ui.zoom * abs(math.sin(along * 2 * math.pi)) * (1 - along))


def paint_cause(ui: Canvas, room: Box, cause: str, void: bool = False) -> None:
    """Paints a picture, or a counter for what always scores."""
    if cause in _PROPS:
        side = min(room.w, room.h) * 0.8
        draw_prop(ui, _PROPS[cause], room.at_most(side, side))
        return
    scale = min(room.w / PICTURE[0], room.h / PICTURE[1])
    art = room.at_most(PICTURE[0] * scale, PICTURE[1] * scale)
    draw_picture(ui, f"loteria/{cause}", art, faded=void)
    ui.plate(art, theme.CLEAR, theme.EDGE if void else theme.INK, radius=0, line=1)


def paint_pill(
    ui: Canvas, text: str, x: float, y: float, height: float, fill: str = theme.GLOW, align: float = 0
) -> None:
    """Paints a figure of points. `align` is 0 if `x` is its left end, and 1 if that is its right end."""
    size = height * 0.74
    width = ui.width(text, size) * 1.08 + height * 0.45
    pill = Box(x - width * align, y - height / 2, width, height)
    ui.plate(pill, fill, theme.INK, radius=height / 2, line=1)
    ui.text(text, pill.inset(-2), size, theme.INK, "bold")


def _paint_condition(ui: Canvas, cell: Box, host: str, words: str) -> None:
    if words:
        cell, rest = cell.inset(4, 1).cut_left(cell.h, gap=7)
        ui.text(words, rest.inset(0, -3), 16, theme.INK, "bold", "left")
    side = min(cell.w, cell.h)
    ui.plate(cell.at_most(side, side), theme.SAND, theme.INK, radius=3, line=1)
    draw_portrait(ui, host, cell.at_most(side, side))


def _paint_row(ui: Canvas, row: Box, earning: Earning, faces: str, rise: int) -> None:
    if earning.points and not earning.pending:
        ui.plate(row.inset(0, 0.5), theme.GLOW if rise else theme.FESTIVE_PAPER, theme.MARIGOLD, radius=8, line=2)
    art, words = row.inset(4, 2).cut_left(row.h * PICTURE[0] / PICTURE[1] - 3, gap=7)
    paint_cause(ui, art.moved(0, -rise), earning.cause, earning.void)
    name, text = words.cut_top(NAME_HEIGHT, gap=2)
    heading, ink = (theme.FADED_INK, theme.FADED_INK) if earning.void else (theme.COBALT, theme.INK)
    ui.text(cause_name(earning.cause), name.inset(0, -2), 18, heading, "display", "left")
    ui.text(effect_text(earning.cause, faces, earning.void), text.inset(0, -1), 16, ink, align="left")
    _paint_earned(ui, earning, name.right, name.cy - rise, NAME_HEIGHT - 1, align=1)


def _paint_small(ui: Canvas, cell: Box, earning: Earning, rise: int) -> None:
    paint_cause(ui, cell.moved(0, -rise), earning.cause, earning.void)
    height = PILL_HEIGHT / ui.zoom**0.7
    _paint_earned(ui, earning, cell.cx, cell.bottom - height / 3 - rise, height, align=0.5)


def _paint_earned(ui: Canvas, earning: Earning, x: float, y: float, height: float, align: float) -> None:
    """Paints what a cause has scored in this deal. It is white while the take that adds to it can be put back."""
    if earning.points:
        figures = [signed(earning.points), *([DOUBLED] if earning.doubles else [])]
        fill = theme.WHITE if earning.pending else theme.GLOW
        paint_pill(ui, " ".join(figures) if align == 1 else figures[-1], x, y, height, fill, align)


def _paint_progress(ui: Canvas, box: Box, board: Scoreboard, says_reached: bool) -> None:
    roomy = box.h >= ROOM_FOR_A_LARGE_FIGURE
    room = box.inset(12, 8) if roomy else box.inset(8, 2)
    if box.h >= ROOM_FOR_THE_DEAL:
        line, room = room.cut_top(22)
        ui.text(board.deal, line.inset(0, -2), 18, theme.CREAM)
    bar, figure = room.cut_bottom(room.h * (REACHED_SHARE if says_reached else BAR_SHARE))
    ink = theme.GLOW if board.is_reached else theme.CREAM
    ui.text(
        f"{board.points} / {board.target}",
        figure.inset(0, -3),
        min(34, figure.h * (0.8 if roomy else 0.9)),
        ink,
        "bold",
    )
    if says_reached:
        ui.plate(bar, theme.GLOW, theme.BRASS, radius=bar.h / 2, line=1)
        ui.text(reached_text(), bar.inset(4, -3), min(20, bar.h * 0.9), theme.INK, "bold")
        return
    ui.plate(bar, theme.RIM_DARK, theme.BRASS, radius=bar.h / 2, line=1)
    parts = (board.points + board.pending, theme.WHITE), (board.points, theme.GLOW), (board.banked, theme.ROSA)
    for points, colour in parts:
        if points > 0:
            width = round(bar.h + (bar.w - bar.h) * min(1, points / board.target))
            ui.plate(bar._replace(w=width).inset(1), colour, radius=bar.h / 2 - 1)
