"""Advice shown with cards: those that help after each of two moves, or the melds of a corte."""

from collections import Counter

from conquian_game.bots.advice import Advice
from conquian_game.rules.cards import Card
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.table.layout import sheets
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.words.hints import counted_text
from conquian_game.words.i18n import _, pgettext

CAPTION_HEIGHT = 22
STACKED_CAPTION_HEIGHT = 44
LABEL_HEIGHT = 22
LABEL_WIDTH = 84
LOW = 100  # a lower row has its label at the side
BADGE = 22, 17  # for a card of which several copies are live
GAP = 8
WORDS_SHARE = 0.36  # of a hint's width
WIDE = 3  # times its height; a narrower box has the two moves one above the other


def paint_hint(ui: Canvas, scene: Scene) -> None:
    prompt = scene.description.prompt
    if prompt and prompt.hint and (sheet := sheets.hint_sheet(scene.description, scene.zones)):
        ui.part(_paint_sheet, sheet, prompt.text, prompt.hint, scene.description.names.faces)


def _paint_sheet(ui: Canvas, box: Box, text: str, advice: Advice, faces: str) -> None:
    widgets.paint_paper(ui, box)
    words = box.inset(14, 5)
    if advice.has_cards:
        words, cards = words.cut_left(words.w * WORDS_SHARE, gap=2 * GAP)
        paint_cards(ui, cards.cut_bottom(2)[1], advice, (_("With the hint"), _("Without")), faces)
    ui.text(text, words, 20, theme.INK, align="left" if advice.has_cards else "centre")


def paint_cards(ui: Canvas, box: Box, advice: Advice, labels: tuple[str, str], faces: str) -> None:
    """`labels` are for the better move and the other."""
    wide = box.w > WIDE * box.h
    caption, box = box.cut_top(CAPTION_HEIGHT if wide else STACKED_CAPTION_HEIGHT, gap=2)
    if advice.shows_melds:
        ui.text(_("Your melds would be"), caption, 16, theme.FADED_INK, "bold")
        places = card_rows.rows_of(box, tuple(map(len, advice.melds)), most_rows=1 if wide else 3)
        for meld, place in zip(advice.melds, places, strict=True):
            for card, pose in zip(meld, card_rows.spread(place, len(meld)), strict=True):
                ui.card(card, pose, faces)
        return
    ui.text(counted_text(advice), caption, 16, theme.FADED_INK, "bold")
    better, other = box.columns(2, GAP) if wide else box.rows(2, GAP)
    most = max(len(set(advice.live)), len(set(advice.other_live)))
    _paint_move(ui, better, labels[0], theme.LEAF, advice.live, most, faces)
    _paint_move(ui, other, labels[1], theme.FADED_INK, advice.other_live, most, faces)


def _paint_move(ui: Canvas, box: Box, label: str, ink: str, cards: tuple[Card, ...], most: int, faces: str) -> None:
    ui.plate(box, theme.IVORY, ink, radius=8, line=1)
    inside = box.inset(6, 4)
    low = box.h < LOW
    heading, room = inside.cut_left(LABEL_WIDTH, gap=4) if low else inside.cut_top(LABEL_HEIGHT)
    ui.text(label, heading, 16, ink, "bold", "centre" if low else "left")
    if not cards:
        ui.text(pgettext("cards", "none"), room, 18, theme.FADED_INK)
        return
    # In the places of the longer row, so that both are of one size and the shorter looks shorter.
    for (card, copies), pose in zip(Counter(cards).items(), card_rows.ribbon(room, most), strict=False):
        ui.card(card, pose, faces)
        if copies > 1:
            badge = pose.box.cut_bottom(BADGE[1])[0].cut_left(BADGE[0])[0]
            ui.plate(badge, theme.INK, radius=5)
            ui.text(f"\N{MULTIPLICATION SIGN}{copies}", badge.inset(-4), 14, theme.WHITE, "bold", decoration=True)
