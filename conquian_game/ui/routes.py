"""The ways from one screen to another. Screens are imported when first opened, which keeps the launch quick."""

from contextlib import suppress
from typing import TYPE_CHECKING

from conquian_game.words.files import path_text, problem_text
from conquian_game.words.i18n import _

if TYPE_CHECKING:
    from conquian_game.match.match import Match
    from conquian_game.match.records import Record
    from conquian_game.rules.ruleset import Rules
    from conquian_game.ui.app import App
    from conquian_game.ui.kit.controls import Action


def title(app: "App") -> None:
    from conquian_game.ui.screens.title import Title

    app.show(Title(app))


def play(app: "App", match: "Match", fresh: bool = True) -> None:
    from conquian_game.ui.table.screen import TableScreen

    app.show(TableScreen(app, match, fresh))


def practise(app: "App", match: "Match") -> None:
    """Play one deal outside the statistics, and come back."""
    from conquian_game.ui.table.screen import TableScreen

    app.push(TableScreen(app, match, fresh=not match.moves))


def resume(app: "App", id: str) -> None:
    if match := app.store.load_match(id):
        play(app, match, fresh=False)
    else:
        title(app)


def new_game(app: "App") -> None:
    from conquian_game.ui.screens.new_game import NewGame

    app.push(NewGame(app))


def menu(app: "App", match: "Match") -> None:
    from conquian_game.ui.screens.menu import Menu

    app.push(Menu(app, match))


def settings(app: "App") -> None:
    from conquian_game.ui.screens.settings import SettingsScreen

    app.push(SettingsScreen(app))


def keys(app: "App") -> None:
    from conquian_game.ui.screens.keys import Keys

    if not isinstance(app.screen, Keys):
        app.push(Keys(app))


def saved_matches(app: "App") -> None:
    from conquian_game.ui.screens.saved import SavedMatches

    app.push(SavedMatches(app))


def statistics(app: "App") -> None:
    from conquian_game.ui.screens.statistics import Statistics

    app.push(Statistics(app))


def score_sheet(app: "App", match: "Match") -> None:
    from conquian_game.ui.screens.score_sheet import ScoreSheet

    app.show(ScoreSheet(app, match))


def how_to_play(app: "App", rules: "Rules") -> None:
    from conquian_game.ui.learn.rules_screen import RulesScreen

    app.push(RulesScreen(app, rules))


def lessons(app: "App") -> None:
    from conquian_game.ui.learn.lesson_list import LessonList

    app.push(LessonList(app))


def review(app: "App", record: "Record") -> None:
    from conquian_game.ui.review.screen import ReviewScreen

    app.push(ReviewScreen(app, record))


def notice(app: "App", heading: str, text: str, confirm: "tuple[str, Action] | None" = None) -> None:
    from conquian_game.ui.screens.notice import Notice

    app.push(Notice(app, heading, text, confirm))


def report_problem(app: "App") -> None:
    notice(app, _("A problem with a file"), problem_text(app.store.problems.pop()))


def apologise(app: "App", details: str) -> None:
    """After an unexpected error: keep the match, write the log, and say where it is."""
    while app.screens:
        with suppress(Exception):  # one broken screen must not keep the table beneath it from saving
            app.screens.pop().leave()
    log = app.store.write_error_log(details)
    path = log and path_text(log)
    title(app)
    if path:
        text = _("Your match is saved, and Continue will take you back to it. The details are in {path}", path=path)
    else:
        text = _("Continue will take you back to your match. The details could not be written to a file.")
    notice(app, _("Something went wrong"), text)
