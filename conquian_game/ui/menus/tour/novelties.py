"""A picture of what is new at each place, made of the game's own cards and faces."""

from conquian_game.match.cast import Mood
from conquian_game.progress.tour import Challenge
from conquian_game.rules.stakes import pay_value
from conquian_game.ui.kit import card_rows, faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_prop
from conquian_game.ui.kit.geometry import Box, Pose
from conquian_game.words.i18n import _

CAPTION_HEIGHT = 24
BUBBLE = (128, 40)
HEAP = (77, 66)
NINE = (("3b", "4b", "5b"), ("6o", "6c", "6e"), ("7c", "10c", "11c"))
# Each with whether it is a meld.
SETS = {
    "puerto": ((("7e", "7e", "7e"), True), (("7o", "7c", "7e"), False)),
    "mesas": ((("5o", "5c", "5e"), True), (("5o", "5o", "5e"), False)),
}


def draw_picture(ui: Canvas, box: Box, id: str, challenge: Challenge) -> None:
    cards = ui.settings.faces_for(challenge.rules.faces)
    if id in SETS:
        _draw_sets(ui, box, id, cards, pays=challenge.rules.stakes == "pay_cards")
    elif challenge.rules.teams:
        _draw_teams(ui, box, challenge)
    elif challenge.rules.claims:
        _draw_claim(ui, box, challenge, cards)
    elif challenge.rules.stakes == "double":
        _draw_doubling(ui, box)
    else:
        card_rows.draw_groups(ui, box, NINE, cards)


def _draw_sets(ui: Canvas, box: Box, id: str, cards: str, pays: bool) -> None:
    for (group, sound), cell in zip(SETS[id], box.columns(2, gap=16), strict=True):
        caption, cell = cell.cut_bottom(CAPTION_HEIGHT, gap=2)
        card_rows.draw_groups(ui, cell, [group], cards)
        set_ = _("A set that pays {chips}", chips=sum(map(pay_value, group))) if pays else _("A set")
        ui.text(set_ if sound else _("No set"), caption, 17, theme.GLOW if sound else theme.CREAM, "bold")


def _draw_teams(ui: Canvas, box: Box, challenge: Challenge) -> None:
    first, partner, second = challenge.characters
    ours, against, theirs = box.columns(2)[0].inset(16, 0), box.at_most(40, box.h), box.columns(2)[1].inset(16, 0)
    ui.sign("cross", against.cut_bottom(CAPTION_HEIGHT)[1].centre, 22, theme.CREAM)
    for side, (cell, pair, label) in enumerate(
        ((ours, [partner], _("Your partner")), (theirs, [first, second], _("The other team")))
    ):
        caption, cell = cell.cut_bottom(CAPTION_HEIGHT, gap=2)
        width = min(cell.h, cell.w / 2)
        frame = cell.at_most(width * len(pair), width)
        ui.plate(frame, theme.seat_colour(side), theme.CREAM, radius=12)
        for portrait, tile in zip(pair, frame.inset(5).columns(len(pair), gap=4), strict=True):
            faces.draw_tile(ui, portrait, tile, Mood.SLY if side else Mood.PLEASED)
        ui.text(label, caption, 17, theme.CREAM, "bold")


def _draw_claim(ui: Canvas, box: Box, challenge: Challenge, cards: str) -> None:
    passed, bubble, pair = box.columns(3)
    caption, passed = passed.cut_bottom(CAPTION_HEIGHT, gap=2)
    ui.card("6o", Pose(*passed.centre, passed.h, -6), cards)
    ui.text(_("Passed"), caption, 17, theme.CREAM, "bold")
    caption, pair = pair.cut_bottom(CAPTION_HEIGHT, gap=2)
    card_rows.draw_groups(ui, pair, [("6c", "6e")], cards)
    ui.text(_("Your hand"), caption, 17, theme.CREAM, "bold")
    bubble = bubble.cut_bottom(CAPTION_HEIGHT)[1].at_most(*BUBBLE)
    ui.plate(bubble, theme.ROSA, radius=14)
    ui.text(_("¡Me sirve!"), bubble, 20, theme.WHITE, "display")


def _draw_doubling(ui: Canvas, box: Box) -> None:
    cells = box.columns(5)
    for at, cell in enumerate(cells[::2]):
        caption, heap = cell.cut_bottom(CAPTION_HEIGHT + 8)
        draw_prop(ui, f"coins-{at + 1}", heap.cut_bottom(HEAP[1])[0].at_most(*HEAP))
        ui.text(str(2**at), caption, 26, theme.GLOW, "bold")
    for cell in cells[1::2]:
        word, arrow = cell.at_most(cell.w, 2 * CAPTION_HEIGHT).rows(2)
        ui.text(_("Tablas"), word, 17, theme.CREAM, "bold")
        ui.sign("right", arrow.centre, 20, theme.CREAM)
