"""Choosing whose tour, daily deal, puzzles and record are shown, and the way to change a person."""

from dataclasses import replace
from functools import partial

from conquian_game.match.cast import portraits_of
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Grid, Node, Option, Sheet
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.routes import Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

CARD_WIDTH = 170


class WhoPlaysMenu(Menu):
    overlay = True
    focus = ("face", 0)

    def __init__(self, app: Host, to_change: bool) -> None:
        super().__init__(app)
        self._to_change = to_change
        self.resurface()

    def resurface(self) -> None:
        people = self.app.store.people
        self._people = list(people.everyone())
        if not self._to_change:
            player = people.player()
            self._people = [player, *(other for other in self._people if other.id != player.id)]

    def sheet(self, ui: Canvas) -> Sheet:
        cards = Grid([self._card(ui, at, person) for at, person in enumerate(self._people)], 10, across=6)
        newcomer = None if self._to_change else Button("new", _("Someone new…"), routes.Name())
        title = _("Whose name or face?") if self._to_change else _("Who is playing?")
        return Sheet(title, cards, [newcomer, back_button()], widest=700 if len(self._people) <= 4 else 1060)

    def _card(self, ui: Canvas, at: int, person: Person) -> Node:
        name, choose = shown_name(person.name), partial(self._choose, person)
        face = pictures.face(portraits_of([person.seat])[0], height=90 if ui.large else 138)
        card = Option(("face", at), name, choose, picture=face, chosen=at == 0, upright=True, is_name=True)
        if self._to_change:
            return replace(card, action=routes.ChangePerson(person), chosen=False, width=124, widest=CARD_WIDTH)
        change = Button(("change", at), _("Change…"), routes.ChangePerson(person), size=17, about=name)
        return Column([card, change], 5, width=124, widest=CARD_WIDTH)

    def _choose(self, person: Person) -> Route:
        self.app.store.people.choose(person)
        return Go.BACK
