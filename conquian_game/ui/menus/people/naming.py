"""Giving a name and a portrait to someone new, or to a person who is here."""

from functools import partial

from conquian_game.match.cast import portraits_of
from conquian_game.match.seating import numbered
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId, Key
from conquian_game.ui.kit.layout import Button, Sheet
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.menus.people.joining import ask_to_join
from conquian_game.ui.menus.people.name_form import NameForm
from conquian_game.ui.menus.people.same_person import ask_if_it_is
from conquian_game.ui.routes import Action, Go, Instead, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name


class Naming(Menu):
    overlay = True
    focus: ControlId | None = "name"

    def __init__(self, app: Host, asked: routes.Name) -> None:
        super().__init__(app)
        self._person = person = asked.person
        self._seat = asked.seat
        self._people = app.store.people.everyone()
        if person:
            self._form = NameForm(self, portraits_of([person.seat])[0], "" if person.unnamed else person.name)
        else:
            self._form = NameForm(self, self._people.free_portrait())

    def sheet(self, ui: Canvas) -> Sheet:
        done = Button("start", _("Done") if self._person or self._seat else _("Start playing"), self._answer())
        placeholder = shown_name(self._person.name) if self._person else _("Your name")
        return self._form.sheet(ui, placeholder, Button("cancel", _("Cancel"), Go.BACK), done)

    def shortcut(self, key: Key) -> Action | None:
        entered = key.name == "return" and key.pad is None and self.focus != "cancel"
        return (self._answer() or self._ask_for_the_name) if entered or key.name == "Start" else None

    def _ask_for_the_name(self) -> None:
        self.focus = "name"
        self.app.announce(_("Write a name first."))

    def _answer(self) -> Action | None:
        if self._person:
            return partial(self._rename, self._person)
        return self._add if self._form.name else None

    def _add(self) -> Route:
        alike = self._people.resembling(self._form.name)
        if alike is None:
            return self._add_as(self._form.name)
        name = numbered(self._form.name, [person.name for person in self._people])
        asked = ask_if_it_is(self.app, alike, name, yes=partial(self._play_as, alike), no=partial(self._add_as, name))
        # Seating the known person is undone with one click, so at the family's table Yes is the safe answer.
        return asked._replace(answers=asked.answers[::-1]) if self._seat else asked

    def _add_as(self, name: str) -> Route:
        return self._play_as(self.app.store.people.add(name, self._form.portrait))

    def _play_as(self, person: Person) -> Route:
        if self._seat:
            self._seat(person)
            return Go.BACK
        self.app.store.people.choose(person)
        return Instead(Go.BACK)  # out of "Who is playing" too

    def _rename(self, person: Person) -> Route:
        typed = self._form.name or person.name
        others = [other for other in self._people if other.id != person.id]
        name = numbered(typed, [other.name for other in others])
        alike = self._people.resembling(typed)
        if alike not in others or alike is None:
            return self._rename_to(person, name)
        join = Instead(ask_to_join(self.app, alike, person, then=Go.STAY))
        return ask_if_it_is(self.app, alike, name, yes=join, no=partial(self._rename_to, person, name))

    def _rename_to(self, person: Person, name: str) -> Route:
        self.app.store.people.rename(person, name, self._form.portrait)
        return Go.BACK
