"""The menu over the table."""

from enum import StrEnum, auto

from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import page
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.settings.keys import page_title
from conquian_game.ui.routes import Go, Item, Page, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _

WIDTH = 420
TALLEST = 704
FRAME_HEIGHT = 100  # the panel's heading and margins
ITEM_HEIGHT = 60
NUMBER_HEIGHT = 28


class Id(StrEnum):
    RESUME = auto()
    SETTINGS = auto()
    RULES = auto()
    KEYS = auto()
    NEW = auto()
    TITLE = auto()
    QUIT = auto()


class Menu(Screen):
    overlay = True
    focus = Id.RESUME

    def __init__(self, app: Host, table: routes.Pause) -> None:
        super().__init__(app)
        self._table = table

    def keys_page(self) -> Route:
        return self._table.keys

    def draw(self, ui: Canvas) -> None:
        items = self._items()
        number = self._number()
        height = min(TALLEST, FRAME_HEIGHT + ITEM_HEIGHT * len(items) + (NUMBER_HEIGHT if number else 0))
        room = widgets.panel(ui, WIDTH, height, _("Menu"))
        if number:
            line, room = room.cut_bottom(NUMBER_HEIGHT - 4, gap=4)
            ui.text(number, line, 17, theme.FADED_INK)
        for item, cell in zip(items, room.rows(len(items), gap=10), strict=True):
            widgets.button(ui, item.id, cell, item.label, item.action, _style(item), size=21)

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Menu")) as column:
            for item in self._items():
                column.button(item, _style(item))
            column.text(self._number(), 17, theme.FADED_INK)

    def _items(self) -> list[Item]:
        return [
            Item(Id.RESUME, _("Resume"), Go.BACK),
            Item(Id.SETTINGS, _("Settings"), routes.ChangeSettings(self._table.among_people)),
            Item(Id.RULES, _("How to play"), routes.HowToPlay(self._table.rules)),
            Item(Id.KEYS, page_title(self.app.device), self._table.keys),
            Item(Id.NEW, _("New game…"), Page.NEW_GAME),
            *self._table.items,
            Item(Id.TITLE, _("Title screen"), Page.TITLE),
            Item(Id.QUIT, _("Quit"), Go.QUIT),
        ]

    def _number(self) -> str:
        number = self._table.number
        return "" if number is None else _("Deal number {number}", number=number)


def _style(item: Item) -> Style:
    return Style.MAIN if item.id is Id.RESUME else Style.PAPER
