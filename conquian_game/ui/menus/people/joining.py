"""Making one person of two."""

from functools import partial

from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Column, Node, Option, Sheet, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.people import figures_text, purse_warning, shown_name


class Joining(Menu):
    overlay = True
    focus = "back"

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self._others = [other for other in app.store.people.everyone() if other.id != person.id]
        self._deals = app.store.people.deal_counts()

    def sheet(self, ui: Canvas) -> Sheet:
        lines: list[Node] = [
            Text(_("If one person has played under two names, choose the other name."), align="centre")
        ]
        for at, other in enumerate(self._others):
            figures, face = figures_text(figures_of(other), self._deals[other.id]), pictures.small_face(other.seat)
            lines.append(Option(("face", at), shown_name(other.name), partial(self._ask, other), [figures], face))
        title = _("Join {name} with…", name=shown_name(self._person.name))
        return Sheet(title, Column(lines), [back_button()], widest=DIALOG)

    def _ask(self, other: Person) -> Route:
        """Asks to join the two. A real name is kept before a default one, and then the one that has played more."""
        kept, joined = sorted((self._person, other), key=lambda one: (one.unnamed, -self._deals[one.id]))
        return ask_to_join(self.app, kept, joined, then=Go.BACK)


def ask_to_join(app: Host, kept: Person, other: Person, then: Route) -> Route:
    def join() -> Route:
        app.store.people.join(kept, other)
        app.announce(_("{other} is now {name}.", **names))
        return then

    names = {"name": shown_name(kept.name), "other": shown_name(other.name)}
    text = _(
        "All that {other} has played and won becomes part of what {name} has, and the name {other} leaves the list."
        " They cannot be parted again.",
        **names,
    )
    text = f"{text} {purse_warning(kept, other)}".strip()
    if together := len(set(app.store.people.deals_of(kept)) & set(app.store.people.deals_of(other))):
        text += "\n\n" + ngettext(
            "Careful: they have played a deal together, so they may be two people.",
            "Careful: they have played {count} deals together, so they may be two people.",
            together,
        )
    return routes.Notice(_("Are they one person?"), text, routes.Confirm(_("Join them"), join, _("Keep both")))
