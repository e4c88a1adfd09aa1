"""The people at the table, each with a name and counters."""

from conquian_game.table.description import Player
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_portrait, draw_prop
from conquian_game.ui.table.layout.chairs import Chair
from conquian_game.ui.table.paint import counters

NAME_SIZE = 0.74  # of its plate's height
DEALER_SIZE = 1.15
PARTNER_SIGN = 0.5
FRAME = 4


def paint_seat(ui: Canvas, chair: Chair, player: Player) -> None:
    if chair.lap:
        draw_prop(ui, "lap", chair.lap)
    draw_prop(ui, "chair", chair.bust)
    draw_portrait(ui, player.portrait, chair.bust, player.mood)
    beside_the_name = chair.beans.right < chair.name.x and chair.winnings.x > chair.name.right
    counters.paint_beans(ui, chair.beans, player, align=1 if beside_the_name else 0.5)
    counters.paint_winnings(ui, chair.winnings, player)
    paint_name(ui, chair.name, player)


def paint_own_seat(ui: Canvas, chair: Chair, player: Player) -> None:
    """The portrait is framed like a card of the lotería."""
    ui.plate(chair.bust, theme.GLOW if player.deciding else theme.CREAM, radius=8, shadow=5)
    picture = chair.bust.inset(FRAME)
    ui.plate(picture, theme.LOTERIA, theme.INK, radius=3, line=1)
    draw_portrait(ui, player.portrait, picture.inset(1), player.mood)
    counters.paint_beans(ui, chair.beans, player, align=0)
    counters.paint_winnings(ui, chair.winnings, player)
    paint_name(ui, chair.name, player)


def paint_name(ui: Canvas, box: Box, player: Player) -> None:
    fill = theme.COBALT if player.partner else theme.WALNUT
    ink = theme.INK if player.deciding else theme.CREAM
    ui.plate(box, theme.MARIGOLD if player.deciding else fill, theme.BRASS, radius=7, line=1, shadow=3)
    words = box.inset(4, -2)
    if player.partner:
        cell, words = words.cut_left(box.h * PARTNER_SIGN)
        ui.sign("diamond", cell.centre, cell.w, theme.COBALT if player.deciding else theme.CREAM)
    if player.dealer:
        side = box.h * DEALER_SIZE
        draw_prop(ui, "dealer", Box.around((box.right - side / 4, box.cy), side, side).within(ui.box))
        words = words.cut_right(side * 0.6)[1]
    ui.text(player.name, words, box.h * NAME_SIZE, ink, "display", may_cut=True)
