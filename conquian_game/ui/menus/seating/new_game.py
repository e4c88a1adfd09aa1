"""Choosing the game, its house rules and who sits at the table."""

from dataclasses import replace
from functools import partial

from conquian_game.match.match import Match, Seat, Setup
from conquian_game.match.seating import plain_name
from conquian_game.progress.gathering import Gathering
from conquian_game.progress.person import Person
from conquian_game.rules.ruleset import GAMES, STAKES, ImpossibleRules, Rules
from conquian_game.ui import routes
from conquian_game.ui.kit import theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import ControlId
from conquian_game.ui.kit.layout import (
    Button,
    Choice,
    Column,
    Grid,
    Node,
    Option,
    Panes,
    Picture,
    Row,
    Sheet,
    Switch,
    Text,
    TextBox,
)
from conquian_game.ui.kit.layout.forms import beside_label
from conquian_game.ui.menus import pictures
from conquian_game.ui.menus.labelled import lines_for, with_labels
from conquian_game.ui.menus.menu import Menu, back_button
from conquian_game.ui.menus.people.same_person import ask_if_it_is, ask_to_rename
from conquian_game.ui.menus.seating import seat_cards
from conquian_game.ui.menus.seating.setup_form import SetupForm
from conquian_game.ui.routes import Route
from conquian_game.ui.screen import Host
from conquian_game.words.games import (
    face_options,
    game_description,
    game_name,
    match_kept_text,
    most_players_text,
    stakes_name,
)
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.refusals import conflict_text

EMBLEMS = {"mexican": "1o", "anglo": "1e", "paco": "11c", "navajo": "12c"}
TARGETS = (1, 2, 3, 5, 7, 10)


class NewGameMenu(Menu):
    focus: ControlId | None = "start"

    def __init__(self, app: Host, table: Setup | None) -> None:
        super().__init__(app)
        people = app.store.people
        if table:
            first = people.everyone().at(table.seats[table.people[0]])
            self.form = SetupForm([table, *people.tables()], people.everyone(), first)
        else:
            self.form = SetupForm(people.tables(), people.everyone(), people.player())
        self._unfolded = False
        self._with_phones = False

    def arrange(self, ui: Canvas) -> None:
        names = ((("name", at), name) for at, name in enumerate(self.form.names))
        for id, field in (("number", self.form.number), *names):
            if id != self.focus:
                field.select_all()

    def sheet(self, ui: Canvas) -> Sheet:
        why_not = self._why_not()
        start = routes.Notice(_("New game"), why_not) if why_not else self._deal  # the reason may be out of sight
        several = sum(seat.level is None for seat in self.form.seats()) > 1 and not why_not
        phones = Button("phones", _("Use our phones"), partial(self._deal, phones=True)) if several else None
        games = [self._game(ui, game) for game in ([self.form.game] if self._unfolded else GAMES)]
        left = Column([*games, self._fold_button(), *self._house_rules()], 5, spread=True, width=470, stretch=0.1)
        buttons = [phones, back_button(), Button("start", _("Deal the cards"), start)]
        reason = Text(why_not, 19, theme.TERRACOTTA, "bold", "right", width=400)
        return Sheet(_("New game"), Panes([left, self._table(ui)], 26), buttons, aside=[reason])

    def _game(self, ui: Canvas, game: str) -> Node:
        card_faces = ui.settings.faces_for(Rules.preset(game).faces)
        card = pictures.cards([[EMBLEMS[game]]], card_faces, plain=True, width=56, height=64, stretch=0)
        press = self._fold if self._unfolded else partial(self._choose_game, game)
        lines, chosen = [game_description(game)], game == self.form.game
        return Option(("game", game), game_name(game), press, lines, card, chosen=chosen, grow=3)

    def _fold_button(self) -> Node:
        sign = "down" if self._unfolded else "right"
        arrow = Picture(lambda ui, box: ui.sign(sign, box.centre, 18, theme.COBALT), width=24, stretch=0)
        content = Row([arrow, Text(_("House rules"), face="bold", align="centre"), Node(width=24, stretch=0)])
        return Button("house", _("House rules"), self._fold, content=content, tallest=56)

    def _house_rules(self) -> list[Node]:
        if not self._unfolded:
            return []
        form = self.form
        lengths: dict[int | None, str] = {None: _("Open-ended")}
        lengths |= {wins: ngettext("To {count} won deal", "To {count} won deals", wins) for wins in TARGETS}
        lines = self._rules_in("house").values()
        choices = [
            *(line for line in lines if isinstance(line, Choice)),
            Choice("target", _("Match"), lengths, form.target, partial(setattr, form, "target"), side_by_side=False),
            Choice("faces", _("Card faces"), face_options(), self.app.settings.faces, partial(self._change, "faces")),
        ]
        number = TextBox("number", form.number, _("A fresh shuffle"), _("Deal number"), width=280)
        switches = Row([line for line in lines if isinstance(line, Switch)], 4)
        return [*with_labels(choices), beside_label(_("Deal number"), number), switches]

    def _table(self, ui: Canvas) -> Node:
        form = self.form
        counts = {count: str(count) for count in GAMES[form.game].players}
        players = Choice("players", _("Players"), counts, form.players, form.choose_players)
        lines = self._rules_in("table")
        if not Rules.preset(form.game).identical_sets:  # only such a game has teams
            del lines["teams"]
        note = _("Every hand lies face up. Good for teaching.")
        lines["open"] = Switch("open", _("Open hands"), form.open_hands, partial(setattr, form, "open_hands"), note)
        switches = Grid(
            with_labels(replace(line, width=270) for line in lines.values()), 4, across=2, ragged=True, grow=0.6
        )
        return Column([players.with_label(), seat_cards.seats(ui, form, self._open_gallery), switches], width=560)

    def _rules_in(self, group: str) -> dict[str, Choice | Switch]:
        names = {"stakes": {name: stakes_name(name) for name in STAKES}}
        return lines_for(Rules, group, self.form.options, self.form.choose_option, names)

    def _why_not(self) -> str:
        try:
            self.form.setup()
        except ImpossibleRules as impossible:
            return conflict_text(impossible.conflict)
        return ""

    def _choose_game(self, game: str) -> None:
        if self.form.players not in GAMES[game].players:
            self.app.announce(most_players_text(game))
        self.form.choose_game(game)

    def _change(self, setting: str, value: object) -> None:
        self.app.change(**{setting: value})

    def _fold(self) -> None:
        self._unfolded = not self._unfolded
        self.scrolled.down = 0  # the rules open at the top, in place of the other games

    def _open_gallery(self, at: int) -> Route:
        return routes.ChooseSeat(self.form.seats(), at, partial(self._seat, at), self.form.options["forcing"])

    def _seat(self, at: int, seat: Seat) -> None:
        self.form.choose_seat(at, seat)
        if seat.level is None and not self.form.names[at].text:
            self.focus = "name", at

    def _deal(self, phones: bool = False) -> Route:
        self._with_phones = phones or self.app.phones.by_default
        return self._start()

    def _start(self) -> Route:
        if doubt := self.form.doubt():
            at, known = doubt
            yes, no = partial(self._identify, at, known), partial(self._identify, at, None)
            name = self.form.seats()[at].name
            if known.unnamed or plain_name(known.name) == plain_name(name):
                return ask_if_it_is(self.app, known, name, yes, no)
            return ask_to_rename(known, name, yes, no)
        for person, name in self.form.newly_named():
            self.app.store.people.rename(person, name, person.portrait)
        setup = self.app.store.people.set_table(self.form.setup())
        if Gathering((setup,), setup.seats).unfinished(self.app.store.saved_matches()):
            self.app.announce(match_kept_text())
        number = int(self.form.number.text) if self.form.number.text else None
        return routes.dealing(Match.start(setup, self.app.seed, number), self._with_phones)

    def _identify(self, at: int, person: Person | None) -> Route:
        self.form.identify(at, person)
        return self._start()
