"""A small sheet of cards in a near corner, such as those that a puzzle shows."""

from conquian_game.table.description import Exhibit
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.words.i18n import pgettext

HEADING = 26
HEADING_WIDTH = 96
TALLEST = 222
LOW = 100  # a lower sheet has its heading at the side


def paint_exhibit(ui: Canvas, corner: Box, exhibit: Exhibit, faces: str) -> None:
    room = _sheet(ui, corner, exhibit.heading)
    if not exhibit.cards:
        ui.text(pgettext("cards", "none"), room, 20, theme.FADED_INK)
        return
    count = len(exhibit.cards)
    for card, pose in zip(exhibit.cards, card_rows.spread(card_rows.rows_of(room, (count,))[0], count), strict=True):
        ui.card(card, pose, faces)


def _sheet(ui: Canvas, corner: Box, heading: str) -> Box:
    sheet = corner.at_most(corner.w, TALLEST)
    widgets.paint_paper(ui, sheet)
    inside = sheet.inset(8, 5) if sheet.h >= LOW else sheet.inset(4, 2)
    line, room = inside.cut_top(HEADING, gap=2) if sheet.h >= LOW else inside.cut_left(HEADING_WIDTH, gap=2)
    ui.text(heading, line, 18, theme.COBALT, "bold")
    return room
