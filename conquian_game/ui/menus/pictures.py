"""The pictures that many menus show. Each takes the sizes of a `Node` as keywords."""

from collections.abc import Sequence
from dataclasses import replace

from conquian_game.match.cast import Mood, portraits_of
from conquian_game.match.match import Seat
from conquian_game.rules.cards import Card
from conquian_game.settings import Settings
from conquian_game.ui.kit import card_rows, faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.drawings import draw_picture
from conquian_game.ui.kit.geometry import CARD_RATIO, Box, Pose
from conquian_game.ui.kit.layout import Group, Node, Picture

RIBBON_SHARE = 0.25  # of the height of a niche with its ribbon
RIBBON_OVERLAP = 0.08
NAMED_NICHE = 0.78  # its width to its height
SAMPLE = (None, "1o", "7e", "11c", "12b")


def face(portrait: str, mood: Mood = Mood.CALM, faded: bool = False, badge: int = 0, **size: float) -> Picture:
    """Returns a portrait on its tile, with a seat's number if there is a `badge`."""

    def paint(ui: Canvas, box: Box) -> None:
        faces.draw_tile(ui, portrait, box, mood)
        if faded:
            ui.plate(box, theme.translucent(theme.PAPER, 0.6), radius=faces.TILE_RADIUS)
        if badge:
            faces.draw_badge(ui, box, badge)

    return Picture(paint, **size)


def small_face(seat: Seat, side: float = 60) -> Picture:
    return replace(face(portraits_of([seat])[0], width=side, height=side, stretch=0), shape=1)


def emblem(name: str, side: float, **size: float) -> Picture:
    """Returns a picture of the lotería."""
    sizes = {"width": side, "height": side, "stretch": 0} | size
    return Picture(lambda ui, box: draw_picture(ui, f"loteria/{name}", box), 1, **sizes)


def niche(portrait: str, name: str = "", mood: Mood = Mood.PLEASED, **size: float) -> Picture:
    """Returns a portrait in a niche, with any name on a ribbon."""

    def paint(ui: Canvas, box: Box) -> None:
        ribbon, above = box.cut_bottom(box.h * RIBBON_SHARE, gap=-box.h * RIBBON_OVERLAP)
        faces.draw_niche(ui, portrait, above if name else box, mood)
        if name:
            faces.draw_ribbon(ui, name, ribbon)

    return Picture(paint, NAMED_NICHE if name else faces.NICHE[0] / faces.NICHE[1], **size)


def cards(groups: Sequence[Sequence[Card]], card_faces: str, plain: bool = False, **size: float) -> Picture:
    return Picture(lambda ui, box: card_rows.draw_groups(ui, box, groups, card_faces, plain), **size)


def on_cloth(child: Node, cloth: str, **size: float) -> Node:
    return Group(child, theme.CLOTHS[cloth], theme.BRASS, (12, 10), 1.5, **size)


def sample_cards(settings: Settings) -> Node:
    """Returns a few cards as they look with these settings."""

    def paint(ui: Canvas, box: Box) -> None:
        for card, cell in zip(SAMPLE, box.columns(len(SAMPLE)), strict=True):
            ui.card(card, Pose(*cell.centre, min(cell.h, (cell.w - 4) / CARD_RATIO)), settings.faces_for("spanish"))

    return on_cloth(Picture(paint, height=90, grow=4), settings.cloth, tallest=240)
