"""The running tally, and the sheet at the end of a deal."""

from collections.abc import Sequence

from conquian_game.rules.cards import Card
from conquian_game.rules.stakes import pay_value
from conquian_game.table.description import Ending, Tally
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.card_rows import row_of
from conquian_game.ui.table.layout import sheets
from conquian_game.ui.table.layout.zones import Zones

CHIP = 20
HEADLINE_HEIGHT = 46
NUMBER_HEIGHT = 22
PAY_CARDS_SHARE = 0.62  # of the sheet's width
PAY_VALUE_HEIGHT = 22


def paint_tally(ui: Canvas, box: Box, tally: Tally) -> None:
    deal, terms = box.inset(12, 2).rows(2)
    ui.text(tally.deal, deal, 16, align="left")
    if tally.staked:
        chip, terms = terms.cut_left(CHIP, gap=4)
        ui.ornament("chip", Box.around(chip.centre, CHIP, CHIP))
    ui.text(tally.terms, terms, 16, align="left")


def paint_ending(ui: Canvas, zones: Zones, ending: Ending, faces: str) -> None:
    sheet = sheets.ending_sheet(zones)
    widgets.paint_paper(ui, sheet.box)
    headline, words = sheet.words.cut_top(HEADLINE_HEIGHT)
    ui.text(ending.headline, headline, 36, theme.COBALT if ending.tablas else theme.ROSA, "display", may_cut=True)
    number, words = words.cut_bottom(NUMBER_HEIGHT)
    if ending.pay_cards is not None:
        cards, words = words.cut_left(words.w * PAY_CARDS_SHARE, gap=10)
        _paint_pay_cards(ui, cards, ending.pay_cards, faces)
    ui.text(ending.text, words, 18, theme.INK)
    ui.text(ending.number, number, 15, theme.FADED_INK)


def _paint_pay_cards(ui: Canvas, room: Box, cards: Sequence[Card], faces: str) -> None:
    """Each card that pays, over what it pays."""
    room = room.cut_bottom(PAY_VALUE_HEIGHT)[1].inset(0, 2)
    for card, box in zip(cards, row_of(room, [1] * len(cards), gap=5), strict=True):
        ui.card(card, Pose(*box.centre, box.h), faces)
        below = box.inset(-2)._replace(y=box.bottom + 2, h=PAY_VALUE_HEIGHT)
        ui.text(f"+{pay_value(card)}", below, 17, theme.INK, "bold")
