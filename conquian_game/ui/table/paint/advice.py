"""Advice shown with cards: those that help after each of two moves, or the melds of a corte."""

from collections import Counter

from conquian_game.bots.advice import Advice
from conquian_game.rules.cards import Card
from conquian_game.ui.kit import card_rows, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout import sheets
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.words.hints import counted_text, move_labels
from conquian_game.words.i18n import _, pgettext

CAPTION_HEIGHT = 22
STACKED_CAPTION_HEIGHT = 44
LABEL_HEIGHT = 22
LABEL_WIDTH = 104
BADGE = 22, 17  # for a card of which several copies are live
INKS = theme.LEAF, theme.FADED_INK  # of the better move and the other
GAP = 4
ROOM_FOR_ONE_LINE = 380  # of caption
ROOM_BESIDE_A_LABEL = 300


def paint_hint(ui: Canvas, scene: Scene) -> None:
    prompt, names = scene.description.prompt, scene.description.names
    if not (prompt and prompt.hint and (places := sheets.hint_sheets(scene.description, scene.zones))):
        return
    advice, labels = prompt.hint, move_labels(prompt.hint, names)
    text = " ".join(filter(None, [prompt.text, prompt.status]))
    if ui.large and places.words != scene.zones.status:  # the status takes the words about the cards
        counted = counted_text(advice) if places.cards and not advice.shows_melds else ""
        text = prompt.text
        ui.text("\n".join(filter(None, [prompt.status, counted])), scene.zones.status.inset(10, 2), 17, theme.CREAM)
    widgets.paint_paper(ui, places.words)
    ui.text(text, places.words.inset(10, 1 if ui.large else 4), 18, theme.INK)
    if places.cards:
        ui.part(_paint_cards, places.cards, advice, labels, names.faces)


def _paint_cards(ui: Canvas, sheet: Box, advice: Advice, labels: tuple[str, str], faces: str) -> None:
    widgets.paint_paper(ui, sheet)
    cards = sheet.inset(3) if ui.large else sheet.inset(8, 5)
    if advice.shows_melds:
        paint_melds(ui, cards, advice, faces)
        return
    for label, place, ink in zip(labels, _paint_live(ui, cards, advice, faces), INKS, strict=True):
        ui.text(label, place, 16, ink, "bold")


def paint_melds(ui: Canvas, box: Box, advice: Advice, faces: str) -> None:
    caption, box = box.cut_top(CAPTION_HEIGHT, gap=2)
    ui.text(_("Your melds would be"), caption, 16, theme.FADED_INK, "bold")
    for meld, place in zip(advice.melds, card_rows.rows_of(box, tuple(map(len, advice.melds))), strict=True):
        for card, pose in zip(meld, card_rows.spread(place, len(meld)), strict=True):
            ui.card(card, pose, faces)


def _paint_live(ui: Canvas, box: Box, advice: Advice, faces: str) -> list[Box]:
    """Returns the places for the labels of the better move and the other."""
    if not ui.large:
        caption, box = box.cut_top(CAPTION_HEIGHT if box.w >= ROOM_FOR_ONE_LINE else STACKED_CAPTION_HEIGHT, gap=2)
        ui.text(counted_text(advice), caption, 16, theme.FADED_INK, "bold")
    most = max(len(set(advice.live)), len(set(advice.other_live)))
    places, labels = box.rows(2, GAP), []
    for place, cards, ink in zip(places, (advice.live, advice.other_live), INKS, strict=True):
        ui.plate(place, theme.IVORY, ink, radius=8, line=1)
        inside = place.inset(6, 2)
        beside = place.w >= ROOM_BESIDE_A_LABEL
        label, room = inside.cut_left(LABEL_WIDTH, gap=4) if beside else inside.cut_top(LABEL_HEIGHT)
        _paint_row(ui, room, cards, most, faces)
        labels.append(label)
    return labels


def _paint_row(ui: Canvas, room: Box, cards: tuple[Card, ...], most: int, faces: str) -> None:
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
