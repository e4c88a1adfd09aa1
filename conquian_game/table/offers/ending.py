"""What a mode may offer when a deal is over, and to leave one that is not."""

from dataclasses import replace

from conquian_game.table.intents import Command, Exit, Intent
from conquian_game.table.offer import Emphasis, Id, Offer, Role
from conquian_game.table.offers.answers import answer
from conquian_game.table.shortcuts import Shortcut
from conquian_game.table.stages import Ended
from conquian_game.table.state import State
from conquian_game.words.i18n import _


def onward(intent: Intent, label: str) -> Offer:
    return answer(Id.NEXT, intent, label, Emphasis.MAIN, Shortcut.ONWARD)


def after_the_deal(state: State, last: Offer) -> list[Offer]:
    if not isinstance(state.stage, Ended):
        return []
    back = _("Back to the points") if state.mode.scores_points else _("Back to the story")
    label = back if state.stage.stock_turned else _("Turn the stock over")
    stock = Offer(Id.TURN_STOCK, Role.ANSWER, Command.TURN_STOCK, label, Emphasis.QUIET, Shortcut.TURN_STOCK)
    again = answer(Id.AGAIN, Exit.SAME_CARDS, _("Same cards again"), Emphasis.QUIET)
    return [
        *([stock] if state.position.stock_count else []),
        answer(Id.REVIEW, Exit.REVIEW, _("Review"), Emphasis.QUIET, Shortcut.REVIEW),
        replace(again, available=state.number is not None),
        last,
        Offer(Id.EXPORT, Role.IN_MENU, Exit.EXPORT, _("Export this deal")),
    ]


def to_the_map() -> Offer:
    return Offer(Id.MAP, Role.IN_MENU, Exit.MAP, _("To the map"))


def leave_the_deal() -> Offer:
    return Offer(Id.LEAVE, Role.IN_MENU, Command.LEAVE_DEAL, _("Leave this deal"))
