"""The unfinished matches, to resume or delete."""

from functools import partial

from conquian_game.match.saved import Saved
from conquian_game.progress.road import PLACES
from conquian_game.progress.tour import place_of
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Listing, Node, Pager, Sheet, Text
from conquian_game.ui.kit.layout.listing import rows_in_view
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.routes import Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import moment_text
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name
from conquian_game.words.tour import place_name, progress_text, vuelta_name

PAGE = 8
MOST_NAMED = 3


class SavedMatches(Menu):
    focus = ("resume", 0)
    pager: Pager

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.pager = Pager(PAGE)
        self.resurface()

    def resurface(self) -> None:
        self._saved = self.app.store.saved_matches()
        self.pager.count = len(self._saved)

    def arrange(self, ui: Canvas) -> None:
        self.pager.size = rows_in_view(ui)

    def sheet(self, ui: Canvas) -> Sheet:
        columns = (_("Last played"), 170), (_("Game"), 220), (_("Score"), 280)
        body: Node = Listing(columns, [self._row(at) for at in self.pager.shown], worded=3, buttons_width=290)
        if not self._saved:
            body = Text(_("There are no unfinished matches."), 21, theme.FADED_INK, align="centre", grow=1)
        return Sheet(_("Saved matches"), body, [done_button()], aside=[self.pager.arrows()])

    def _row(self, at: int) -> tuple[list[str], list[Button]]:
        saved = self._saved[at]
        buttons = [Button(("resume", at), _("Resume"), routes.Resume(saved.id), Style.COBALT, width=138)]
        if saved.practice or not saved.setup.is_personal:  # that would dodge a loss, or give a second first try
            buttons.append(Button(("delete", at), _("Delete"), partial(self._ask_to_delete, saved), width=138))
        return [moment_text(saved.saved_at.astimezone()), _what(saved), _leaders(saved)], buttons

    def _ask_to_delete(self, saved: Saved) -> Route:
        text = _("The match cannot be resumed afterwards. Its finished deals stay in the history.")
        return routes.Notice(_("Delete this match?"), text, routes.Confirm(_("Delete"), partial(self._delete, saved)))

    def _delete(self, saved: Saved) -> None:
        self.app.store.delete_match(saved.id)
        self.resurface()


def _what(saved: Saved) -> str:
    setup = saved.setup
    if saved.practice:
        return _("Practice: {game}", game=game_name(setup.rules.game))
    if setup.visit and (leg := setup.visit.leg):
        return f"{vuelta_name(leg.number)} · {place_name(PLACES[leg.stop].id)}"
    if place := place_of(setup):
        return f"La gira · {place_name(place.id)}"
    return _("The daily deal") if setup.day else game_name(setup.rules.game)


def _leaders(saved: Saved) -> str:
    if (visit := saved.setup.visit) and not saved.practice:
        person, rival = (shown_name(seat.name) for seat in saved.setup.seats)
        points = progress_text(visit.carried + saved.points, visit.target)
        return _("{name} against {rival}: {points} points", name=person, rival=rival, points=points)
    ranked = sorted(zip(saved.setup.seats, saved.wins, strict=True), key=lambda entry: -entry[1])
    scores = [_("{name}: {wins}", name=shown_name(seat.name), wins=wins) for seat, wins in ranked]
    return " · ".join(scores if len(scores) <= MOST_NAMED else [*scores[:MOST_NAMED], "…"])
