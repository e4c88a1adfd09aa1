"""The grandmother's board, as a picture: sixteen squares, four by four."""

from collections.abc import Container

from conquian_game.match.scoring import PICTURES
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box, ease
from conquian_game.ui.kit.layout import Node, Picture
from conquian_game.ui.menus.tour.parts import draw_framed, draw_star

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


def lines_filled(won: Container[str], id: str) -> tuple[list[str], list[str]]:
    """Returns the pictures of this one's row and of its column. Either is empty unless all of it is won."""
    ids = list(PICTURES)
    down, across = divmod(ids.index(id), ACROSS)
    row, column = ids[down * ACROSS : (down + 1) * ACROSS], ids[across::ACROSS]
    return row if all(one in won for one in row) else [], column if all(one in won for one in column) else []


def draw_star_on(ui: Canvas, square: Box) -> None:
    side = square.w * 0.36
    draw_star(ui, (square.right - side * 0.4, square.y + side * 0.4), side)


def tabla(
    won: Container[str],
    stars: Container[str] = (),
    lit: Container[str] = (),
    arriving: str = "",
    along: float = 1,
    **size: float,
) -> Node:
    """Returns the board with the pictures `won`.

    The one that is `arriving` is `along` its flight from the left. Once it has landed, the squares `lit` shine.
    """

    def paint(ui: Canvas, box: Box) -> None:
        squares = draw_board(ui, box)
        for id, square in squares.items():
            if id in lit and along >= 1:
                ui.plate(square.inset(-box.w * GUTTER), theme.MARIGOLD, radius=6)
        for number, (id, square) in enumerate(squares.items(), 1):
            if id in won and id != arriving:
                draw_framed(ui, square, id)
            else:
                ui.plate(square, theme.SAND, theme.EDGE, radius=4, line=1)
                ui.text(str(number), square, square.h * 0.3, theme.TAUPE, "display", decoration=True)
        if arriving:
            _draw_arrival(ui, squares[arriving], box, arriving, along)
        for id, square in squares.items():
            if id in stars and (id != arriving or along >= 1):
                draw_star_on(ui, square)

    return Picture(paint, SHAPE, **size)


def _draw_arrival(ui: Canvas, square: Box, board: Box, id: str, along: float) -> None:
    left = 1 - ease(along)
    arc = 4 * left * (1 - left) * square.h
    card = square.moved((board.x - 2 * square.w - square.x) * left, (board.cy - square.cy) * left - arc)
    ui.plate(card.inset(-5), theme.MARIGOLD, theme.GLOW, radius=8, line=2, shadow=6)
    draw_framed(ui, card, id)
