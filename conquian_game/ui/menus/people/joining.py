"""Making one person of two."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit import faces
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.people import figures_text, purse_warning, shown_name

FACE = 64
FRAME_HEIGHT = 190  # the page's heading, sentence and button
ROW_HEIGHT = 82


class Id(StrEnum):
    FACE = auto()
    BACK = auto()


class Joining(Screen):
    overlay = True
    focus = Id.BACK

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self._others = [other for other in app.store.people.everyone() if other.id != person.id]
        self._deals = app.store.people.deal_counts()

    def draw(self, ui: Canvas) -> None:
        title = _("Join {name} with…", name=shown_name(self._person.name))
        with page(ui, title, Item(Id.BACK, _("Back"), Go.BACK), height=self._height) as column:
            column.text(_("If one person has played under two names, choose the other name."), align="centre")
            for at, other in enumerate(self._others):
                item = Item((Id.FACE, at), shown_name(other.name), partial(self._ask, other))
                figures = figures_text(figures_of(other), self._deals[other.id])
                faces.draw_person(ui, other, option(column, item, [figures], picture=FACE))

    @property
    def _height(self) -> float:
        return FRAME_HEIGHT + ROW_HEIGHT * len(self._others)

    def _ask(self, other: Person) -> Route:
        """The name that stays is a real one, and of two such, the one that has played more."""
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
