"""What keeps the count on the cloth: a bean for each laid card, a bottle cap for each won deal, and coins."""

from functools import partial

import pygame

from conquian_game.table.description import Player, Tally
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop, prop
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.games import signed

BEANS = 3  # how many different drawings of a bean there are
BEAN_SIZE = 1.25  # relative to its slot in the row
BETWEEN_THREES = 0.55
MOST_CAPS = 5  # more are shown as one, with a number
SMALLEST_CAP = 15
COINS_RATIO = 56 / 48
LARGE_HEAP = 8
MIDDLING_HEAP = 3
TALLY_COINS = 42


def paint_beans(ui: Canvas, box: Box, player: Player, align: float) -> None:
    """Paints a bean for each laid card. `align` runs from 0 for the left of the box to 1 for its right."""
    _paint_row(ui, box, "bean", player.laid, player.to_go_out, align)


def paint_winnings(ui: Canvas, box: Box, player: Player) -> None:
    if player.wins is None:
        return
    caps = box
    places = max(player.wins, player.target or 0)
    if player.chips is not None:
        caps, coins = box.cut_left(min(box.w * (0.5 if places else 0.1), box.h * 3.6), gap=2)
        _paint_counted(ui, coins, heap(abs(player.chips)), signed(player.chips), COINS_RATIO)
    if places <= MOST_CAPS and places * SMALLEST_CAP <= caps.w:
        _paint_row(ui, caps, "cap", player.wins, places, align=0)
    elif player.wins:
        _paint_counted(ui, caps, "cap", str(player.wins), 1)


def paint_tally(ui: Canvas, box: Box, tally: Tally) -> None:
    text = "\n".join(filter(None, [tally.deal, tally.terms]))
    text = text.replace(" · ", "\n") if ui.large and text.count(" · ") == 1 else text
    with_coins = tally.coins and not ui.large
    words = (box.cut_left(TALLY_COINS + 10)[1] if with_coins else box).inset(4, 0)
    if with_coins:
        draw_prop(ui, heap(tally.coins), pot(box))
    ui.text(text, words, 16, theme.CREAM, align="left" if with_coins else "centre")


def pot(tally: Box) -> Box:
    return Box.around(tally.cut_left(TALLY_COINS + 12)[0].centre, TALLY_COINS, TALLY_COINS / COINS_RATIO)


def heap(coins: int) -> str:
    return "coins-3" if coins >= LARGE_HEAP else "coins-2" if coins >= MIDDLING_HEAP else "coins-1"


def _paint_counted(ui: Canvas, box: Box, name: str, count: str, ratio: float) -> None:
    height = min(box.h, box.w * 0.45 / ratio)
    cell, rest = box.cut_left(height * ratio, gap=2)
    draw_prop(ui, name, cell.at_most(cell.w, height))
    ui.text(count, rest.inset(0, -2), min(18, rest.w * 0.62), theme.CREAM, "bold", "left", may_cut=True)


def _paint_row(ui: Canvas, box: Box, thing: str, count: int, places: int, align: float) -> None:
    """Paints a row of beans or caps as one picture, since a large table has over a hundred of them."""
    if not places:
        return
    steps = _steps(thing, places - 1) + 1
    step = min(box.h, box.w / steps)
    centre = box.x + (box.w - step * steps) * align + step * steps / 2, box.cy
    recipe = thing, count, places, step * ui.scale
    ui.slow_picture(recipe, partial(_row, *recipe), centre, series=(thing, centre))


def _steps(thing: str, at: int) -> float:
    """Returns a counter's offset along its row, in steps. Beans lie in threes, to be counted at a glance."""
    return at + (at // 3 * BETWEEN_THREES if thing == "bean" else 0)


def _row(thing: str, count: int, places: int, step: float) -> pygame.Surface:
    side = round(step * (BEAN_SIZE if thing == "bean" else 1))
    row = pygame.Surface((round(step * _steps(thing, places - 1)) + side, side), pygame.SRCALPHA)
    for at in range(places):
        picture = prop(f"bean-{at % BEANS + 1}" if thing == "bean" else thing, (side, side))
        if at >= count:
            picture = pygame.transform.grayscale(picture)
            picture.fill(theme.TO_COME, special_flags=pygame.BLEND_RGBA_MULT)
        row.blit(picture, (_steps(thing, at) * step, 0))
    return row
