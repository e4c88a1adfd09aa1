"""The seats of a new game, each as a card with a face. A few stand side by side; more lie in rows."""

import math
from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from typing import NamedTuple

from conquian_game.match.cast import Mood, portraits_of
from conquian_game.match.seating import colour_of
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, option
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.people.name_field import remark_on_name
from conquian_game.ui.menus.seating.setup_form import SetupForm
from conquian_game.ui.routes import Item, Route
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

MOST_STANDING = 3
MOST_IN_TWO_COLUMNS = 8
GAP = 7
STANDING_GAP = 14
STANDING_MARGIN = 9
LYING_MARGIN = 2
LYING_FACE_SHARE = 0.36  # of the card's width, at the most
WORDS_HEIGHT = 58
NAME_SHARE = 0.56  # of that; the level has the rest
FIELD_HEIGHT = 44
FACE = 64  # in a column
CHANGE_HEIGHT = 40
ARROW_WIDTH = 20


class Id(StrEnum):
    SEAT = auto()
    NAME = auto()


class _Card(NamedTuple):
    box: Box
    face: Box
    words: Box
    change: Box  # a button on a standing card, an arrow on a lying one
    standing: bool


def draw_seats(ui: Canvas, room: Box, form: SetupForm, change: Callable[[int], Route]) -> None:
    seats = form.seats()
    cards = _cards(room, len(seats))
    teams, people = form.options["teams"], form.people
    for at, (seat, portrait, card) in enumerate(zip(seats, portraits_of(seats), cards, strict=True)):
        id = Id.SEAT, at
        pointed = ui.hover == id
        ui.plate(card.box, theme.WHITE if pointed else theme.IVORY, theme.COBALT if pointed else theme.EDGE, 12, 1)
        faces.draw_tile(ui, portrait, card.face, Mood.PLEASED if pointed else Mood.CALM)
        faces.draw_badge(ui, card.box, at + 1, theme.seat_colour(colour_of(at, teams, people)))
        if card.standing:
            widgets.paint_button(ui, id, card.change, _("Change…"), Style.PAPER, available=True, size=18, sign=None)
        else:
            ui.sign("right", card.change.centre, 16, theme.COBALT)
        ui.add(Control(id, card.box, partial(change, at)))
        if seat.level:
            _draw_character(ui, card, shown_name(seat.name), seat.level)
        else:
            form.names[at].draw(ui, (Id.NAME, at), _field(card), shown_name(form.default_name(at)))
    for at, (seat, card) in enumerate(zip(seats, cards, strict=True)):  # last, as a remark may reach the next card
        if seat.level is None:
            remark_on_name(ui, (Id.NAME, at), form.names[at], _field(card) if card.standing else card.box)


def flow_seats(column: Column, form: SetupForm, change: Callable[[int], Route]) -> None:
    ui = column.ui
    seats = form.seats()
    for at, (seat, portrait) in enumerate(zip(seats, portraits_of(seats), strict=True)):
        title = _("Seat {number}: {name}", number=at + 1, name=shown_name(seat.name))
        kind = level_name(seat.level) if seat.level else _("Person")
        face = option(
            column, Item((Id.SEAT, at), title, partial(change, at)), [f"{kind} · {_('Change…')}"], picture=FACE
        )
        faces.draw_tile(ui, portrait, face)
        if seat.level is None:
            field = column.row(FIELD_HEIGHT)
            form.names[at].draw(ui, (Id.NAME, at), field, shown_name(form.default_name(at)))
            remark_on_name(ui, (Id.NAME, at), form.names[at], field)


def _draw_character(ui: Canvas, card: _Card, name: str, level: str) -> None:
    words = card.words.at_most(card.words.w, WORDS_HEIGHT)
    above, below = words.cut_top(words.h * NAME_SHARE)
    ui.text(name, above, 24, theme.COBALT, "display", "centre" if card.standing else "left", may_cut=True)
    ui.text(level_name(level), below, 17, theme.FADED_INK, "bold", "centre" if card.standing else "left")


def _field(card: _Card) -> Box:
    return card.words.at_most(card.words.w, FIELD_HEIGHT)


def _cards(room: Box, count: int) -> list[_Card]:
    if count <= MOST_STANDING:
        return [_standing(box) for box in room.columns(count, STANDING_GAP)]
    columns = 2 if count <= MOST_IN_TWO_COLUMNS else 3
    rows = room.rows(math.ceil(count / columns), GAP)
    return [_lying(box) for row in rows for box in row.columns(columns, GAP)][:count]


def _standing(box: Box) -> _Card:
    change, rest = box.inset(STANDING_MARGIN).cut_bottom(CHANGE_HEIGHT, gap=4)
    words, face = rest.cut_bottom(WORDS_HEIGHT, gap=4)
    return _Card(box, face, words, change, standing=True)


def _lying(box: Box) -> _Card:
    inside = box.inset(LYING_MARGIN)
    face, rest = inside.cut_left(min(inside.h, inside.w * LYING_FACE_SHARE), gap=7)
    arrow, words = rest.cut_right(ARROW_WIDTH)
    return _Card(box, face, words, arrow, standing=False)
