"""What the screens about one person's progress share: who that is, and a button to change it."""

from dataclasses import replace

from conquian_game.match.cast import portraits_of
from conquian_game.progress.profile import Profile
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.layout import Button, Picture, Row, Text
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu
from conquian_game.ui.screen import Host
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name


class Personal(Menu):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.person = app.store.people.player()

    def resurface(self) -> None:
        self.person = self.app.store.people.player()

    @property
    def profile(self) -> Profile:
        return self.person.profile

    @property
    def portrait(self) -> str:
        return portraits_of([self.person.seat])[0]

    def person_button(self, width: float = 190) -> Button:
        name = shown_name(self.person.name)
        arrow = Picture(lambda ui, box: ui.sign("down", box.centre, 16, theme.COBALT), width=16, stretch=0)
        words = Text(name, face="bold", is_name=True, width=40)
        content = Row([replace(pictures.small_face(self.person.seat, 34), height=27), words, arrow], 6)
        label = f"{_('Who is playing?')} {name}"
        return Button("person", label, routes.WhoPlays(), content=content, width=width, stretch=0, tallest=56)
