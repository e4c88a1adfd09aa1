"""The title's picture: the game's name above a fan of court cards."""

from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box, Pose
from conquian_game.words.i18n import _, game_title

# In the units of the whole poster.
SIZE = (680, 530)
NAME_HEIGHT = 150
FLOURISH_SIZE = (260, 26)
MOTTO_HEIGHT = 34
FAN = ("10b", "11e", "12c", "1o")
FAN_DEPTH = 366  # from the top
FAN_CARD = 256
FAN_STEP = 146
FAN_DROOP = 9
FAN_TILT = 8
LEAST_MOTTO = 15  # points; a smaller poster does without it


def paint(ui: Canvas, box: Box) -> None:
    unit = min(box.w / SIZE[0], box.h / SIZE[1])
    poster = box.at_most(SIZE[0] * unit, SIZE[1] * unit)
    name = poster.cut_top(NAME_HEIGHT * unit)[0]
    ui.text(game_title(), name.moved(3 * unit, 4 * unit), 122 * unit, theme.TITLE_SHADOW, "display", decoration=True)
    ui.text(game_title(), name, 122 * unit, theme.CREAM, "display")
    flourish = Box.around((poster.cx, name.bottom + 18 * unit), FLOURISH_SIZE[0] * unit, FLOURISH_SIZE[1] * unit)
    ui.ornament("flourish", flourish)
    if 24 * unit >= LEAST_MOTTO:
        motto = Box.around(flourish.moved(0, 32 * unit).centre, poster.w, MOTTO_HEIGHT * unit)
        ui.text(_("The Mexican ancestor of rummy"), motto, 24 * unit, theme.CREAM, "display")
    for at, card in enumerate(FAN):
        offset = at - (len(FAN) - 1) / 2
        x = poster.cx + offset * FAN_STEP * unit
        y = poster.y + (FAN_DEPTH + FAN_DROOP * offset**2) * unit
        ui.card(card, Pose(x, y, FAN_CARD * unit, offset * FAN_TILT), ui.settings.faces_for("spanish"), plain=True)
