"""A picture of the lotería, as a card."""

from conquian_game.match.scoring import PICTURES
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.scoring import cause_name

# In the units of the picture.
PICTURE = (160, 200)
MARGIN = 7
NAME_HEIGHT = 36
NUMBER = 32
CARD = (PICTURE[0] + 2 * MARGIN, PICTURE[1] + MARGIN + NAME_HEIGHT)


def draw_loteria(ui: Canvas, room: Box, id: str, earned: bool = True) -> Box:
    """Draws a picture's card as large as fits in `room`, and returns the card's box."""
    scale = min(room.w / CARD[0], room.h / CARD[1])
    card = room.at_most(CARD[0] * scale, CARD[1] * scale)
    ui.plate(card, theme.WHITE if earned else theme.QUIET_PAPER, theme.EDGE, radius=6, line=1, shadow=4 * earned)
    picture, name = card.inset(MARGIN * scale, 0).cut_top(MARGIN * scale)[1].cut_top(PICTURE[1] * scale)
    draw_picture(ui, f"loteria/{id}", picture, faded=not earned)
    ui.plate(picture, theme.CLEAR, theme.INK if earned else theme.EDGE, radius=0, line=1)
    number = Box(picture.x, picture.y, NUMBER * scale, NUMBER * scale).moved(2, 2)
    ui.plate(number, theme.WHITE, radius=number.h / 2)
    ui.text(str(list(PICTURES).index(id) + 1), number.inset(-3), 20 * scale, theme.INK, "bold")
    ui.text(cause_name(id), name.inset(0, -2), 25 * scale, theme.INK if earned else theme.FADED_INK, "display")
    return card
