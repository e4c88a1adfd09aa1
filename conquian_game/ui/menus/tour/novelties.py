"""What is new in a side trip's game, in a sentence and a picture made of its own cards."""

from conquian_game.progress.road import Place
from conquian_game.ui.kit import card_rows, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Column, Node, Picture, Spoken, Text
from conquian_game.ui.menus import pictures
from conquian_game.words.i18n import _
from conquian_game.words.tour import novelty_text

CAPTION_HEIGHT = 24
ELEVEN = (("2b", "3b", "4b", "5b"), ("6o", "6c", "6e"), ("7c", "10c", "11c", "12c"))
# A set, and what is no set there.
SETS = {
    "puerto": (("7e", "7e", "7e"), ("7o", "7c", "7e")),
    "mesas": (("5o", "5c", "5e"), ("5o", "5o", "5e")),
}


def novelty(place: Place) -> Node:
    picture = Picture(lambda ui, box: _paint(ui, box, place), height=96, tallest=140, widest=440, grow=1)
    sentence = Text(novelty_text(place.id), 20, theme.CREAM, align="centre")
    return pictures.on_cloth(Column([sentence, Spoken(picture)], 8, centred=True, tallest=230), place.cloth)


def _paint(ui: Canvas, box: Box, place: Place) -> None:
    cards = ui.settings.faces_for(place.rules.faces)
    if place.id not in SETS:
        card_rows.draw_groups(ui, box, ELEVEN, cards)
        return
    captions = (_("A set"), theme.GLOW), (_("No set"), theme.CREAM)
    for group, (words, colour), cell in zip(SETS[place.id], captions, box.columns(2, gap=16), strict=True):
        caption, cell = cell.cut_bottom(CAPTION_HEIGHT, gap=2)
        card_rows.draw_groups(ui, cell, [group], cards)
        ui.text(words, caption, 17, colour, "bold")
