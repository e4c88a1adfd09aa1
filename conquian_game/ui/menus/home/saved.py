"""The unfinished matches, to resume or delete."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match.saved import Saved
from conquian_game.progress.tour import place_of
from conquian_game.ui import routes
from conquian_game.ui.kit import listing, theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import least_height, page
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.daily import moment_text
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name
from conquian_game.words.tour import place_name

SIZE = (1160, 650)
HEADING_HEIGHT = 38
PAGE = 8
SHARES = (2.1, 2.9, 3.6, 3.4)
MOST_NAMED = 3


class Id(StrEnum):
    RESUME = auto()
    DELETE = auto()
    DONE = auto()


class SavedMatches(Screen):
    focus = (Id.RESUME, 0)

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._saved = app.store.saved_matches()
        self._pager = listing.Pager(PAGE, len(self._saved))

    def resurface(self) -> None:
        self._saved = self.app.store.saved_matches()
        self._pager.count = len(self._saved)

    def scroll(self, pages: int) -> None:
        self._pager.scroll(pages)

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("Saved matches"))
        top, body = widgets.above_footer(room).cut_top(HEADING_HEIGHT, gap=4)
        listing.heading(ui, top, SHARES, (*_labels(), ""), worded=3)
        for at, row in zip(self._pager.shown, body.rows(PAGE, gap=2), strict=False):
            self._draw_match(ui, row, at)
        if not self._saved:
            ui.text(_("There are no unfinished matches."), body, 21, theme.FADED_INK)
        self._pager.draw(ui, room)
        widgets.footer(ui, room, Item(Id.DONE, _("Done"), Go.BACK))

    def draw_reflowed(self, ui: Canvas) -> None:
        with page(ui, _("Saved matches"), Item(Id.DONE, _("Done"), Go.BACK)) as column:
            self._pager.flow(column)
            for at in self._pager.shown:
                about = listing.sentence(_labels(), _texts(self._saved[at]))
                with ui.told(""):
                    column.text(about, 18)
                self._draw_buttons(ui, column.row(least_height(ui), gap=16), at, about)
            column.text("" if self._saved else _("There are no unfinished matches."), 21, theme.FADED_INK)

    def _draw_match(self, ui: Canvas, row: Box, at: int) -> None:
        listing.line(ui, row, SHARES, _texts(self._saved[at]), worded=3, shaded=at % 2 == 1)
        self._draw_buttons(ui, listing.cells(row, SHARES)[-1].inset(0, 3), at)

    def _draw_buttons(self, ui: Canvas, box: Box, at: int, about: str = "") -> None:
        saved = self._saved[at]
        resume, delete = box.columns(2, gap=10)
        widgets.button(ui, (Id.RESUME, at), resume, _("Resume"), routes.Resume(saved.id), Style.COBALT, about=about)
        if saved.practice or not saved.setup.is_personal:  # that would dodge a wager, or give a second first try
            widgets.button(ui, (Id.DELETE, at), delete, _("Delete"), partial(self._ask_to_delete, saved))

    def _ask_to_delete(self, saved: Saved) -> Route:
        text = _("The match cannot be resumed afterwards. Its finished deals stay in the history.")
        return routes.Notice(_("Delete this match?"), text, routes.Confirm(_("Delete"), partial(self._delete, saved)))

    def _delete(self, saved: Saved) -> None:
        self.app.store.delete_match(saved.id)
        self.resurface()


def _labels() -> tuple[str, ...]:
    return _("Last played"), _("Game"), _("Deals won")


def _texts(saved: Saved) -> tuple[str, ...]:
    return moment_text(saved.saved_at.astimezone()), _what(saved), _leaders(saved)


def _what(saved: Saved) -> str:
    setup = saved.setup
    if saved.practice:
        return _("Practice: {game}", game=game_name(setup.rules.game))
    if setup.challenge:
        return f"La gira · {place_name(place_of(setup.challenge).id)}"
    return _("The daily deal") if setup.day else game_name(setup.rules.game)


def _leaders(saved: Saved) -> str:
    ranked = sorted(zip(saved.setup.seats, saved.wins, strict=True), key=lambda entry: -entry[1])
    scores = [_("{name}: {wins}", name=shown_name(seat.name), wins=wins) for seat, wins in ranked]
    return " · ".join(scores if len(scores) <= MOST_NAMED else [*scores[:MOST_NAMED], "…"])
