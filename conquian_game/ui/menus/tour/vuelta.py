"""La vuelta: its stops, the picture to pick for the next one, and how it came out."""

from functools import partial

import pygame

from conquian_game.match.match import Match
from conquian_game.match.visit import BROUGHT
from conquian_game.progress import tour, vuelta
from conquian_game.progress.profile import POINTS_A_COIN
from conquian_game.progress.road import MEXICAN, VUELTA
from conquian_game.progress.vuelta import Vuelta
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Key
from conquian_game.ui.kit.field import Field
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Row, Sheet, Text, TextBox
from conquian_game.ui.kit.layout.sheet import DIALOG
from conquian_game.ui.kit.sound import Sound
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.bringing import picture_card
from conquian_game.ui.menus.tour.stops import stops
from conquian_game.ui.routes import Action, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words import tour as words
from conquian_game.words.i18n import _
from conquian_game.words.scoring import points_text


class VueltaMenu(Personal):
    focus = "start"

    def __init__(self, app: Host, played: Match | None = None) -> None:
        """`played` is the stop that has just ended."""
        super().__init__(app)
        tries = vuelta.vueltas(self.profile)
        saves = app.store.saved_matches()
        self._saved = [one for one in saves if one.setup.challenge == VUELTA and one.counts_for(self.person.id)]
        run = tries[-1] if tries else vuelta.begin(vuelta.any_number(app.seed))
        if self._saved and (visit := self._saved[0].setup.visit) and (leg := visit.leg):
            run = next((one for one in tries if one.id == leg.run), Vuelta(leg.run, leg.number))._replace(held=leg.held)
        self._show(run)
        if played:
            self._news = _tally(played)
            app.sound(Sound.CHIPS if run.failed else Sound.WIN)

    def _show(self, run: Vuelta) -> None:
        self._run, self._news = run, ""
        self._picked = "" if run.is_over else tour.suggested(run.offer(), run.rival(run.passed))[0]
        self.focus, self.scrolled.down = "start", 0

    @property
    def _faces(self) -> str:
        return self.app.settings.faces_for(MEXICAN.faces)

    def back(self) -> Route:
        return Page.TOUR

    def sheet(self, ui: Canvas) -> Sheet:
        run, best = self._run, vuelta.best(self.profile)
        rules = (
            "" if run.points else _("Three deals for each target. No points carry over, and a miss ends the vuelta.")
        )
        task = self._result() if run.is_over else self._waiting() if self._saved else self._offer(ui)
        way = stops(run, self._faces)
        lines = [
            Text(self._news or rules, 18, theme.LEAF if self._news else theme.INK, align="centre"),
            *((task, way) if ui.large else (way, task)),  # with large text, the second is out of sight
            Text(
                with_state(_("Your best"), words.vuelta_text(best)) if best else "", 17, theme.FADED_INK, align="centre"
            ),
        ]
        another = Button("number", _("Another number"), routes.VueltaNumber(self._ask_first))
        buttons = [Button("back", _("To the map"), Page.TOUR), another, self._main()]
        return Sheet(words.vuelta_name(run.number), Column(lines, 6), buttons, aside=[self._held()])

    def _offer(self, ui: Canvas) -> Node:
        run, rival = self._run, self._run.rival(self._run.passed)
        tall = 76 if ui.large or not run.held else 120
        card = partial(picture_card, tall=tall, faces=self._faces, condition=rival.condition)
        cards = [
            card(("offer", at), id, partial(self._pick, id), chosen=id == self._picked)
            for at, id in enumerate(run.offer())
        ]
        heading = Heading(_("You start with these two:"), 24, align="centre", width=270)
        given = None
        if not run.held:
            given = Panes([heading, Grid([card(("given", id), id, None) for id in run.pictures], width=660, stretch=3)])
        pick = Heading(_("Pick one picture to keep"), 24, theme.ROSA, align="centre"), Grid(cards)
        lines = [
            *((*pick, given) if ui.large else (given, *pick)),  # the choice must be in sight
            Text(with_state(parts.name_of(rival), parts.habit_of(rival, MEXICAN)), 17, align="centre"),
        ]
        return Column(lines, 6, centred=True, grow=1)

    def _waiting(self) -> Node:
        line = Heading(_("Your unfinished match is waiting here."), 24, theme.ROSA, align="centre")
        return Column([pictures.emblem("vuelta", 110), line], centred=True, grow=1)

    def _result(self) -> Node:
        run = self._run
        headline = _("This vuelta ends here") if run.failed else _("You have been all the way round!")
        buttons = [
            Button("copy", _("Copy the result"), self._copy, widest=300),
            Button("same", _("The same number again"), partial(self._begin, run.number), widest=300),
        ]
        lines = [Heading(headline, 32, theme.ROSA, align="centre"), Text(words.vuelta_text(run), 21, align="centre")]
        verdict = Column([*lines, Grid(buttons)], centred=True, width=300)
        picture = (
            pictures.emblem("vuelta", 130)
            if run.failed
            else parts.drawing("tour/trophy", parts.TROPHY_SHAPE, width=130, height=150, stretch=0)
        )
        return Row([picture, verdict], 16, widest=800, grow=1)

    def _held(self) -> Node:
        held = self._run.pictures
        rules = "\n".join(words.rule_text(id, self._faces) for id in held)
        row = Row([parts.framed(id, 40) for id in held], 4)
        return Button("held", _("Your pictures"), routes.Notice(_("Your pictures"), rules), content=row, stretch=0)

    def _main(self) -> Button:
        run = self._run
        if self._saved:
            return Button("start", _("Continue"), routes.Resume(self._saved[0].id))
        if run.is_over:
            return Button("start", _("A new vuelta"), partial(self._begin, None))
        if len(run.pictures) >= BROUGHT:
            return Button("start", _("Sit down"), routes.SitAtAStop(run, self._picked))
        return Button("start", _("Deal the cards"), self._deal)  # all are brought, so there is nothing to choose

    def _pick(self, picture: str) -> None:
        self._picked = picture

    def _deal(self) -> Route:
        return routes.Play(self._run.next_match(self.person.seat, self._picked, (*self._run.pictures, self._picked)))

    def _ask_first(self, number: int | None) -> Route | None:
        if not self._saved and (self._run.is_over or not self._run.points):
            self._begin(number)
            return None
        text = _("It cannot be continued afterwards. The coins that it has earned are kept.")
        confirm = routes.Confirm(_("Give it up"), partial(self._give_up, number), _("Back"))
        return routes.Notice(_("Give up this vuelta?"), text, confirm)

    def _give_up(self, number: int | None) -> None:
        for saved in self._saved:
            self.app.store.delete_match(saved.id)
        self._saved = []
        self.app.store.people.note(self.person, vuelta.giving_up(self._run))
        self.resurface()
        self._begin(number)

    def _begin(self, number: int | None) -> None:
        self._show(vuelta.begin(vuelta.any_number(self.app.seed) if number is None else number))

    def _copy(self) -> Route | None:
        line = f"Conquian · {words.vuelta_text(self._run)}"
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            return routes.Notice(_("It could not be copied"), line)
        self._news = _("Copied: {line}", line=line)
        return None


def _tally(match: Match) -> str:
    coins = sum(match.points) // POINTS_A_COIN
    sum_ = f"{' + '.join(map(str, match.points))} = {points_text(sum(match.points))}"
    return f"{sum_} · {words.payment_text(coins)}. {words.earning_text()}" if coins else sum_


class NumberForm(Menu):
    overlay = True
    focus = "digits"

    def __init__(self, app: Host, asked: routes.VueltaNumber) -> None:
        super().__init__(app)
        self._choose = asked.choose
        self._field = Field(len(str(vuelta.NUMBERS - 1)), lambda char: char in "0123456789")

    def shortcut(self, key: Key) -> Action | None:
        return self._start() if key.name == "return" and key.pad is None and self.focus == "digits" else None

    def sheet(self, ui: Canvas) -> Sheet:
        text = _("The same number brings the same rivals, pictures and cards. Type a friend's, and compare.")
        box = TextBox("digits", self._field, _("Number"), _("Number"), widest=240)
        buttons = [
            back_button(),
            Button("any", _("Any number"), routes.Instead(partial(self._choose, None))),
            Button("go", _("Start"), self._start()),
        ]
        return Sheet(_("Another number"), Column([Text(text, align="centre"), box], 12), buttons, widest=DIALOG)

    def _start(self) -> Action | None:
        return routes.Instead(partial(self._choose, int(self._field.text))) if self._field.text else None
