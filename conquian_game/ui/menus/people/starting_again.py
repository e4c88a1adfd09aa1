"""Starting a person's tour, puzzles or record again."""

from functools import partial
from typing import NamedTuple

from conquian_game.progress.changes import Part
from conquian_game.progress.figures import figures_of
from conquian_game.progress.person import Person
from conquian_game.progress.profile import FIRST_PURSE
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Column, Node, Option, Sheet
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import deals_text, places_text, puzzles_text, shown_name
from conquian_game.words.tour import coins_text


class _Offer(NamedTuple):
    emblem: str
    name: str
    held: str
    question: str
    warning: str


class StartingAgain(Menu):
    overlay = True
    focus = "back"

    def __init__(self, app: Host, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self._deals = len(app.store.people.deals_of(person))

    def sheet(self, ui: Canvas) -> Sheet:
        title = _("What does {name} start again?", name=shown_name(self._person.name))
        return Sheet(title, Column(list(map(self._option, Part))), [back_button()], widest=DIALOG)

    def _option(self, part: Part) -> Node:
        offer = self._offer(part)
        return Option(
            ("part", part), offer.name, partial(self._ask, part), [offer.held], pictures.emblem(offer.emblem, 68)
        )

    def _offer(self, part: Part) -> _Offer:
        figures, name = figures_of(self._person), shown_name(self._person.name)
        match part:
            case Part.TOUR:
                held = f"{places_text(figures.places)}, {coins_text(figures.coins)}"
                warning = _(
                    "{name} goes back to the patio with {coins}, and any unfinished match of the tour is deleted."
                    " The pictures won from rivals, the postcards and every vuelta, even the best, are gone."
                    " Whatever came from the shop is kept.",
                    name=name,
                    coins=coins_text(FIRST_PURSE),
                )
                if self._person.profile.achievements:
                    warning += " " + _("The pictures earned for feats in an earlier version are kept too.")
                return _Offer("gira", "La gira", held, _("Start the tour again?"), warning)
            case Part.PUZZLES:
                warning = _("Every puzzle will be unsolved again for {name}.", name=name)
                return _Offer(
                    "llave", _("Puzzles"), puzzles_text(figures.puzzles), _("Start the puzzles again?"), warning
                )
            case Part.RECORD:
                warning = _(
                    "The wins, losses and streaks of {name} go back to zero. Deals played with other people still"
                    " count for them. The tour, the calendar and the puzzles are kept.",
                    name=name,
                )
                return _Offer("gallo", _("Statistics"), deals_text(self._deals), _("Start the record again?"), warning)

    def _ask(self, part: Part) -> Route:
        offer = self._offer(part)
        text = _("This is discarded: {things}.", things=offer.held) + f"\n\n{offer.warning}"
        return routes.Notice(offer.question, text, routes.Confirm(_("Start again"), partial(self._do, part)))

    def _do(self, part: Part) -> Route:
        self.app.store.people.start_again(self._person, part)
        self.app.announce(_("Started again: {part}", part=self._offer(part).name))
        return Go.BACK
