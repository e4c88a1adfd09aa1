"""A menu that lies on the cleared table, at the patio or another place of the tour."""

from dataclasses import replace

from conquian_game.progress.road import Place
from conquian_game.progress.shop import looks_at
from conquian_game.settings import Settings
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Node, Sheet
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.table.layout.wide import empty_table
from conquian_game.ui.table.paint.patio import paint_patio


class PatioMenu(Menu):
    place: Place | None = None

    @property
    def looks(self) -> Settings:
        return looks_at(self.place, self.app.settings) if self.place else self.app.settings

    def paint_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_patio, empty_table(ui.box), self.place.id if self.place else "patio")

    def on_the_table(self, ui: Canvas, body: Node, *buttons: Button) -> Sheet:
        """Returns a sheet with no paper, below the wall. Its last button is the main one."""
        wooden = [replace(button, style=Style.WOOD, height=0 if ui.large else 56) for button in buttons]
        if not ui.large:
            wooden[-1] = replace(wooden[-1], size=25, width=320)
        return Sheet("", body, wooden, widest=1160, paper=False, top=empty_table(ui.box).wall / ui.zoom)
