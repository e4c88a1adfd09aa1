"""Small sheets in the near right corner: the cards that a puzzle shows, and an achievement just earned."""

import math
from collections.abc import Sequence

from conquian_game.table.description import Exhibit
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.loteria import draw_loteria
from conquian_game.words.achievements import achievement_text
from conquian_game.words.cards import some_of
from conquian_game.words.i18n import _, ngettext, pgettext

HEADING = 26
HEADING_WIDTH = 96
NOTE = 20
TALLEST = 222
LOW = 100  # a lower sheet has its heading at the side
MOST_ABREAST = 3
CARD_SHARE = 0.42  # of the sheet's width


def paint_exhibit(ui: Canvas, corner: Box, exhibit: Exhibit, faces: str) -> None:
    room = _sheet(ui, corner, exhibit.heading)
    if not exhibit.cards:
        ui.text(pgettext("cards", "none"), room, 20, theme.FADED_INK)
        return
    count = len(exhibit.cards)
    for card, pose in zip(exhibit.cards, card_rows.spread(card_rows.rows_of(room, (count,))[0], count), strict=True):
        ui.card(card, pose, faces)


def paint_earned(ui: Canvas, corner: Box, achievements: Sequence[str], earners: Sequence[str]) -> None:
    room = _sheet(ui, corner, ngettext("A new lotería card", "{count} new lotería cards", len(achievements)))
    if achievements[1:] or earners:
        line, room = room.cut_bottom(NOTE)
        note = _("For {name}", name=some_of(earners)) if earners else _("Statistics tells what each is for.")
        ui.text(note, line, 15, theme.INK, may_cut=bool(earners))
    if achievements[1:]:
        rows = room.rows(1 if len(achievements) <= MOST_ABREAST or room.w > 2 * room.h else 2, gap=2)
        cells = [cell for row in rows for cell in row.columns(math.ceil(len(achievements) / len(rows)), gap=4)]
        for id, cell in zip(achievements, cells, strict=False):
            draw_loteria(ui, cell, id)
        return
    card, words = room.cut_left(room.w * CARD_SHARE, gap=8)
    draw_loteria(ui, card, achievements[0])
    ui.text(achievement_text(achievements[0]), words, 17, theme.INK, align="left")


def _sheet(ui: Canvas, corner: Box, heading: str) -> Box:
    sheet = corner.at_most(corner.w, TALLEST)
    widgets.paint_paper(ui, sheet)
    inside = sheet.inset(8, 5) if sheet.h >= LOW else sheet.inset(4, 2)
    line, room = inside.cut_top(HEADING, gap=2) if sheet.h >= LOW else inside.cut_left(HEADING_WIDTH, gap=2)
    ui.text(heading, line, 18, theme.COBALT, "bold")
    return room
