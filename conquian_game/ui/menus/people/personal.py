"""What the screens about one person's progress share: who that is, and a button to change it."""

from enum import StrEnum, auto

from conquian_game.match.cast import portraits_of
from conquian_game.progress.profile import Profile
from conquian_game.ui.kit import faces, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, least_height
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.routes import Page
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

PERSON_WIDTH = 220
ARROW = 26


class Id(StrEnum):
    PERSON = auto()


class Personal(Screen):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.person = app.store.people.player()

    def resurface(self) -> None:
        self.person = self.app.store.people.player()

    @property
    def profile(self) -> Profile:
        return self.person.profile

    @property
    def portrait(self) -> str:
        return portraits_of([self.person.seat])[0]

    def flow_person(self, column: Column) -> None:
        self.draw_person(column.ui, column.row(least_height(column.ui)), column.rest.w)

    def draw_person(self, ui: Canvas, row: Box, width: float = PERSON_WIDTH) -> None:
        """At the left end of `row`."""
        box = row.cut_left(width)[0]
        widgets.button(
            ui, Id.PERSON, box, " ", Page.WHO_PLAYS, about=f"{_('Who is playing?')} {shown_name(self.person.name)}"
        )
        inside = box.cut_bottom(widgets.LIP)[1].inset(3)
        face, rest = inside.cut_left(inside.h, gap=8)
        arrow, name = rest.cut_right(ARROW)
        faces.draw_tile(ui, self.portrait, face)
        ui.text(shown_name(self.person.name), name, 19, theme.INK, "bold", "left", may_cut=True)
        ui.sign("down", arrow.centre, 16, theme.COBALT)
