"""Choosing the game, its house rules and who sits at the table."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match.match import Match, Seat
from conquian_game.progress.person import Person
from conquian_game.rules.ruleset import GAMES, HAND_SIZES, STAKES, ImpossibleRules, Rules
from conquian_game.ui import routes
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.column import Column, least_height, option, page
from conquian_game.ui.kit.controls import Control, ControlId
from conquian_game.ui.kit.forms import Choice, Switch
from conquian_game.ui.kit.geometry import Box, Pose
from conquian_game.ui.kit.theme import Style
from conquian_game.ui.menus.people.same_person import ask_if_it_is
from conquian_game.ui.menus.seating import seat_cards
from conquian_game.ui.menus.seating.setup_form import SetupForm
from conquian_game.ui.routes import Action, Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.games import face_options, game_description, game_name, stakes_name, ways_of_asking
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.refusals import conflict_text

SIZE = (1220, 672)
BUTTONS_WIDTH = 440
GAMES_WIDTH = 470
GAME_HEIGHT = 106
LONE_GAME_HEIGHT = 92  # above the house rules
EMBLEM_WIDTH = 54
EMBLEM_HEIGHT = 84
LONE_EMBLEM_HEIGHT = 76
GAME_NAME_HEIGHT = 34
FOLD_HEIGHT = 44
FOLD_SIGN_INDENT = 26
LABEL_SHARE = 0.36
COUNTS_HEIGHT = 44
COUNTS_LABEL = 130
COUNT_WIDTH = 76
WIDEST_COUNTS = 510
SWITCH_HEIGHT = 66
ASKING_HEIGHT = 72

EMBLEMS = {"mexican": "1o", "anglo": "1e", "paco": "11c", "navajo": "12c"}
TARGETS = (1, 2, 3, 5, 7, 10)


class Id(StrEnum):
    GAME = auto()
    HOUSE = auto()
    TARGET = auto()
    FACES = auto()
    NUMBER = auto()
    PLAYERS = auto()
    FAMILY = auto()
    OPEN = auto()
    ASK_EVERYONE = auto()
    BACK = auto()
    START = auto()
    # The names of the rules' options.
    HAND = auto()
    STAKES = auto()
    CAMBIO = auto()
    FORCING = auto()
    WINNER_LEADS = auto()
    CLAIMS = auto()
    FEWEST_WINS = auto()
    TEAMS = auto()


class NewGame(Screen):
    focus: ControlId | None = Id.START

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        people = app.store.people
        self.form = SetupForm(people.tables(), people.everyone(), people.player())
        self._unfolded = False

    def arrange(self, ui: Canvas) -> None:
        names = (((seat_cards.Id.NAME, at), name) for at, name in enumerate(self.form.names))
        for id, field in ((Id.NUMBER, self.form.number), *names):
            if id != self.focus:
                field.select_all()

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, *SIZE, _("New game"))
        bottom, body = room.cut_bottom(widgets.BUTTON_HEIGHT, gap=10)
        left, right = body.cut_left(GAMES_WIDTH, gap=34)
        self._draw_games(ui, left)
        self._draw_table(ui, right)
        buttons, words = bottom.cut_right(BUTTONS_WIDTH, gap=14)
        if why_not := self._why_not():
            ui.text(why_not, words, 19, theme.TERRACOTTA, "bold", "right")
        elif seating := self._seating_a_person():
            widgets.button(ui, seating.id, words.cut_left(GAMES_WIDTH)[0], seating.label, seating.action)
        widgets.footer(ui, buttons, *_ways_out(None if why_not else self._start))

    def draw_reflowed(self, ui: Canvas) -> None:
        why_not = self._why_not()
        start = routes.Notice(_("New game"), why_not) if why_not else self._start  # the reason may be out of sight
        with page(ui, _("New game"), *_ways_out(start)) as column:
            for game in GAMES:
                item = Item((Id.GAME, game), game_name(game), partial(self.form.choose_game, game))
                option(column, item, [game_description(game)], chosen=game == self.form.game)
            self._players().flow(column)
            seat_cards.flow_seats(column, self.form, self._open_gallery)
            if seating := self._seating_a_person():
                column.button(seating)
            for switch in self._table_switches():
                switch.flow(column)
            for everyone, (name, note) in ways_of_asking().items() if self._asks_several() else ():
                item = Item((Id.ASK_EVERYONE, everyone), name, partial(self.app.change, ask_everyone=everyone))
                option(column, item, [note], chosen=everyone == self.app.settings.ask_everyone)
            column.button(Item(Id.HOUSE, _("House rules"), self._fold), Style.COBALT if self._unfolded else Style.PAPER)
            if self._unfolded:
                self._flow_house_rules(column)

    def _flow_house_rules(self, column: Column) -> None:
        for choice in self._house_choices():
            choice.flow(column)
        column.text(_("Deal number"), face="bold")
        self._draw_number(column.ui, column.row(least_height(column.ui)))
        for switch in self._house_switches():
            switch.flow(column)

    def _draw_games(self, ui: Canvas, room: Box) -> None:
        for game in [self.form.game] if self._unfolded else GAMES:
            box, room = room.cut_top(LONE_GAME_HEIGHT if self._unfolded else GAME_HEIGHT, gap=8)
            self._draw_game(ui, box, game)
        fold, room = room.cut_top(FOLD_HEIGHT, gap=8)
        widgets.button(ui, Id.HOUSE, fold, _("House rules"), self._fold)
        ui.sign("down" if self._unfolded else "right", (fold.x + FOLD_SIGN_INDENT, fold.cy - 1), 18, theme.COBALT)
        if self._unfolded:
            self._draw_house_rules(ui, room)

    def _draw_game(self, ui: Canvas, box: Box, game: str) -> None:
        id = Id.GAME, game
        chosen = game == self.form.game
        _draw_option(ui, id, box, chosen)
        emblem, words = box.inset(12, 6).cut_left(EMBLEM_WIDTH, gap=12)
        pose = Pose(*emblem.centre, LONE_EMBLEM_HEIGHT if self._unfolded else EMBLEM_HEIGHT)
        ui.card(EMBLEMS[game], pose, ui.settings.faces_for(Rules.preset(game).faces), plain=True)
        name, words = words.cut_top(GAME_NAME_HEIGHT)
        ui.text(game_name(game), name, 23, theme.WHITE if chosen else theme.COBALT, "display", "left")
        ui.text(game_description(game), words, 17, theme.WHITE if chosen else theme.INK, align="left")
        ui.add(Control(id, box, self._fold if self._unfolded else partial(self.form.choose_game, game)))

    def _draw_house_rules(self, ui: Canvas, room: Box) -> None:
        *rows, number, pair, last = room.rows(7, gap=5)
        for choice, row in zip(self._house_choices(), rows, strict=True):
            choice.draw(ui, row, LABEL_SHARE)
        self._draw_number(ui, widgets.labelled(ui, number, _("Deal number"), LABEL_SHARE))
        for switch, row in zip(self._house_switches(), (*pair.columns(2), last), strict=True):
            switch.draw(ui, row)

    def _draw_number(self, ui: Canvas, box: Box) -> None:
        self.form.number.draw(ui, Id.NUMBER, box, _("A fresh shuffle"), _("Deal number"))

    def _draw_table(self, ui: Canvas, room: Box) -> None:
        top, room = room.cut_top(COUNTS_HEIGHT, gap=10)
        players = self._players()
        width = COUNTS_LABEL + min(WIDEST_COUNTS, COUNT_WIDTH * len(players.options))
        players.draw(ui, top._replace(w=width), COUNTS_LABEL / width)
        if self._asks_several():
            asking, room = room.cut_bottom(ASKING_HEIGHT, gap=4)
            self._draw_ways_of_asking(ui, asking)
        switches, room = room.cut_bottom(2 * SWITCH_HEIGHT, gap=10)
        seat_cards.draw_seats(ui, room, self.form, self._open_gallery)
        cells = (cell for row in switches.rows(2) for cell in row.columns(2, gap=20))
        for switch, cell in zip(self._table_switches(), cells, strict=False):
            switch.draw(ui, cell)

    def _draw_ways_of_asking(self, ui: Canvas, row: Box) -> None:
        for (everyone, (name, note)), box in zip(ways_of_asking().items(), row.columns(2, gap=8), strict=True):
            id = Id.ASK_EVERYONE, everyone
            chosen = everyone == self.app.settings.ask_everyone
            _draw_option(ui, id, box, chosen)
            heading, words = box.inset(10, 3).cut_top(widgets.SWITCH_LABEL_HEIGHT)
            ui.text(name, heading, 19, theme.WHITE if chosen else theme.INK, "bold", "left")
            ui.text(note, words, 15, theme.WHITE if chosen else theme.FADED_INK, align="left", top=True)
            ui.add(Control(id, box, partial(self.app.change, ask_everyone=everyone)))

    def _players(self) -> Choice:
        counts = {count: str(count) for count in GAMES[self.form.game].players}
        return Choice(Id.PLAYERS, _("Players"), counts, self.form.players, self.form.choose_players, side_by_side=True)

    def _asks_several(self) -> bool:
        return self.form.people > 1 and not self.form.open_hands

    def _house_choices(self) -> list[Choice]:
        form = self.form
        sizes = {size: str(size) for size in HAND_SIZES}
        stakes = {name: stakes_name(name) for name in STAKES}
        lengths: dict[int | None, str] = {None: _("Open-ended")}
        lengths |= {wins: ngettext("To {count} won deal", "To {count} won deals", wins) for wins in TARGETS}
        return [
            Choice(Id.HAND, _("Cards in hand"), sizes, form.options[Id.HAND], partial(self._set, Id.HAND), True),
            Choice(Id.STAKES, _("Stakes"), stakes, form.options[Id.STAKES], partial(self._set, Id.STAKES)),
            Choice(Id.TARGET, _("Match"), lengths, form.target, partial(setattr, form, "target")),
            Choice(Id.FACES, _("Card faces"), face_options(), self.app.settings.faces, self._set_faces),
        ]

    def _house_switches(self) -> list[Switch]:
        return [
            self._switch(Id.CAMBIO, _("Cambio")),
            self._switch(Id.FORCING, _("Forcing")),
            self._switch(Id.WINNER_LEADS, _("The winner leads the next deal")),
        ]

    def _table_switches(self) -> list[Switch]:
        form = self.form
        note = _("Every hand lies face up. Good for teaching.")
        switches = [
            self._switch(Id.CLAIMS, _("Me sirve"), _("With three or more, take a card out of turn.")),
            self._switch(Id.FEWEST_WINS, _("Fewest cards wins"), _("When the stock runs out. Far fewer draws.")),
            Switch(Id.OPEN, _("Open hands"), form.open_hands, partial(setattr, form, "open_hands"), note),
        ]
        if Rules.preset(form.game).identical_sets:  # only such a game has teams
            switches.append(self._switch(Id.TEAMS, _("Two teams"), _("Odd seats play against even seats.")))
        return switches

    def _switch(self, option: Id, label: str, note: str = "") -> Switch:
        return Switch(option, label, self.form.options[option], partial(self._set, option), note)

    def _why_not(self) -> str:
        try:
            self.form.setup()
        except ImpossibleRules as impossible:
            return conflict_text(impossible.conflict)
        return ""

    def _set(self, option: Id, value: object) -> None:
        self.form.choose_option(option, value)

    def _set_faces(self, faces: str) -> None:
        self.app.change(faces=faces)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

    def _seating_a_person(self) -> Item | None:
        """In the computer's first seat, for one who has not yet found that a seat can be changed."""
        at = next((at for at, seat in enumerate(self.form.seats()) if seat.level), None)
        if at is None or self.form.people != 1:
            return None
        return Item(Id.FAMILY, _("Play with another person…"), partial(self._open_gallery, at, for_a_person=True))

    def _open_gallery(self, at: int, for_a_person: bool = False) -> Route:
        return routes.ChooseSeat(self.form.seats(), at, partial(self._seat, at), for_a_person)

    def _seat(self, at: int, seat: Seat) -> None:
        self.form.choose_seat(at, seat)
        if seat.level is None and not self.form.names[at].text:
            self.focus = seat_cards.Id.NAME, at

    def _start(self) -> Route:
        if doubt := self.form.doubt():
            at, known = doubt
            yes, no = partial(self._identify, at, known), partial(self._identify, at, None)
            return ask_if_it_is(self.app, known, self.form.seats()[at].name, yes, no)
        for person, name in self.form.newly_named():
            self.app.store.people.rename(person, name, person.portrait)
        setup = self.app.store.people.set_table(self.form.setup())
        number = int(self.form.number.text) if self.form.number.text else None
        return routes.Play(Match.start(setup, self.app.seed, number))

    def _identify(self, at: int, person: Person | None) -> Route:
        self.form.identify(at, person)
        return self._start()


def _ways_out(start: Action | None) -> tuple[Item, Item]:
    return Item(Id.BACK, _("Back"), Go.BACK), Item(Id.START, _("Deal the cards"), start)


def _draw_option(ui: Canvas, id: ControlId, box: Box, chosen: bool) -> None:
    unchosen_fill = theme.WHITE if ui.hover == id else theme.IVORY
    ui.plate(box, theme.COBALT if chosen else unchosen_fill, theme.EDGE, radius=12, line=1)
