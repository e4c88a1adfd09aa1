"""The end of a deal: its story on a sheet between the hands, or else the rest of the stock."""

from collections.abc import Sequence

from conquian_game.rules.cards import Card
from conquian_game.table.description import Ending, Fortune
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.card_rows import group_width, row_of, spread
from conquian_game.ui.kit.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.table.layout.poses import RIBBON_HEADING
from conquian_game.ui.table.layout.scene import Scene
from conquian_game.ui.table.paint import cards
from conquian_game.words.i18n import _

HEADLINE_HEIGHT = 36
ROOMY_HEADLINE = 1.5  # times as large
CARD_HEIGHT = 124
CARD_TILT = -4
CARD_SHARE = 0.24  # the card's greatest height, as a share of the sheet's width
ROOM_FOR_LARGE_TEXT = 220
ROOM_FOR_A_LARGE_HEADLINE = 400
SCORE_HEIGHT = 22
PAY_CARDS_HEIGHT = 46
PAY_CARDS_STEP = 0.6

# The paper, its edge and the headline.
_COLOURS = {
    Fortune.WIN: (theme.FESTIVE_PAPER, theme.MARIGOLD, theme.ROSA),
    Fortune.LOSS: (theme.QUIET_PAPER, theme.COBALT, theme.COBALT),
    Fortune.TABLAS: (theme.PAPER, theme.BRASS, theme.INK),
}


def paint_ending(ui: Canvas, scene: Scene, ending: Ending) -> None:
    sheet = scene.zones.sheet
    if scene.description.tableau.turned_over:
        heading = sheet.inset(12, 4).cut_top(RIBBON_HEADING)[0]
        text = _("The cards that would have come next, in order")
        if not scene.description.rings.keys().isdisjoint(scene.description.tableau.turned_over):
            text = _("What would have come next. A star marks a card that was awaited.")
        ui.text(text, heading, 17, theme.CREAM, "bold")
    elif not scene.description.count:
        ui.part(_paint_story, sheet.inset(0, 2), ending, scene.description.names.faces)


def _paint_story(ui: Canvas, sheet: Box, ending: Ending, faces: str) -> None:
    paper, edge, ink = _COLOURS[ending.fortune]
    ui.plate(sheet, paper, edge, radius=12, line=3, shadow=6)
    room = sheet.inset(14, 4).cut_bottom(3)[1]
    roomy = room.h >= ROOM_FOR_LARGE_TEXT
    if ending.card:
        height = min(CARD_HEIGHT, room.h - 8, room.w * CARD_SHARE)
        place, room = room.cut_left(height * CARD_RATIO, gap=16)
        ui.card(ending.card, Pose(*place.centre, height, CARD_TILT), faces)
    scale = ROOMY_HEADLINE if roomy else 1
    headline, room = room.cut_top(HEADLINE_HEIGHT * scale)
    size = (29 if room.w >= ROOM_FOR_A_LARGE_HEADLINE else 21) * scale
    ui.text(ending.headline, headline, size, ink, "display", "left", may_cut=True)
    if ending.score:
        size = 20 if roomy else 16
        height = PAY_CARDS_HEIGHT * scale if ending.pay_cards else _score_height(ui, room, ending.score, size)
        line, room = room.cut_bottom(height)
        if ending.pay_cards:
            place, line = line.cut_right(line.w * 0.45, gap=6)
            _paint_pay_cards(ui, place, ending.pay_cards, faces)
        ui.text(ending.score, line, size, ink, "bold", "left")
    story = "\n".join(ending.story)
    ui.text(story, room, 22 if ui.fits(story, room, 22, "text") else 17, theme.INK, align="left")


def _score_height(ui: Canvas, room: Box, score: str, size: float) -> float:
    """Returns the height of the score's text, which on a low sheet must keep to one line."""
    return ui.measure(score, room._replace(h=max(SCORE_HEIGHT, room.h / 3.5)), size, "bold")[1]


def _paint_pay_cards(ui: Canvas, room: Box, paying: Sequence[Card], faces: str) -> None:
    (box,) = row_of(room, [group_width(len(paying), PAY_CARDS_STEP)], gap=0)
    for card, pose in zip(paying, spread(box, len(paying)), strict=True):
        ui.card(card, pose, faces, plain=True)
        cards.paint_pay(ui, card, pose, pose.h, cards.PAY_OFFSET)
