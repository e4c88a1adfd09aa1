"""The end of a match begun in version 1.1's tour: the usual finale, with the wager that changed hands."""

from conquian_game.match.match import Match
from conquian_game.match.visit import TRAVELLER
from conquian_game.progress import first_tour, tour
from conquian_game.ui.kit.layout import Button
from conquian_game.ui.menus.match.finale import FinaleMenu
from conquian_game.ui.routes import Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.tour import payment_text, purse_text


class WagerSettled(FinaleMenu):
    focus = "onward"

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app, match)
        self.place = tour.place_of(match.setup)
        self._profile = app.store.people.everyone().at(match.setup.seats[TRAVELLER]).profile
        paid = (result for result in self._profile.tour if result.match == match.id)
        self._coins = next(paid, first_tour.result_of(match)).coins

    def back(self) -> Route:
        return Page.TOUR

    def remark(self) -> str:
        return f"{payment_text(self._coins)} · {purse_text(self._profile.purse)}"

    def ways_on(self) -> list[Button]:
        return [Button("onward", _("To the map"), Page.TOUR)]
