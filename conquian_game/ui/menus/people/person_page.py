"""One person: where they stand, and what can be changed."""

from conquian_game.match.cast import portraits_of
from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Column, Node, Option, Row, Sheet, Text
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, done_button
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import figures_in_a_sentence, figures_text, shown_name


class PersonPage(Menu):
    overlay = True
    focus = "done"

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self.resurface()

    def resurface(self) -> None:
        people = self.app.store.people
        self._person = people.latest(self._person)
        self._deals = len(people.deals_of(self._person))
        self._among_several = len(people.everyone()) > 1

    def sheet(self, ui: Canvas) -> Sheet:
        person = self._person
        side = 100 if ui.large else 160
        niche = pictures.niche(portraits_of([person.seat])[0], width=side, height=side, stretch=0)
        lines: list[Node] = [
            Row([niche, Text(figures_text(figures_of(person), self._deals), 21)], 20),
            Option(
                "rename",
                _("Change the name or portrait…"),
                routes.Name(person),
                [_("Everything follows, old deals too.")],
            ),
        ]
        if self._among_several:
            note = _("For someone who is in the list twice.")
            lines.append(Option("join", _("Join with another name…"), routes.Join(person), [note]))
        if person.facts:
            lines += [
                Option(
                    "again",
                    _("Start again…"),
                    routes.StartAgain(person),
                    [_("The tour, the puzzles or the statistics.")],
                ),
                Option("remove", _("Remove…"), self._ask_to_remove, [_("For someone who no longer plays here.")]),
            ]
        return Sheet(shown_name(person.name), Column(lines), [done_button()], widest=DIALOG)

    def _ask_to_remove(self) -> Route:
        things = figures_in_a_sentence(figures_of(self._person), self._deals)
        text = _("This is discarded: {things}.", things=things) + "\n\n"
        text += _(
            "Unfinished matches against the computer go too. Other people keep the deals that they shared."
            " Only a copy, saved in Settings beforehand, can bring this person back."
        )
        heading = _("Remove {name}?", name=shown_name(self._person.name))
        return routes.Notice(heading, text, routes.Confirm(_("Remove"), self._remove))

    def _remove(self) -> Route:
        self.app.store.people.remove(self._person)
        self.app.announce(_("{name} is no longer in the list.", name=shown_name(self._person.name)))
        return Go.BACK
