"""With the family: everyone's face, with those of the last family table already seated."""

from dataclasses import replace
from functools import partial

from conquian_game.match.cast import Mood, portraits_of
from conquian_game.match.match import Match, Seat
from conquian_game.progress.gathering import Gathering
from conquian_game.progress.person import Person
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Choice, Column, Grid, Node, Option, Picture, Sheet, Text
from conquian_game.ui.kit.layout.node import is_tall
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.routes import Route
from conquian_game.ui.screen import Host
from conquian_game.words.cards import listed
from conquian_game.words.games import game_description, game_name
from conquian_game.words.i18n import _
from conquian_game.words.people import shown_name, shown_names

FEW = 6  # so many stand two abreast in a tall window


class Family(Menu):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        people = app.store.people
        self._gathering = Gathering.as_last_time(people.tables(), people.everyone(), people.player())
        # The faces keep their places as they are seated and unseated.
        seated = self._gathering.seats
        absent = (one.seat for one in people.everyone() if all(seat.person != one.id for seat in seated))
        self._offered = [*seated, *absent]
        self._focus_on_the_next_step()

    def sheet(self, ui: Canvas) -> Sheet:
        gathering = self._gathering
        cards = [self._card(at, seat) for at, seat in enumerate(self._offered)]
        newcomer = routes.Name(seat=self._welcome) if gathering.has_room else None
        plus = Picture(_paint_plus, height=70, grow=1)
        cards.append(_sized(Option("new", _("Someone new…"), newcomer, picture=plus, upright=True)))
        wall = Grid(cards, 10, across=2 if is_tall(ui.box.w, ui.box.h) and len(cards) <= FEW else 7)
        body = Column([Text(self._advice(), 20, align="centre"), wall, self._game()], 10)
        if not gathering.can_play:
            onward = Button("start", _("Deal the cards"), None)
            if len(self._offered) < 2:
                onward = Button("start", _("Someone new…"), newcomer)
            return Sheet(_("With the family"), body, [back_button(), onward], aside=[None])
        change = Button("change", _("Change the table…"), routes.NewGame(gathering.setup()), stretch=0)
        buttons = [back_button(), Button("start", _("Deal the cards"), self._start)]
        return Sheet(_("With the family"), body, buttons, aside=[change])

    def _advice(self) -> str:
        if self._gathering.can_play:
            return _("Playing: {names}.", names=listed(shown_names(self._gathering.seats)))
        if len(self._offered) < 2:
            return _("Add everyone who is playing. Each needs only a name and a face.")
        return _("Press the face of everyone who is playing.")

    def _card(self, at: int, seat: Seat) -> Node:
        seats = self._gathering.seats
        number = seats.index(seat) + 1 if seat in seats else 0
        portrait = portraits_of(seats)[number - 1] if number else portraits_of([seat])[0]
        face = pictures.face(portrait, Mood.PLEASED if number else Mood.CALM, not number, number, height=70, grow=1)
        lines = [_("Plays") if number else _("Not playing")] if seat.level is None else [_("The computer")]
        name, press = shown_name(seat.name), partial(self._toggle, seat)
        return _sized(Option(("face", at), name, press, lines, face, chosen=bool(number), upright=True, is_name=True))

    def _game(self) -> Node | None:
        gathering = self._gathering
        if not gathering.can_play:
            return None
        games = {game: game_name(game) for game in gathering.games}
        choice = Choice("game", _("Game"), games, gathering.game, self._choose_game, widest=900)
        return Column([choice, Text(game_description(gathering.game), 17, theme.FADED_INK, align="centre")], 4)

    def _toggle(self, seat: Seat) -> None:
        gathering = self._gathering
        self._gathering = gathering.without(seat) if seat in gathering.seats else gathering.joined_by(seat)
        if self._gathering == gathering:
            self.app.announce(_("The table is full."))

    def _choose_game(self, game: str) -> None:
        self._gathering = replace(self._gathering, wanted=game)

    def _welcome(self, person: Person) -> None:
        if person.seat not in self._offered:
            self._offered.append(person.seat)
        self._gathering = self._gathering.joined_by(person.seat)
        self._focus_on_the_next_step()

    def _focus_on_the_next_step(self) -> None:
        self.focus = "start" if self._gathering.can_play or len(self._offered) < 2 else ("face", 0)

    def _start(self) -> Route:
        return routes.Play(Match.start(self.app.store.people.set_table(self._gathering.setup()), self.app.seed))


def _sized(card: Node) -> Node:
    card.width, card.widest, card.tallest, card.grow = 124, 280, 340, 1
    return card


def _paint_plus(ui: Canvas, box: Box) -> None:
    ui.plate(box, theme.SAND, radius=faces.TILE_RADIUS)
    ui.sign("plus", box.centre, min(box.w, box.h) / 2, theme.COBALT)
