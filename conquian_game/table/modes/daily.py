"""The daily deal. Only the first try counts, so there is neither a hint nor a move taken back."""

from dataclasses import dataclass, replace

from conquian_game.match.match import DAILY_DEALS
from conquian_game.table.description import Description, Tally
from conquian_game.table.intents import Exit
from conquian_game.table.modes.match import between_deals
from conquian_game.table.offer import Id, Offer, Role
from conquian_game.table.offers.ending import onward
from conquian_game.table.offers.tools import without_tools
from conquian_game.table.state import Mode, State
from conquian_game.words.i18n import _


@dataclass(frozen=True)
class DailyMode(Mode):
    def offers(self, state: State, usual: list[Offer]) -> list[Offer]:
        last = onward(Exit.CALENDAR, _("See how Expert did"))
        calendar = Offer(Id.CALENDAR, Role.IN_MENU, Exit.CALENDAR, _("To the calendar"))
        return [*between_deals(state, last), *without_tools(usual, Id.HINT, Id.TAKE_BACK), calendar]

    def describe(self, state: State, usual: Description) -> Description:
        deal = _("Deal {number} of {count}", number=state.score.deals + 1, count=DAILY_DEALS)
        return replace(usual, tally=Tally(_("The daily deal"), deal, coins=0))
