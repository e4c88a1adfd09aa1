"""The seats of a new game, each as a card with a face. A few stand side by side; more lie in rows."""

from collections.abc import Callable, Sequence
from functools import partial

from conquian_game.match.cast import Mood, portraits_of
from conquian_game.match.match import Seat
from conquian_game.match.seating import colour_of
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Column, Grid, Heading, Node, Picture, Pressable, Row, Text
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.kit.typeset import Align
from conquian_game.ui.menus.people.name_field import name_box
from conquian_game.ui.menus.seating.setup_form import SetupForm
from conquian_game.ui.routes import Action, Route
from conquian_game.words.cast import traits
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

MOST_STANDING = 3
MOST_WITH_TIPS = 4  # with more seats, the tip is only spoken


def seats(ui: Canvas, form: SetupForm, change: Callable[[int], Route]) -> Node:
    seated, teams, people = form.seats(), form.options["teams"], form.people
    colours = [theme.seat_colour(colour_of(at, teams, people)) for at in range(form.players)]
    return Grid(
        [_card(ui, form, seated, at, colour, partial(change, at)) for at, colour in enumerate(colours)],
        7,
        across=3,
        ragged=True,
    )


def _card(ui: Canvas, form: SetupForm, seats: Sequence[Seat], at: int, colour: str, change: Action) -> Node:
    seat, id, standing = seats[at], ("seat", at), len(seats) <= MOST_STANDING
    align: Align = "centre" if standing else "left"
    habit, tip = traits(seats, form.options["forcing"], form.options["teams"])[at] or ("", "")

    def paint_face(ui: Canvas, box: Box) -> None:
        faces.draw_tile(ui, portraits_of(seats)[at], box, Mood.PLEASED if ui.hover == id else Mood.CALM)
        faces.draw_badge(ui, box, at + 1, colour)

    def paint_change(ui: Canvas, box: Box) -> None:
        widgets.paint_button(ui, id, box, _("Change…"), Style.PAPER, available=True, size=18, sign=None)

    if seat.level:
        name = Heading(shown_name(seat.name), 24 if standing else 20, align=align, is_name=True)
        level = Text(" · ".join(filter(None, [level_name(seat.level), habit])), 17, theme.FADED_INK, "bold", align)
        words: Node = Column(
            [name, level, Text(tip if len(seats) <= MOST_WITH_TIPS else "", 16, align=align)], -2, True
        )
    else:
        words = name_box(ui, ("name", at), form.names[at], shown_name(form.default_name(at)))
    if standing:
        words.height = 54
        inside: Node = Column([Picture(paint_face, height=80, grow=1), words, Picture(paint_change, height=38)], 4)
    else:
        words.width = 120
        arrow = Picture(lambda ui, box: ui.sign("right", box.centre, 16, theme.COBALT), width=16, stretch=0)
        inside = Row([Picture(paint_face, 1, width=44, height=44, stretch=0.2), words, arrow], 6)
    title = _("Seat {number}: {name}", number=at + 1, name=shown_name(seat.name))
    label = f"{title}\n{level_name(seat.level) if seat.level else _('Person')} · {_('Change…')}"
    label += f"\n{habit}\n{tip}" if habit else ""
    padding = (8, 8) if standing else (2, 2)
    return Pressable(inside, padding=padding, id=id, action=change, label=label, width=130 if standing else 0, grow=3)
