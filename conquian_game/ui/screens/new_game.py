"""Choosing the game, its house rules and who sits at the table."""

from functools import partial

from conquian_game.bots import LEVELS
from conquian_game.match.match import Match
from conquian_game.rules.ruleset import GAMES, HAND_SIZES, STAKES, ImpossibleRules, Rules
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Control
from conquian_game.ui.screen import Screen
from conquian_game.ui.screens.settings import face_options
from conquian_game.ui.screens.setup_form import SetupForm
from conquian_game.ui.table.panels import draw_cards
from conquian_game.words.games import game_description, game_name, level_name, stakes_name
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.refusals import conflict_text

_EMBLEMS = {"mexican": "1o", "anglo": "1e", "paco": "11c", "navajo": "12c"}
_WINNING_TABLES = {
    "mexican": ("1o 1c 1e", "5b 6b 7b", "10c 11c 12c"),
    "anglo": ("1e 2e 3e 4e", "7o 7c 7b", "7e 10e 11e 12e"),
    "paco": ("3e 3e 3e", "4b 5b 6b 7b 10b", "6o 7o 10o"),
    "navajo": ("2c 3c 4c 5c", "10o 10c 10e 10b", "12o 12e 12b"),
}
_TARGETS = (1, 2, 3, 5, 7, 10)


class NewGame(Screen):
    focus = "start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.form = SetupForm(app.settings.setup)
        self._unfolded = False

    def draw(self, ui: Canvas) -> None:
        room = widgets.panel(ui, 1220, 672, _("New game"))
        bottom, body = room.cut_bottom(46, 10)
        left, right = body.cut_left(470, 34)
        self._draw_games(ui, left)
        self._draw_seats(ui, right)
        buttons, why_not = bottom.cut_right(440, 14)
        try:
            self.form.setup()
            start = self._start
        except ImpossibleRules as impossible:
            start = None
            ui.text(conflict_text(impossible.conflict), why_not, 19, theme.TERRACOTTA, "bold", "right")
        widgets.footer(ui, buttons, ("back", _("Back"), self.back), ("start", _("Deal the cards"), start))

    def _draw_games(self, ui: Canvas, room: Box) -> None:
        for game in [self.form.game] if self._unfolded else GAMES:
            box, room = room.cut_top(92 if self._unfolded else 106, 8)
            chosen = game == self.form.game
            fill = theme.COBALT if chosen else "#ffffff" if ui.hover == ("game", game) else "#fffaec"
            ui.plate(box, fill, "#bfa97c", radius=12, line=1)
            emblem, words = box.inset(12, 6).cut_left(54, 12)
            ui.card(
                _EMBLEMS[game],
                Pose(emblem.cx, emblem.cy, 84 - 8 * self._unfolded),
                Rules.preset(game).faces,
                plain=True,
            )
            name, words = words.cut_top(34)
            ui.text(game_name(game), name, 23, "#ffffff" if chosen else theme.COBALT, "display", "left")
            ui.text(game_description(game), words, 17, "#ffffff" if chosen else theme.INK, align="left")
            ui.add(Control(("game", game), box, self._fold if self._unfolded else partial(self.form.choose_game, game)))
        fold, room = room.cut_top(44, 8)
        widgets.button(ui, "house", fold, _("House rules"), self._fold)
        ui.sign("down" if self._unfolded else "right", (fold.x + 26, fold.cy - 1), 18, theme.COBALT)
        if self._unfolded:
            self._draw_house_rules(ui, room.rows(8, 5))

    def _draw_house_rules(self, ui: Canvas, rows: list[Box]) -> None:
        form, app = self.form, self.app

        def field(at: int, label: str) -> Box:
            return widgets.labelled(ui, rows[at], label, 0.4)

        sizes = {size: str(size) for size in HAND_SIZES}
        widgets.segments(
            ui, "hand", field(0, _("Cards in hand")), sizes, form.options["hand"], partial(self._set, "hand")
        )
        stakes = {stakes: stakes_name(stakes) for stakes in STAKES}
        widgets.spinner(
            ui, "stakes", field(1, _("Stakes")), stakes, form.options["stakes"], partial(self._set, "stakes")
        )
        lengths: dict[int | None, str] = {None: _("Open-ended")}
        lengths |= {wins: ngettext("To {count} won deal", "To {count} won deals", wins) for wins in _TARGETS}
        widgets.spinner(ui, "target", field(2, _("Match")), lengths, form.target, partial(setattr, form, "target"))
        widgets.spinner(
            ui,
            "faces",
            field(3, _("Card faces")),
            face_options(),
            app.settings.faces,
            lambda faces: app.change(faces=faces),
        )
        form.number.draw(ui, "number", field(4, _("Deal number")), _("A fresh shuffle"))
        for row, name, label in zip(
            rows[5:],
            ("cambio", "forcing", "winner_leads"),
            (_("Cambio"), _("Forcing"), _("The winner leads the next deal")),
            strict=True,
        ):
            widgets.switch(ui, name, row, label, form.options[name], partial(self._set, name))

    def _draw_seats(self, ui: Canvas, room: Box) -> None:
        form = self.form
        top, room = room.cut_top(42, 10)
        counts = {count: str(count) for count in GAMES[form.game].players}
        widgets.segments(
            ui,
            "players",
            widgets.labelled(ui, top, _("Players"), 0.2)._replace(w=min(500, 76 * len(counts))),
            counts,
            form.players,
            partial(setattr, form, "players"),
        )
        switches, room = room.cut_bottom(166, 10)
        columns = room.columns(1 if form.players <= 6 else 2, 16)
        cells = [row for column in columns for row in column.rows(max(5, -(-form.players // len(columns))), 6)]
        kinds = {level: level_name(level) for level in (None, *LEVELS)}
        for at, (seat, cell) in enumerate(zip(form.unnamed(), cells, strict=False)):
            number, cell = cell.cut_left(26, 2)
            ui.text(
                str(at + 1), number, 18, theme.ROSA if form.options["teams"] and at % 2 else theme.COBALT, "display"
            )
            name, kind = cell.cut_left(cell.w * (0.36 if len(columns) == 1 else 0.48), 8)
            form.names[at].draw(ui, ("name", at), name, seat.name)
            choose = widgets.segments if len(columns) == 1 else widgets.spinner
            choose(ui, f"seat-{at}", kind, kinds, seat.level, partial(form.levels.__setitem__, at))
        if form.players <= 3:
            sample = room.cut_top(cells[form.players].y - room.y + 8)[1].cut_bottom(0, 4)[1]
            ui.plate(sample, theme.CLOTHS[ui.settings.cloth], theme.BRASS, radius=14)
            melds = [meld.split() for meld in _WINNING_TABLES[form.game]]
            draw_cards(ui, sample.inset(16, 10), melds, ui.faces(Rules.preset(form.game).faces))
        claims, hands, teams = switches.rows(3, 4)
        note = _("Take a card out of turn before it dies. Far fewer draws, with three or more players.")
        widgets.switch(ui, "claims", claims, _("Me sirve"), form.options["claims"], partial(self._set, "claims"), note)
        note = _("Every hand lies face up. Good for teaching.")
        widgets.switch(ui, "open", hands, _("Open hands"), form.open_hands, partial(setattr, form, "open_hands"), note)
        if Rules.preset(form.game).identical_sets:
            note = _("Odd seats play against even seats.")
            widgets.switch(ui, "teams", teams, _("Two teams"), form.options["teams"], partial(self._set, "teams"), note)

    def _set(self, option: str, value: object) -> None:
        self.form.options[option] = value

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

    def _start(self) -> None:
        setup, number = self.form.setup(), self.form.number.text
        self.app.change(setup=setup)
        routes.play(self.app, Match.start(setup, self.app.seed, int(number) if number else None))
