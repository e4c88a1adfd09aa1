"""The first screen."""

from functools import partial

from conquian_game.match.match import Match, Setup
from conquian_game.rules.ruleset import Rules
from conquian_game.ui import routes
from conquian_game.ui.app import App
from conquian_game.ui.geometry import Box, Pose
from conquian_game.ui.kit import theme, widgets
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.controls import Action
from conquian_game.ui.kit.garland import garland
from conquian_game.ui.screen import Screen
from conquian_game.words.games import usual_seats
from conquian_game.words.i18n import _

_FAN = ("10b", "11e", "12c", "1o")


class Title(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.resurface()
        self._newcomer = not app.settings.lessons_offered
        self.focus = "continue" if self._saved else "play"

    def resurface(self) -> None:
        self._saved = self.app.store.saved_matches()

    def back(self) -> None:
        self._decline()

    def leave(self) -> None:
        self._decline()

    def draw(self, ui: Canvas) -> None:
        garland(ui, 0)
        stage = Box.around((ui.box.cx, ui.box.cy + 62), 1120, 500)
        menu, poster = stage.cut_right(360, 60)
        name = poster.cut_top(150)[0].moved(0, -26)
        ui.text("Conquian", name.moved(3, 4), 122, "#0d0805", "display", decoration=True)
        ui.text("Conquian", name, 122, theme.CREAM, "display")
        ui.ornament("flourish", Box.around((poster.cx, name.bottom + 18), 260, 26))
        ui.text(
            _("The Mexican ancestor of rummy"),
            Box.around((poster.cx, name.bottom + 50), 640, 34),
            24,
            theme.CREAM,
            "display",
        )
        for at, card in enumerate(_FAN):
            offset = at - (len(_FAN) - 1) / 2
            ui.card(
                card,
                Pose(poster.cx + offset * 146, poster.y + 346 + 9 * offset**2, 256, offset * 8),
                ui.faces("spanish"),
                plain=True,
            )
        self._draw_menu(ui, menu)

    def _draw_menu(self, ui: Canvas, box: Box) -> None:
        app = self.app
        rows: list[list[tuple[str, str, Action]]] = [
            [("play", _("Play the computer"), self._play)],
            [("new", _("New game…"), partial(routes.new_game, app))],
            [("learn", _("Learn to play"), self._learn), ("rules", _("Rules"), self._rules)],
            [("statistics", _("Statistics"), partial(routes.statistics, app))],
            [("settings", _("Settings"), partial(routes.settings, app)), ("quit", _("Quit"), app.quit)],
        ]
        if self._saved:
            rows[3].append(("saved", _("Saved matches"), partial(routes.saved_matches, app)))
            rows.insert(0, [("continue", _("Continue"), partial(routes.resume, app, self._saved[0].id))])
        if self._newcomer:
            offer, box = box.cut_bottom(132, 14)
            widgets.paper(ui, offer)
        grid = Box.around(box.centre, box.w, min(box.h, 72 * len(rows))).rows(len(rows), 12)
        for at, (row, line) in enumerate(zip(rows, grid, strict=True)):
            for (id, label, act), cell in zip(row, line.columns(len(row), 12), strict=True):
                widgets.button(ui, id, cell, label, act, "wood" if at else "main", size=20 if at else 25)
        if self._newcomer:
            buttons, words = offer.inset(14, 10).cut_bottom(44, 4)
            ui.text(_("New to Conquian? A few short lessons teach it in ten minutes."), words, 18, theme.INK)
            decline, accept = buttons.columns(2, 10)
            widgets.button(ui, "decline", decline, _("No, thanks"), self._decline)
            widgets.button(ui, "accept", accept, _("Teach me"), self._learn, "cobalt")

    def _decline(self) -> None:
        if self._newcomer:
            self._newcomer = False
            self.app.change(lessons_offered=True)

    def _learn(self) -> None:
        self._decline()
        routes.lessons(self.app)

    def _rules(self) -> None:
        last = self.app.settings.setup
        routes.how_to_play(self.app, last.rules if last else Rules.preset("mexican"))

    def _play(self) -> None:
        """Mexican Conquian for two, at the level last chosen."""
        last = self.app.settings.setup
        level = next((seat.level for seat in (last.seats if last else ()) if seat.level), "normal")
        setup = Setup(Rules.preset("mexican"), usual_seats(last, [None, level]))
        self.app.change(setup=last or setup)
        routes.play(self.app, Match.start(setup, self.app.seed))
