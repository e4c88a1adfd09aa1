"""Sitting down with a rival: what they say, the terms, and the pictures brought. One press deals."""

from functools import partial

from conquian_game.match.cast import Mood
from conquian_game.match.match import Match
from conquian_game.match.scoring import is_void
from conquian_game.match.visit import VISIT_DEALS
from conquian_game.progress import tour
from conquian_game.progress.road import MEXICAN, PLACES, Rival, home_of
from conquian_game.progress.vuelta import Vuelta
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.layout import Button, Column, Grid, Heading, Node, Panes, Row, Sheet, Text
from conquian_game.ui.kit.widgets import with_state
from conquian_game.ui.menus.match.patio_menu import PatioMenu
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.menus.tour import parts
from conquian_game.ui.menus.tour.bringing import picture_card
from conquian_game.ui.routes import Route
from conquian_game.ui.screen import Host
from conquian_game.words import story
from conquian_game.words import tour as words
from conquian_game.words.i18n import _
from conquian_game.words.scoring import cause_gloss, cause_name, points_text


class _Sitting(PatioMenu, Personal):
    focus = "deal"
    carried = 0
    rules = MEXICAN

    def __init__(self, app: Host, rival: Rival) -> None:
        super().__init__(app)
        self.rival = rival
        self.pictures: list[str] = []  # those that may be brought
        self.brought: tuple[str, ...] = ()
        self.notes: dict[str, str] = {}  # by picture

    @property
    def faces(self) -> str:
        return self.app.settings.faces_for(self.rules.faces)

    def speech(self) -> str:
        raise NotImplementedError

    def deal(self) -> Route:
        raise NotImplementedError

    def explanation(self) -> Node | None:
        raise NotImplementedError

    def star(self, ui: Canvas) -> Node | None:
        return None

    def sheet(self, ui: Canvas) -> Sheet:
        habit = Text(parts.habit_of(self.rival, self.rules), 17, theme.FADED_INK)
        said = Text(self.speech(), 19 if ui.large else 22)
        speech = parts.saying(
            ui, self.rival.character, Mood.SLY, said, self._rule() if ui.large else habit, width=560, stretch=3
        )
        cards = [self._card(ui, at, picture) for at, picture in enumerate(self.brought)]
        is_own = set(self.brought) != set(self._suggested())
        heading = Heading(self._whose(is_own), 24, theme.GLOW, align="centre")
        brought = Column([heading, Grid(cards, 10)], tallest=0)
        lines = [Panes([speech, self._terms(ui)], 14, tallest=0), self.explanation(), brought]
        if ui.large:  # there is room for little, and the target was on the map
            lines = [speech, brought, self._terms(ui), self.explanation()]
        restore = [Button("suggested", _("The suggested three"), self._restore)] if is_own else []
        body = Column(lines, 8, spread=True, grow=1)
        return self.on_the_table(ui, body, back_button(), *restore, Button("deal", _("Deal the cards"), self.deal))

    def _whose(self, is_own: bool) -> str:
        if len(self.pictures) == len(self.brought):
            return _("The pictures that you bring")
        return (
            _("You bring your own three")
            if is_own
            else _("You bring the three suggested for {name}", name=parts.name_of(self.rival))
        )

    def _rule(self) -> Node:
        return Text(words.rule_text(self.rival.condition, self.faces), 18, theme.TERRACOTTA, "bold", "centre")

    def _terms(self, ui: Canvas) -> Node:
        target = self.rival.target
        kept = _("You have {points} already.", points=points_text(self.carried)) if self.carried else ""
        lines = [
            Heading(_("Target: {points}", points=points_text(target)), 28, align="centre"),
            parts.bar(self.carried, target) if self.carried else None,
            Text(kept or _("In {count} deals", count=VISIT_DEALS), 18, align="centre"),
            self.star(ui),
            None if ui.large else self._rule(),
        ]
        return parts.paper(Column(lines, 4, centred=True), width=330)

    def _card(self, ui: Canvas, at: int, picture: str) -> Node:
        spare = tuple(id for id in self.pictures if id not in self.brought)
        faces, condition = self.faces, self.rival.condition
        swap = routes.Swap(picture, spare, self.notes, faces, condition, partial(self._swap, at)) if spare else None
        notes = [self.notes.get(picture, ""), _("Press to swap") if swap else ""]
        tall = 76 if ui.large else 120
        return picture_card(("brought", at), picture, swap, tall, faces=faces, condition=condition, notes=notes)

    def _suggested(self) -> tuple[str, ...]:
        return tour.suggested(self.pictures, self.rival)

    def _swap(self, at: int, picture: str) -> None:
        self.brought = (*self.brought[:at], picture, *self.brought[at + 1 :])

    def _restore(self) -> None:
        self.brought = self._suggested()
        self.focus = "deal"


class SittingDown(_Sitting):
    def __init__(self, app: Host, rival: Rival) -> None:
        super().__init__(app, rival)
        self.place = home_of(rival)
        self.rules = self.place.rules
        self._is_beaten = tour.has_beaten(self.profile, rival)
        self.pictures = tour.pictures_for(self.profile, rival)
        self.brought = tour.brought_to(self.person, rival)
        if rival.picture not in tour.pictures_won(self.profile):
            self.notes = {rival.picture: _("Lent by {name}", name=parts.name_of(rival))}
        self.carried = 0 if self._is_beaten else tour.points_with(self.profile, rival)

    def speech(self) -> str:
        return _("Back for more? This time we play for coins.") if self._is_beaten else story.before(self.rival.picture)

    def explanation(self) -> Node | None:
        is_new, id = not any(deal.reached for deal in self.profile.scored), self.rival.picture
        gloss = cause_gloss(id) and with_state(cause_name(id), cause_gloss(id))
        lines = [words.scoring_text() if is_new else "", gloss]
        return Text("\n".join(filter(None, lines)), 18, theme.CREAM, align="centre")

    def star(self, ui: Canvas) -> Node | None:
        is_won = tour.has_a_star(self.profile, self.rival)
        text = Text(_("You have this star") if is_won else _("In one visit: a star"), 18, face="bold")
        return None if self.carried else parts.starred(ui, text, is_won)

    def deal(self) -> Route:
        # Only a change is noted, so one's own three outlast a table to which they cannot be brought.
        if self.brought != tour.brought_to(self.person, self.rival):
            self.app.store.people.note(self.person, [tour.bringing(self.person, self.rival, self.brought)])
        setup = tour.visit_to(self.profile, self.rival, self.person.seat, self.brought)
        return routes.Play(Match.start(setup, self.app.seed))


class SittingAtAStop(_Sitting):
    def __init__(self, app: Host, vuelta: Vuelta, picked: str) -> None:
        super().__init__(app, vuelta.rival(vuelta.passed))
        self.place = PLACES[vuelta.passed]
        self._vuelta, self._picked = vuelta, picked
        self.pictures = [*vuelta.pictures, picked]
        self.brought = self._suggested()
        self.notes = {picked: _("Just picked")}

    def speech(self) -> str:
        return _("No points carry over here. Choose well!")

    def explanation(self) -> Node | None:
        id, condition = self._picked, self.rival.condition
        if id in self.brought:
            return None
        card = picture_card("picked", id, None, 64, faces=self.faces, condition=condition, notes=[self.notes[id]])
        text = Text(_("It is yours to keep. To bring it, swap one of the three."), 18, theme.CREAM, width=200)
        return Row([card, None if is_void(id, condition) else text], 14, widest=800, tallest=0)

    def deal(self) -> Route:
        return routes.Play(self._vuelta.next_match(self.person.seat, self._picked, self.brought))
