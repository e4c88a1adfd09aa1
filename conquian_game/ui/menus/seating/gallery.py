"""Choosing who takes a seat: one of the characters, one of the family, or someone new with a portrait."""

from dataclasses import replace
from functools import partial

from conquian_game.bots import CHARACTERS, LEVELS
from conquian_game.match.cast import CAST, PEOPLES_PORTRAITS, portraits_of
from conquian_game.match.match import Seat
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import (
    Button,
    Column,
    Grid,
    Group,
    Heading,
    Node,
    Option,
    Panes,
    Picture,
    Row,
    Sheet,
    Spoken,
    Text,
)
from conquian_game.ui.kit.layout.node import ONLY_ALONE
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.routes import Action, Go, Route
from conquian_game.ui.screen import Host
from conquian_game.words.cast import about, trait
from conquian_game.words.devices import Device
from conquian_game.words.games import level_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name

_CHARACTERS = {character.id: character.seat for character in sorted(CAST, key=lambda one: CHARACTERS.index(one.id))}
_PEOPLE = {portrait: Seat("", None, portrait) for portrait in PEOPLES_PORTRAITS}
STAR = 22


class Gallery(Menu):
    _page: dict[str, Seat]  # the characters or the portraits, by portrait; or the family, by name
    _shown: str  # the one in the showcase

    def __init__(self, app: Host, asked: routes.ChooseSeat) -> None:
        super().__init__(app)
        self._asked = asked
        self._seat = asked.seats[asked.at]
        self._seated = portraits_of(asked.seats)
        self._own = self._seated[asked.at]
        self._family = _absent([one.seat for one in app.store.people.everyone() if not one.unnamed], asked.seats)
        self._turn_to(_CHARACTERS if self._seat.level else self._family or _PEOPLE)

    def arrange(self, ui: Canvas) -> None:
        pointed = ui.focus if self.app.by_keyboard else ui.hover
        if ui.device is not Device.TOUCH:
            # The last one stays on show, so that its sentence can be read with the pointer anywhere.
            self._shown = next((key for key in self._page if pointed == ("face", key)), self._shown)

    def sheet(self, ui: Canvas) -> Sheet:
        # With large text a showcase would scroll out of sight, so each card carries its own sentence.
        if self._page is _CHARACTERS:
            wall: Node = Column([self._rung(ui, stars, level) for stars, level in enumerate(LEVELS, 1)], 10)
        else:
            wall = Grid([self._face(ui, key) for key in self._page], 10, across=4)
        wall.width = 700
        body = wall if ui.large else Panes([wall, self._showcase(ui)], 24)
        back = replace(back_button(), width=150, stretch=0)
        return Sheet(self._title(), body, aside=[back, *self._other_pages()])

    def _title(self) -> str:
        if self._page is self._family:
            return _("Who sits here?")
        return _("Choose a character") if self._page is _CHARACTERS else _("Choose a portrait")

    def _other_pages(self) -> list[Button]:
        def turn(id: str, label: str, page: dict[str, Seat]) -> Button:
            # It is decisive, or a double click would turn the page back.
            return Button(id, label, partial(self._turn_to, page), decisive=True, widest=320)

        if self._page is _CHARACTERS:
            return [turn("turn", _("A person sits here"), self._family or _PEOPLE)]
        computer = turn("turn", _("The computer plays here"), _CHARACTERS)
        if self._page is self._family:
            return [turn("people", _("All the portraits"), _PEOPLE), computer]
        return [turn("people", _("The family"), self._family), computer] if self._family else [computer]

    def _rung(self, ui: Canvas, stars: int, level: str) -> Node:
        """Returns the characters of one level, the weakest first."""

        def paint_stars(ui: Canvas, box: Box) -> None:
            for star in box.at_most(STAR * stars, STAR).columns(stars):
                ui.sign("star", star.centre, STAR - 2, theme.ROSA)

        sign = Column([Heading(level_name(level), 23, align="centre"), Picture(paint_stars, height=STAR)], 2, True)
        cards = [self._face(ui, key) for key, seat in self._page.items() if seat.level == level]
        most = max(sum(character.level == one for character in CAST) for one in LEVELS)
        blanks = [] if ui.large else [Node()] * (most - len(cards))
        grid = Grid([*cards, *blanks], 10, ragged=True, width=520)
        return Row([Group(sign, theme.SAND, theme.CLEAR, (4, 4), width=108, stretch=ONLY_ALONE), grid], 10)

    def _face(self, ui: Canvas, key: str) -> Node:
        seat, taken = self._page[key], self._taken(key)
        badge = self._seated.index(key) + 1 if key in self._seated else 0
        sentences = [self._sentence(key)] if seat.level or taken else []
        habit, tip = trait(seat, self._asked.forcing) or ("", "")
        told = [level_name(seat.level) if seat.level else "" if seat.name else faces.portrait_name(seat.portrait)]
        press: Action | None = None if taken else partial(self._choose, seat)
        card = partial(Option, ("face", key), shown_name(seat.name), chosen=key == self._own, is_name=True, grow=1)
        if ui.large and seat.level:
            face = pictures.face(seat.portrait, faded=taken, badge=badge, width=84, height=84, tallest=84, stretch=0)
            return card(press, [*sentences, " · ".join(filter(None, [*told, habit])), tip], face, width=400)
        lines = [habit]
        if ui.device is Device.TOUCH and seat.level:  # a finger cannot hover, so its first tap only shows who this is
            lines = [_("Tap to choose")] if key == self._shown and press else lines
            press = press if key == self._shown else partial(setattr, self, "_shown", key)
        face = pictures.face(seat.portrait, faded=taken, badge=badge, height=84, grow=1)
        return card(press, lines, face, upright=True, told=[tip, *told, *sentences], width=96, widest=260, tallest=280)

    def _showcase(self, ui: Canvas) -> Node:
        seat = self._page[self._shown]
        name = shown_name(seat.name) or (_("Person") if self._seat.level else shown_name(self._seat.name))
        sentence = Text(self._sentence(self._shown), 21, theme.CREAM, align="centre", height=104)
        words: list[Node] = [sentence]
        if told := trait(seat, self._asked.forcing):
            lines = [Text(told.habit, 21, face="bold", align="centre"), Text(told.tip, 19, align="centre")]
            words.append(Group(Column(lines, 0, True), theme.PAPER, height=112))
        elif seat.level:  # so that the portrait keeps its size
            words.append(Node(height=112))
        parts = [pictures.niche(seat.portrait, name, width=200, height=200, grow=1), Column(words, 4, True, width=300)]
        # Each card says all this for itself.
        return Spoken(pictures.on_cloth(Row(parts), ui.settings.cloth), width=350, stretch=ONLY_ALONE)

    def _sentence(self, key: str) -> str:
        seat = self._page[key]
        if self._taken(key):
            return _("Already at the table, in seat {number}.", number=self._seated.index(seat.portrait) + 1)
        return about(seat.portrait) if seat.level else _("The others will see this portrait at the table.")

    def _taken(self, key: str) -> bool:
        return key in self._seated and key != self._own

    def _turn_to(self, page: dict[str, Seat]) -> None:
        self._page = page
        free = [key for key in page if not self._taken(key)]
        self._shown = self._own if self._own in page else free[0]
        self.focus = "face", self._shown

    def _choose(self, seat: Seat) -> Route:
        self._asked.choose(seat)
        return Go.BACK


def _absent(people: list[Seat], seats: tuple[Seat, ...]) -> dict[str, Seat]:
    """Returns the people who are not at the table yet. A key is never a portrait's, even for someone called sol."""
    absent = [person for person in people if all(person.person != seat.person for seat in seats)]
    return {f"family {person.name}": person._replace(portrait=portraits_of([person])[0]) for person in absent}
