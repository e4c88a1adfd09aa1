"""The grandmother's board, as a picture: sixteen squares, four by four."""

from collections.abc import Container

from conquian_game.match.scoring import PICTURES
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box, ease
from conquian_game.ui.kit.layout import Node, Picture
from conquian_game.ui.menus.tour.parts import draw_framed

ACROSS = 4
SHAPE = 0.82
# As shares of the board's width.
BORDER = 0.045
GUTTER = 0.018


def draw_board(ui: Canvas, box: Box) -> dict[str, Box]:
    """Draws the bare board, and returns each picture's square."""
    border, gutter = box.w * BORDER, box.w * GUTTER
    ui.plate(box, theme.ROSA, theme.WALNUT, radius=8, line=1, shadow=8)
    ui.plate(box.inset(border / 2), theme.PAPER, theme.MARIGOLD, radius=5, line=2)
    squares = (square for row in box.inset(border).rows(ACROSS, gutter) for square in row.columns(ACROSS, gutter))
    return dict(zip(PICTURES, squares, strict=True))


def tabla(won: Container[str], arriving: str = "", along: float = 1, **size: float) -> Node:
    """Returns the board with the pictures `won`. One that is `arriving` is `along` its flight from the left."""

    def paint(ui: Canvas, box: Box) -> None:
        squares = draw_board(ui, box)
        for number, (id, square) in enumerate(squares.items(), 1):
            if id in won and id != arriving:
                draw_framed(ui, square, id)
            else:
                ui.plate(square, theme.SAND, theme.EDGE, radius=4, line=1)
                ui.text(str(number), square, square.h * 0.3, theme.TAUPE, "display", decoration=True)
        if arriving:
            _draw_arrival(ui, squares[arriving], box, arriving, along)

    return Picture(paint, SHAPE, **size)


def _draw_arrival(ui: Canvas, square: Box, board: Box, id: str, along: float) -> None:
    left = 1 - ease(along)
    arc = 4 * left * (1 - left) * square.h
    card = square.moved((board.x - 2 * square.w - square.x) * left, (board.cy - square.cy) * left - arc)
    ui.plate(card.inset(-5), theme.MARIGOLD, theme.GLOW, radius=8, line=2, shadow=6)
    draw_framed(ui, card, id)
