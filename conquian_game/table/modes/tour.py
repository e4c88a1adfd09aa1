"""A match of version 1.1's tour, which can still be finished. It is for a wager, so no move is taken back."""

from dataclasses import dataclass, replace

from conquian_game.progress.first_tour import CHALLENGES
from conquian_game.progress.road import Place
from conquian_game.progress.shop import looks_at
from conquian_game.settings import Settings
from conquian_game.table.description import Description
from conquian_game.table.intents import Exit
from conquian_game.table.modes.match import between_deals
from conquian_game.table.offer import Id, Offer
from conquian_game.table.offers.ending import onward, to_the_map
from conquian_game.table.offers.tools import without_tools
from conquian_game.table.state import Mode, State
from conquian_game.words.i18n import _
from conquian_game.words.tour import coins_text


@dataclass(frozen=True)
class TourMode(Mode):
    place: Place

    def settings(self, chosen: Settings) -> Settings:
        return looks_at(self.place, chosen)

    def offers(self, state: State, usual: list[Offer]) -> list[Offer]:
        last = onward(Exit.FINALE, _("Settle up"))
        return [*between_deals(state, last), *without_tools(usual, Id.TAKE_BACK), to_the_map()]

    def describe(self, state: State, usual: Description) -> Description:
        assert usual.tally
        tally = usual.tally
        if not tally.coins:  # a doubling stake, if there is one, is shown instead of the wager
            wager = CHALLENGES[state.setup.challenge].wager
            tally = tally._replace(terms=_("For {coins}", coins=coins_text(wager)), coins=wager)
        return replace(usual, place=self.place.id, tally=tally)
