"""Where each way out of the table leads, and what its menu holds."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TypeAlias

from conquian_game.table.description import Description
from conquian_game.table.intents import Exit, Intent
from conquian_game.table.narration.scoreboard import pictures_text
from conquian_game.table.offer import Offer, Role, with_role
from conquian_game.table.session import Session
from conquian_game.ui import routes
from conquian_game.ui.routes import Action, Go, Instead, Item, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.ui.table.input import keys
from conquian_game.words.files import path_text
from conquian_game.words.i18n import _
from conquian_game.words.visit import progress_text

Send: TypeAlias = Callable[[Intent], Route | None]


def route_for(exit: Exit, app: Host, session: Session, send: Send) -> Route | None:
    match exit:
        case Exit.MENU:
            return _menu(app, session.description, send)
        case Exit.BACK:
            return Go.BACK
        case Exit.REVIEW:
            return routes.Review(session.record())
        case Exit.SAME_CARDS:
            return routes.TryAgain(session.same_cards())
        case Exit.SCORE_SHEET:
            return routes.ScoreSheet(session.match)
        case Exit.PHONES:
            return routes.UsePhones(session.match)
        case Exit.FINALE:
            return routes.Finale(session.match)
        case Exit.FIRST_GAME:
            return Page.FIRST_GAME
        case Exit.QUICK_GAME:
            return Page.QUICK_GAME
        case Exit.MAP:
            visit = session.match.setup.visit
            return Page.VUELTA if visit and visit.leg else Page.TOUR
        case Exit.PICTURES:
            board = session.description.scoreboard
            assert board
            text = pictures_text(board, session.description.names.faces)
            return routes.Notice(progress_text(board.points, board.target), text)
        case Exit.CALENDAR:
            return routes.Daily(date.fromisoformat(session.match.setup.day))
        case Exit.EXPORT:
            return _export(app, session)


def _menu(app: Host, description: Description, send: Send) -> Route:
    items = [_menu_item(offer, send) for offer in with_role(description.offers, Role.IN_MENU)]
    if description.among_people and app.pads.connected:
        people = tuple(player.name for player in description.players if player.level is None)
        items.insert(0, Item("controllers", _("Controllers"), routes.Controllers(people)))
    keys_page = routes.Keys(keys.on_offer(description))
    return routes.Pause(
        description.tableau.rules, description.among_people, keys_page, tuple(items), description.number
    )


def _menu_item(offer: Offer, send: Send) -> Item:
    action: Action = Instead(partial(send, offer.intent))
    if offer.warning:
        action = routes.Notice(offer.label, offer.warning, routes.Confirm(offer.label, action))
    return Item(offer.kind, offer.label, action)


def _export(app: Host, session: Session) -> Route | None:
    path = app.store.export(session.record())
    if path is None:  # the store has reported why
        return None
    return routes.Notice(_("Deal exported"), _("The deal is saved as {path}", path=path_text(path)))
