"""Asking a newcomer's name, once, while the first cards are dealt behind the question."""

from dataclasses import replace
from functools import partial

from conquian_game.match.cast import portraits_of
from conquian_game.match.match import Match
from conquian_game.match.seating import numbered
from conquian_game.progress.household import quick_table
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.geometry import Point
from conquian_game.ui.kit.layout import Button, Sheet
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.menus.people.name_form import NameForm
from conquian_game.ui.menus.people.same_person import ask_if_it_is
from conquian_game.ui.routes import Action, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.i18n import _


class Welcome(Menu):
    """The question holds the table rather than lying over it, since a table under another screen stands still."""

    focus = "name"

    def __init__(self, app: Host, match: Match, table: Screen) -> None:
        super().__init__(app)
        self._match = match
        self.table = table
        self.whose = table.whose
        self._form = NameForm(self, portraits_of(match.setup.seats)[0])

    def update(self, seconds: float) -> bool:
        return not self.app.voice.on and self.table.update(seconds)  # or the deal would talk over the question

    def least_size(self, pixels: Point) -> Point:
        return self.table.least_size(pixels)

    def arrange(self, ui: Canvas) -> None:
        self.table.arrange(ui)

    def draw_backdrop(self, ui: Canvas) -> None:
        self.table.draw_backdrop(ui)

    def draw(self, ui: Canvas) -> None:
        self.table.draw(ui)
        ui.veil()
        ui.fit(super().least_size(ui.pixels))
        super().draw(ui)

    def sheet(self, ui: Canvas) -> Sheet:
        return self._form.sheet(ui, _("Your name, if you like"), Button("start", _("Start playing"), self._start))

    def shortcut(self, key: Key) -> Action | None:
        return self._start if key.name == "Start" or (key.name == "return" and key.pad is None) else None

    def back(self) -> Route:
        return self._start()

    def settings_changed(self) -> None:
        self.table.settings_changed()

    def pause(self) -> None:
        self.table.pause()

    def resurface(self) -> None:
        self.table.resurface()

    def leave(self) -> None:
        self.table.leave()
        self.app.change(name_asked=True)

    def _start(self) -> Route:
        people = self.app.store.people
        person, everyone = people.player(), people.everyone()
        others = [other for other in everyone if other.id != person.id]
        name = numbered(self._form.name, [other.name for other in others]) or person.name
        alike = everyone.resembling(self._form.name)
        if alike is None or alike not in others:
            return self._go_on_as(person, name)
        return ask_if_it_is(
            self.app, alike, name, partial(self._join, alike, person), partial(self._go_on_as, person, name)
        )

    def _go_on_as(self, person: Person, name: str) -> Route:
        self.app.store.people.rename(person, name, self._form.portrait)
        return self._go_on()

    def _join(self, known: Person, unnamed: Person) -> Route:
        self.app.store.people.join(known, unnamed)
        return self._go_on()

    def _go_on(self) -> Route:
        """Goes on with the same match, under the new name."""
        people = self.app.store.people
        setup = quick_table(people.player().seat, [self._match.setup])
        return routes.Play(
            replace(self._match, setup=setup if people.tables() else people.set_table(setup)), fresh=False
        )
