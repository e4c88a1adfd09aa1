"""Who is in a copy, and what loading it will do, before anything is changed."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.progress.figures import figures_of
from conquian_game.progress.merging import Arrival
from conquian_game.store.copies.loading import arrivals
from conquian_game.store.copies.unpacking import Copy
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import GAP, Column, page
from conquian_game.ui.kit.forms import Switch
from conquian_game.ui.routes import Go, Item
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.screens import faces
from conquian_game.words.daily import date_text
from conquian_game.words.i18n import _
from conquian_game.words.people import figures_text, shown_name

FACE = 64
FRAME_HEIGHT = 230  # the page's heading, sentence and buttons
ROW_HEIGHT = 90
SWITCH_HEIGHT = 56


class Id(StrEnum):
    SAME = auto()
    BRING_BACK = auto()
    CANCEL = auto()
    LOAD = auto()


class Preview(Screen):
    overlay = True
    focus = Id.LOAD

    def __init__(self, app: Host, copy: Copy) -> None:
        super().__init__(app)
        self._copy = copy
        self._arrivals = [one for one in arrivals(app.store, copy) if not one.person.removed]
        self._apart: frozenset[str] = frozenset()
        self._started_again = any(one.was_started_again for one in self._arrivals)
        self._bring_back = False

    def draw(self, ui: Canvas) -> None:
        load = Item(Id.LOAD, _("Load it"), routes.LoadCopy(self._copy, self._apart, self._bring_back))
        switches = self._started_again + sum(one.namesake is not None for one in self._arrivals)
        height = FRAME_HEIGHT + ROW_HEIGHT * len(self._arrivals) + SWITCH_HEIGHT * switches
        with page(ui, _("Load this copy?"), Item(Id.CANCEL, _("Cancel"), Go.BACK), load, height=height) as column:
            saved = date_text(self._copy.saved_at.date())
            column.text(_("It was saved on {date}. Nothing on this computer is lost.", date=saved), align="centre")
            if self._started_again:
                label, note = _("Bring back what was started again"), _("The copy still has it as it was before.")
                Switch(Id.BRING_BACK, label, self._bring_back, partial(setattr, self, "_bring_back"), note).flow(column)
            for at, one in enumerate(self._arrivals):
                _draw_arrival(column, one)
                if one.namesake:
                    label = _("The same person as {name} here", name=shown_name(one.namesake.name))
                    same = one.person.id not in self._apart
                    Switch((Id.SAME, at), label, same, partial(self._toggle, one.person.id)).flow(column)
            column.text("" if self._arrivals else _("Nobody had played yet."), 21, theme.FADED_INK, align="centre")

    def _toggle(self, id: str, _same: bool) -> None:
        self._apart ^= {id}


def _draw_arrival(column: Column, one: Arrival) -> None:
    ui, less = column.ui, FACE + 3 * GAP
    name = " · ".join(filter(None, (shown_name(one.person.name), _who_here(one))))
    figures = figures_text(figures_of(one.person), len(one.deals))
    heights = column.height_of(name, 20, "bold", less), column.height_of(figures, 17, less=less)
    box = column.row(max(FACE, sum(heights)) + GAP)
    ui.plate(box, theme.SAND)
    face, words = box.inset(GAP, GAP / 2).cut_left(FACE, GAP)
    faces.draw_person(ui, one.person, face.at_most(FACE, FACE))
    above, below = words.at_most(words.w, sum(heights)).cut_top(heights[0])
    ui.text(name, above, 20, theme.COBALT, "bold", "left")
    ui.text(figures, below, 17, theme.INK, align="left")


def _who_here(one: Arrival) -> str:
    if not one.same:
        return "" if one.namesake else _("new here")
    here = one.same[0]
    if here.removed:
        return _("was removed here, and comes back")
    return _("already here") if here.name == one.person.name else _("is {name} here", name=shown_name(here.name))
