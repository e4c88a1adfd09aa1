"""The end of a match of the tour: the usual finale, with the coins that changed hands."""

from conquian_game.match.match import Match
from conquian_game.progress import tour
from conquian_game.ui.kit.layout import Button
from conquian_game.ui.menus.match.finale import FinaleMenu
from conquian_game.ui.routes import Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.tour import coins_text, payment_text, purse_text


class Settling(FinaleMenu):
    focus = "onward"

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app, match)
        self.place = tour.place_of(match.setup.challenge)
        self._profile = app.store.people.everyone().at(match.setup.seats[tour.TRAVELLER]).profile
        self._result = next((paid for paid in self._profile.tour if paid.match == match.id), tour.result_of(match))

    def back(self) -> Route:
        return Page.TOUR

    def remark(self) -> str:
        return f"{payment_text(self._result.coins)} · {purse_text(self._profile.purse)}"

    def ways_on(self) -> list[Button]:
        if self._result.won:
            return [Button("onward", _("Onward"), Page.TOUR)]
        wager = coins_text(tour.CHALLENGES[self._result.challenge].wager)
        again = Button("onward", _("Rematch, for {coins}", coins=wager), self._again)
        return [Button("map", _("To the map"), Page.TOUR), again]
