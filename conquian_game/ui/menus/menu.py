"""What every menu has in common: it declares a sheet, and the layout does the rest."""

from conquian_game.settings import TEXT_SIZES
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import LEAST, Point
from conquian_game.ui.kit.layout import Button, Pager, Sheet
from conquian_game.ui.kit.layout.node import is_tall
from conquian_game.ui.kit.room import paint_room
from conquian_game.ui.routes import Go
from conquian_game.ui.screen import Screen
from conquian_game.words.i18n import _

TALL_WINDOW = (760, 1140)  # the points that it has at the least; with fewer across, everything is drawn larger


class Menu(Screen):
    pager: Pager | None = None  # of a list, which the wheel turns if the sheet does not scroll

    def sheet(self, ui: Canvas) -> Sheet:
        """Returns the menu as it is now. It changes nothing."""
        raise NotImplementedError

    def paint_backdrop(self, ui: Canvas) -> None:
        ui.backdrop(paint_room)

    def least_size(self, pixels: Point) -> Point:
        zoom = TEXT_SIZES[self.app.settings.text_size]
        # Text there is large already, so it grows more gently, and the largest size still leaves 480 points across.
        return (TALL_WINDOW[0] * zoom ** (1 / 3), TALL_WINDOW[1]) if is_tall(*pixels) else LEAST

    def draw_backdrop(self, ui: Canvas) -> None:
        """Paints the backdrop at the normal size, so that it takes no room from large text."""
        width, height = self.least_size(ui.pixels)
        ui.fit((width * ui.zoom, height * ui.zoom))
        self.paint_backdrop(ui)
        ui.fit((width, height))

    def draw(self, ui: Canvas) -> None:
        self.sheet(ui).place(ui)

    def scroll(self, pages: int) -> None:
        if self.pager:
            self.pager.scroll(pages)


def back_button() -> Button:
    return Button("back", _("Back"), Go.BACK)


def done_button() -> Button:
    return Button("done", _("Done"), Go.BACK)
