"""Who is in a copy, and what loading it will do, before anything is changed."""

from functools import partial

from conquian_game.match.seating import numbered
from conquian_game.progress.figures import figures_of
from conquian_game.progress.merging import Arrival
from conquian_game.progress.person import Person
from conquian_game.store.copies.loading import arrivals
from conquian_game.store.copies.unpacking import Copy
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Group, Node, Row, Sheet, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.routes import Action, Go, Question, Route
from conquian_game.ui.screen import Host
from conquian_game.words.daily import date_text
from conquian_game.words.i18n import _
from conquian_game.words.people import (
    figures_in_a_sentence,
    figures_text,
    purse_warning,
    shown_name,
    started_again_text,
)


class Preview(Menu):
    overlay = True
    focus = "load"

    def __init__(self, app: Host, copy: Copy) -> None:
        super().__init__(app)
        self._copy = copy
        self._arrivals = [one for one in arrivals(app.store, copy) if not one.person.removed]

    def sheet(self, ui: Canvas) -> Sheet:
        load = Button("load", _("Load it"), partial(self._ask, routes.LoadCopy(self._copy), self._arrivals))
        saved = date_text(self._copy.saved_at.date())
        lines = [
            Text(_("It was saved on {date}. Nothing on this computer is lost.", date=saved), align="centre"),
            *map(_arrival, self._arrivals),
            None if self._arrivals else Text(_("Nobody had played yet."), 21, theme.FADED_INK, align="centre"),
        ]
        return Sheet(_("Load this copy?"), Column(lines), [Button("cancel", _("Cancel"), Go.BACK), load], widest=DIALOG)

    def _ask(self, load: routes.LoadCopy, left: list[Arrival]) -> Route:
        """Asks about each person of whom there is a doubt, and then loads the copy with the answers."""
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


def _arrival(one: Arrival) -> Node:
    name = Text(" · ".join(filter(None, (shown_name(one.person.name), _who_here(one)))), 20, theme.COBALT, "bold")
    words = Column([name, Text(figures_text(figures_of(one.person), len(one.deals)), 17)], 0, centred=True)
    return Group(Row([pictures.small_face(one.person.seat), words]), theme.SAND, theme.CLEAR, (8, 5))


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
