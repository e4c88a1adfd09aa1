"""The end of a match of the tour: the usual finale, with the coins that changed hands."""

from enum import StrEnum, auto

from conquian_game.match import tour
from conquian_game.match.match import Match
from conquian_game.ui.geometry import Box
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Page, Route
from conquian_game.ui.screen import Host
from conquian_game.ui.screens.finale import BETWEEN, MAIN_BUTTON_WIDTH, SIDE_BUTTON_INSET, Finale
from conquian_game.words.i18n import _
from conquian_game.words.tour import coins_text, payment_text, purse_text


class Id(StrEnum):
    ONWARD = auto()
    MAP = auto()


class Settling(Finale):
    focus = Id.ONWARD

    def __init__(self, app: Host, match: Match) -> None:
        place = tour.place_of(match.setup.challenge)
        super().__init__(app, match, place)
        self._profile = app.store.profile(match.setup.seats[tour.TRAVELLER])
        self._result = next((paid for paid in self._profile.tour if paid.match == match.id), tour.result_of(match))

    def back(self) -> Route:
        return Page.TOUR

    def draw_buttons(self, ui: Canvas, row: Box) -> None:
        side_width = (row.w - MAIN_BUTTON_WIDTH) / 2 - BETWEEN
        coins = row.cut_left(side_width)[0]
        ui.plate(coins, theme.CAPTION, theme.BRASS, line=1)
        change, purse = coins.inset(8, 2).rows(2)
        ui.text(payment_text(self._result.coins), change, 21, theme.GLOW, "bold")
        ui.text(purse_text(self._profile.purse), purse, 18, theme.CREAM)
        main = row.at_most(MAIN_BUTTON_WIDTH, row.h)
        if self._result.won:
            widgets.button(ui, Id.ONWARD, main, _("Onward"), Page.TOUR, Style.MAIN, size=26)
            return
        wager = coins_text(tour.CHALLENGES[self._result.challenge].wager)
        widgets.button(ui, Id.ONWARD, main, _("Rematch, for {coins}", coins=wager), self._again, Style.MAIN, size=23)
        side = row.inset(0, SIDE_BUTTON_INSET).cut_right(side_width)[0]
        widgets.button(ui, Id.MAP, side, _("To the map"), Page.TOUR, Style.WOOD, size=20)
