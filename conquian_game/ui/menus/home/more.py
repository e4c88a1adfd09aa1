"""Everything that the title leaves out."""

from dataclasses import replace
from functools import partial

from conquian_game.match.match import Match, Setup
from conquian_game.progress import household
from conquian_game.rules.ruleset import Rules
from conquian_game.ui import routes
from conquian_game.ui.kit import faces, theme
from conquian_game.ui.kit.canvas import Canvas
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.layout import Button, Grid, Option, Picture, Sheet
from conquian_game.ui.menus.menu import back_button
from conquian_game.ui.menus.people.personal import Personal
from conquian_game.ui.routes import Action, Go, Page, Route
from conquian_game.ui.screen import Host
from conquian_game.words.cards import some_of
from conquian_game.words.games import game_name
from conquian_game.words.i18n import _, ngettext
from conquian_game.words.people import shown_names
from conquian_game.words.puzzles import solved_text


class More(Personal):
    overlay = True
    focus = "new"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.resurface()

    def resurface(self) -> None:
        super().resurface()
        self._tables = self.app.store.people.tables()
        self._saved = len(self.app.store.saved_matches())

    def sheet(self, ui: Canvas) -> Sheet:
        rules = self._tables[0].rules if self._tables else Rules.preset("mexican")
        waiting = ngettext("{count} match", "{count} matches", self._saved)
        ways = [
            _way("new", "suits", _("New game…"), _("Other games, opponents and house rules"), routes.NewGame()),
            self._again(),
            _way("saved", "page", _("Saved matches"), waiting, Page.SAVED_MATCHES) if self._saved else None,
            _way("puzzles", "key", _("Puzzles"), solved_text(self.profile.puzzles), routes.Puzzles()),
            _way("learn", "bulb", _("Learn to play"), _("A few short lessons"), Page.LESSONS),
            _way("rules", "book", _("Rules"), game_name(rules.game), routes.HowToPlay(rules)),
            _way("statistics", "tally", _("Statistics"), _("Your play and history"), Page.STATISTICS),
            _way(
                "settings", "sliders", _("Settings"), _("Text size, language, sound, copies"), routes.ChangeSettings()
            ),
        ]
        if ui.large:  # the captions go, so that Settings at the end stays in view
            ways = [replace(way, lines=(), told=way.lines, height=0) for way in ways if way]
        quit = Button("quit", _("Quit"), Go.QUIT, width=140, stretch=0)  # well away from where Back usually is
        return Sheet(
            _("More"),
            Grid(ways, 5 if ui.large else 10, across=2, ragged=True),
            [back_button()],
            aside=[quit],
            widest=900,
        )

    def _again(self) -> Option | None:
        table = household.other_game(self._tables, self.person)
        if table is None:
            return None
        name = _("Again: {game}", game=game_name(table.rules.game))
        return _way("last", "again", name, some_of(shown_names(table.seats)), partial(self._sit_down, table))

    def _sit_down(self, table: Setup) -> Route:
        return routes.Play(Match.start(table, self.app.seed))


def _way(id: str, sign: str, name: str, line: str, action: Action) -> Option:
    def paint(ui: Canvas, box: Box) -> None:
        ui.plate(box, theme.WALLS[0], radius=faces.TILE_RADIUS)
        ui.sign(sign, box.centre, box.h * 0.62, theme.COBALT)

    return Option(
        id,
        name,
        action,
        [line],
        Picture(paint, 1, width=54, height=40, tallest=54, stretch=0),
        width=260,
        height=76,
    )
