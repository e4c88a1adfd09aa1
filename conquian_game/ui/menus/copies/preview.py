"""Who is in a copy, and what loading it will do, before anything is changed."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match.seating import numbered
from conquian_game.progress.figures import figures_of
from conquian_game.progress.merging import Arrival
from conquian_game.progress.person import Person
from conquian_game.store.copies.loading import arrivals
from conquian_game.store.copies.unpacking import Copy
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import GAP, Column, page
from conquian_game.ui.routes import Action, Go, Item, Question, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.daily import date_text
from conquian_game.words.i18n import _
from conquian_game.words.people import (
    figures_in_a_sentence,
    figures_text,
    purse_warning,
    shown_name,
    started_again_text,
)

FACE = 64
FRAME_HEIGHT = 230  # the page's heading, sentence and buttons
ROW_HEIGHT = 90


class Id(StrEnum):
    CANCEL = auto()
    LOAD = auto()


class Preview(Screen):
    overlay = True
    focus = Id.LOAD

    def __init__(self, app: Host, copy: Copy) -> None:
        super().__init__(app)
        self._copy = copy
        self._arrivals = [one for one in arrivals(app.store, copy) if not one.person.removed]

    def draw(self, ui: Canvas) -> None:
        load = Item(Id.LOAD, _("Load it"), partial(self._ask, routes.LoadCopy(self._copy), self._arrivals))
        height = FRAME_HEIGHT + ROW_HEIGHT * len(self._arrivals)
        with page(ui, _("Load this copy?"), Item(Id.CANCEL, _("Cancel"), Go.BACK), load, height=height) as column:
            saved = date_text(self._copy.saved_at.date())
            column.text(_("It was saved on {date}. Nothing on this computer is lost.", date=saved), align="centre")
            for one in self._arrivals:
                _draw_arrival(column, one)
            column.text("" if self._arrivals else _("Nobody had played yet."), 21, theme.FADED_INK, align="centre")

    def _ask(self, load: routes.LoadCopy, left: list[Arrival]) -> Route:
        """A question for each person about whom there is a doubt, and then the load with its answers."""
        if not left:
            return load
        one, id = left[0], left[0].person.id
        as_it_is = partial(self._ask, load, left[1:])
        if one.namesake:
            settled = [one._replace(namesake=None), *left[1:]]
            apart = partial(self._ask, load._replace(apart=(*load.apart, id)), settled)
            return self._about_a_namesake(one, one.namesake, partial(self._ask, load, settled), apart)
        if one.started_again:
            back = partial(self._ask, load._replace(bring_back=(*load.bring_back, id)), left[1:])
            answers = (_("Yes, bring it back"), back), (_("No, leave it"), as_it_is)
            return Question(_("Bring it back?"), started_again_text(one), answers)
        return as_it_is()

    def _about_a_namesake(self, one: Arrival, here: Person, same: Action, apart: Action) -> Route:
        text = _(
            "In the copy, {name} has {there}.\n\nOn this computer, {known} has {here}.\n\n"
            "If they are one person, it is all put together, and cannot be parted again.",
            name=shown_name(one.person.name),
            known=shown_name(here.name),
            there=figures_in_a_sentence(figures_of(one.person), len(one.deals)),
            here=figures_in_a_sentence(figures_of(here), len(self.app.store.people.deals_of(here))),
        )
        answers = (_("Yes, the same person"), same), (_("No, two people"), apart)
        name = numbered(one.person.name, [person.name for person in self.app.store.people.everyone()])
        if_not = _("If not, the one in the copy will be called {name}.", name=shown_name(name))
        sentences = text, purse_warning(one.person, here), if_not
        return Question(_("Are they one person?"), " ".join(filter(None, sentences)), answers)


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
    if one.namesake:
        return _("may be {name} here", name=shown_name(one.namesake.name))
    if not one.same:
        return _("new here")
    here = one.same[0]
    if here.removed:
        return _("was removed here, and comes back")
    if one.started_again:
        return _("started again here, and can have this back")
    return _("already here") if here.name == one.person.name else _("is {name} here", name=shown_name(here.name))
