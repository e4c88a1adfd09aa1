"""Choosing the game, its house rules and who sits at the table."""

from enum import StrEnum, auto
from functools import partial

from conquian_game.match import family
from conquian_game.match.match import Match, Seat
from conquian_game.rules.ruleset import GAMES, HAND_SIZES, STAKES, ImpossibleRules, Rules
from conquian_game.ui import routes
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control, ControlId
from conquian_game.ui.routes import Go, Item, Route
from conquian_game.ui.screen import Host, Screen
from conquian_game.ui.screens import quick_game, seat_cards
from conquian_game.ui.screens.setup_form import SetupForm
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
COUNTS_HEIGHT = 42
COUNT_WIDTH = 76
WIDEST_COUNTS = 500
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
        self.form = SetupForm(family.tables(app.settings))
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
        buttons, why_not = bottom.cut_right(BUTTONS_WIDTH, gap=14)
        try:
            self.form.setup()
            start = self._start
        except ImpossibleRules as impossible:
            start = None
            ui.text(conflict_text(impossible.conflict), why_not, 19, theme.TERRACOTTA, "bold", "right")
        widgets.footer(ui, buttons, Item(Id.BACK, _("Back"), Go.BACK), Item(Id.START, _("Deal the cards"), start))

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
        form = self.form
        hand, stakes, length, faces, number, cambio, forcing, leads = room.rows(8, gap=5)
        labelled = partial(widgets.labelled, ui, share=0.4)

        sizes = {size: str(size) for size in HAND_SIZES}
        box = labelled(hand, _("Cards in hand"))
        widgets.segments(ui, Id.HAND, box, sizes, form.options[Id.HAND], partial(self._set, Id.HAND))
        names = {name: stakes_name(name) for name in STAKES}
        box = labelled(stakes, _("Stakes"))
        widgets.spinner(ui, Id.STAKES, box, names, form.options[Id.STAKES], partial(self._set, Id.STAKES))
        lengths: dict[int | None, str] = {None: _("Open-ended")}
        lengths |= {wins: ngettext("To {count} won deal", "To {count} won deals", wins) for wins in TARGETS}
        box = labelled(length, _("Match"))
        widgets.spinner(ui, Id.TARGET, box, lengths, form.target, partial(setattr, form, "target"))
        box = labelled(faces, _("Card faces"))
        widgets.spinner(ui, Id.FACES, box, face_options(), self.app.settings.faces, self._set_faces)
        form.number.draw(ui, Id.NUMBER, labelled(number, _("Deal number")), _("A fresh shuffle"))
        self._switch(ui, cambio, Id.CAMBIO, _("Cambio"))
        self._switch(ui, forcing, Id.FORCING, _("Forcing"))
        self._switch(ui, leads, Id.WINNER_LEADS, _("The winner leads the next deal"))

    def _draw_table(self, ui: Canvas, room: Box) -> None:
        form = self.form
        top, room = room.cut_top(COUNTS_HEIGHT, gap=10)
        counts = {count: str(count) for count in GAMES[form.game].players}
        box = widgets.labelled(ui, top, _("Players"), share=0.2)
        box = box._replace(w=min(WIDEST_COUNTS, COUNT_WIDTH * len(counts)))
        widgets.segments(ui, Id.PLAYERS, box, counts, form.players, form.choose_players)
        if form.people > 1 and not form.open_hands:
            asking, room = room.cut_bottom(ASKING_HEIGHT, gap=4)
            self._draw_ways_of_asking(ui, asking)
        switches, room = room.cut_bottom(2 * SWITCH_HEIGHT, gap=10)
        seat_cards.draw_seats(ui, room, form, self._open_gallery)
        claims, fewest, hands, teams = (cell for row in switches.rows(2) for cell in row.columns(2, gap=20))
        self._switch(ui, claims, Id.CLAIMS, _("Me sirve"), _("With three or more, take a card out of turn."))
        self._switch(ui, fewest, Id.FEWEST_WINS, _("Fewest cards wins"), _("When the stock runs out. Far fewer draws."))
        note = _("Every hand lies face up. Good for teaching.")
        widgets.switch(ui, Id.OPEN, hands, _("Open hands"), form.open_hands, partial(setattr, form, "open_hands"), note)
        if Rules.preset(form.game).identical_sets:  # only such a game has teams
            self._switch(ui, teams, Id.TEAMS, _("Two teams"), _("Odd seats play against even seats."))

    def _draw_ways_of_asking(self, ui: Canvas, row: Box) -> None:
        for (everyone, (name, note)), box in zip(ways_of_asking().items(), row.columns(2, gap=8), strict=True):
            id = Id.ASK_EVERYONE, everyone
            chosen = everyone == self.app.settings.ask_everyone
            _draw_option(ui, id, box, chosen)
            heading, words = box.inset(10, 3).cut_top(widgets.SWITCH_LABEL_HEIGHT)
            ui.text(name, heading, 19, theme.WHITE if chosen else theme.INK, "bold", "left")
            ui.text(note, words, 15, theme.WHITE if chosen else theme.FADED_INK, align="left", top=True)
            ui.add(Control(id, box, partial(self.app.change, ask_everyone=everyone)))

    def _switch(self, ui: Canvas, row: Box, option: Id, label: str, note: str = "") -> None:
        widgets.switch(ui, option, row, label, self.form.options[option], partial(self._set, option), note)

    def _set(self, option: Id, value: object) -> None:
        self.form.choose_option(option, value)

    def _set_faces(self, faces: str) -> None:
        self.app.change(faces=faces)

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

    def _open_gallery(self, at: int) -> Route:
        return routes.ChooseSeat(self.form.seats(), at, partial(self._seat, at))

    def _seat(self, at: int, seat: Seat) -> None:
        self.form.choose_seat(at, seat)
        if seat.level is None and not self.form.names[at].text:
            self.focus = seat_cards.Id.NAME, at

    def _start(self) -> Route:
        setup = self.form.setup()
        number = int(self.form.number.text) if self.form.number.text else None
        changes = family.with_table(self.app.settings, setup)
        if changes["player"]:
            quick_game.keep_progress(self.app, changes["player"])
        self.app.change(**changes)
        return routes.Play(Match.start(setup, self.app.seed, number))


def _draw_option(ui: Canvas, id: ControlId, box: Box, chosen: bool) -> None:
    unchosen_fill = theme.WHITE if ui.hover == id else theme.IVORY
    ui.plate(box, theme.COBALT if chosen else unchosen_fill, theme.EDGE, radius=12, line=1)
