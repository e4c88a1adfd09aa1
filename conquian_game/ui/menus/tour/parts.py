"""The pieces that the tour's menus share. Those that take keywords take the sizes of a `Node`."""

from conquian_game.match.cast import Mood, character_called
from conquian_game.progress.road import Rival, home_of
from conquian_game.rules.ruleset import Rules
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture, draw_prop
from conquian_game.ui.kit.geometry import Box, Point
from conquian_game.ui.kit.layout import Column, Group, Node, Picture, Row, Spoken, Text
from conquian_game.ui.kit.loteria import PICTURE
from conquian_game.ui.kit.widgets import paint_progress
from conquian_game.ui.menus import pictures
from conquian_game.words import tour as words
from conquian_game.words.cast import trait

PICTURE_SHAPE = PICTURE[0] / PICTURE[1]
VIGNETTE_SHAPE = 170 / 120
TROPHY_SHAPE = 230 / 299
TICK = 26
STAR = 28
BAR = 14
TAIL = 22


def draw_tick(ui: Canvas, centre: Point) -> None:
    ui.plate(Box.around(centre, TICK, TICK), theme.LEAF, theme.WHITE, radius=TICK / 2, line=2)
    ui.sign("tick", centre, TICK - 9, theme.WHITE)


def draw_star(ui: Canvas, centre: Point, side: float = STAR, is_won: bool = True) -> None:
    fill, edge = (theme.COBALT, theme.GLOW) if is_won else (theme.IVORY, theme.BRASS)
    ui.plate(Box.around(centre, side, side), fill, edge, radius=side / 2, line=1.5)
    ui.sign("star", centre, side * 0.72, theme.GLOW if is_won else theme.BRASS)


def starred(ui: Canvas, words: Text, is_won: bool = True, side: float = STAR, **size: float) -> Node:
    """Returns words with a star before them. The two stay together, in the middle of any spare width."""
    star = Picture(lambda ui, box: draw_star(ui, box.centre, side, is_won), width=side, height=side, stretch=0)
    words.width = 60
    return Row([star, words], 6, False, widest=side + 8 + words.line_width(ui), **size)


def draw_framed(ui: Canvas, box: Box, id: str, faded: bool = False) -> None:
    """Draws a picture of the lotería without its name, which would be too small to read."""
    ui.plate(box, theme.WHITE, theme.EDGE, radius=4, line=1, shadow=0 if faded else 3)
    draw_picture(ui, f"loteria/{id}", box.inset(box.w * 0.05, box.h * 0.05), faded)


def framed(id: str, tall: float, ticked: bool = False, faded: bool = False, **size: float) -> Picture:
    def paint(ui: Canvas, box: Box) -> None:
        draw_framed(ui, box, id, faded)
        if ticked:
            draw_tick(ui, (box.right - 6, box.bottom - 9))

    return Picture(paint, PICTURE_SHAPE, **({"width": tall * PICTURE_SHAPE, "height": tall, "stretch": 0} | size))


def drawing(name: str, shape: float, **size: float) -> Picture:
    return Picture(lambda ui, box: draw_picture(ui, name, box), shape, **size)


def paper(child: Node, **size: float) -> Node:
    return Group(child, theme.PAPER, theme.BRASS, (16, 10), 1.5, **size)


def bar(points: int, target: int, **size: float) -> Picture:
    def paint(ui: Canvas, box: Box) -> None:
        track = box.at_most(box.w, BAR)
        if points:
            paint_progress(min(1, points / target), ui, track)
        else:
            ui.plate(track, theme.SAND, theme.EDGE, radius=BAR / 2, line=1)

    return Picture(paint, height=BAR, **size)


def coins(text: str, told: str, colour: str = theme.GLOW) -> Node:
    heap = Picture(lambda ui, box: draw_prop(ui, "coins-3", box), 42 / 36, width=42, height=30, stretch=0)
    return Row([heap, Spoken(Text(text, 20, colour, "bold"), told)], 6, stretch=0)


def purse(count: int) -> Node:
    return coins(words.coins_text(count), words.purse_text(count))


def name_of(rival: Rival) -> str:
    return character_called(rival.character).name


def faces_at(ui: Canvas, rival: Rival) -> str:
    return ui.settings.faces_for(home_of(rival).rules.faces)


def habit_of(rival: Rival, rules: Rules, with_tip: bool = True) -> str:
    told = trait(character_called(rival.character).seat, rules.forcing)
    return "" if told is None else f"{told.habit}. {told.tip}" if with_tip else f"{told.habit}."


def saying(ui: Canvas, character: str, mood: Mood, *lines: Node | None, **size: float) -> Node:
    """Returns a character in a niche, with what they say in a bubble beside them."""
    side = 96 if ui.large else 140
    niche = pictures.niche(character, character_called(character).name, mood, width=side, height=side / 0.78, stretch=0)
    bubble = _Bubble(Column(lines, 6, centred=True), padding=(18, 10 if ui.large else 16), width=260, tallest=0)
    return Row([niche, bubble], TAIL - 4, False, **size)


class _Bubble(Group):
    def paint_plate(self, ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.IVORY, radius=18, shadow=5)
        ui.sign("tail", (box.x - TAIL / 2 + 2, box.cy), TAIL, theme.IVORY)
