"""One person: where they stand, and what can be changed."""

from enum import StrEnum, auto

from conquian_game.match.cast import Mood, portraits_of
from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import option, page
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _
from conquian_game.words.people import figures_in_a_sentence, figures_text, shown_name

HEIGHT = 610
NICHE = 170
LARGE_NICHE = 104


class Id(StrEnum):
    RENAME = auto()
    JOIN = auto()
    AGAIN = auto()
    REMOVE = auto()
    DONE = auto()


class PersonPage(Screen):
    overlay = True
    focus = Id.DONE

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self.resurface()

    def resurface(self) -> None:
        people = self.app.store.people
        self._person = people.latest(self._person)
        self._deals = len(people.deals_of(self._person))
        self._among_several = len(people.everyone()) > 1

    def draw(self, ui: Canvas) -> None:
        with page(ui, shown_name(self._person.name), Item(Id.DONE, _("Done"), Go.BACK), height=HEIGHT) as column:
            side = LARGE_NICHE if ui.large else NICHE
            niche, words = column.row(side, gap=14).cut_left(side, gap=20)
            faces.draw_niche(ui, portraits_of([self._person.seat])[0], niche, Mood.PLEASED)
            ui.text(self._figures(), words, 19 if ui.large else 22, theme.INK, align="left")
            for item, note in self._choices():
                option(column, item, [note])

    def _figures(self) -> str:
        return figures_text(figures_of(self._person), self._deals)

    def _choices(self) -> list[tuple[Item, str]]:
        person = self._person
        rename = Item(Id.RENAME, _("Change the name or portrait…"), routes.Name(person))
        join = Item(Id.JOIN, _("Join with another name…"), routes.Join(person))
        again = Item(Id.AGAIN, _("Start again…"), routes.StartAgain(person))
        remove = Item(Id.REMOVE, _("Remove…"), self._ask_to_remove)
        choices = [(rename, _("Everything follows, old deals too."))]
        if self._among_several:
            choices.append((join, _("For someone who is in the list twice.")))
        if person.facts:
            choices.append((again, _("The tour, the puzzles or the statistics.")))
            choices.append((remove, _("For someone who no longer plays here.")))
        return choices

    def _ask_to_remove(self) -> Route:
        things = figures_in_a_sentence(figures_of(self._person), self._deals)
        text = _("This is discarded: {things}.", things=things) + "\n\n"
        text += _(
            "Unfinished matches against the computer go too. Other people keep the deals that they shared."
            " Only a copy, saved in Settings beforehand, can bring this person back."
        )
        heading = _("Remove {name}?", name=shown_name(self._person.name))
        return routes.Notice(heading, text, routes.Confirm(_("Remove"), self._remove, _("Cancel")))

    def _remove(self) -> Route:
        self.app.store.people.remove(self._person)
        self.app.announce(_("{name} is no longer in the list.", name=shown_name(self._person.name)))
        return Go.BACK
