"""The screen for each destination. Each is imported when it is first opened, which keeps the launch quick."""

from conquian_game.match import family
from conquian_game.match.match import Match
from conquian_game.ui import routes
from conquian_game.ui.routes import Destination, Page
from conquian_game.ui.screen import Host, Screen


def closes_the_rest(destination: Destination) -> bool:
    """If not, it opens over the screens that are there, and Back returns to them."""
    if isinstance(destination, Page):
        return destination in (Page.TITLE, Page.QUICK_GAME, Page.FIRST_GAME)
    return isinstance(destination, routes.Play | routes.Resume | routes.Finale)


def open_screen(app: Host, destination: Destination) -> Screen:
    match destination:
        case Page():
            return _open_page(app, destination)
        case routes.Resume(id):
            saved = app.store.load_match(id)
            return open_screen(app, routes.Play(saved, fresh=False) if saved else Page.TITLE)
        case routes.Play() | routes.TryAgain() | routes.Lesson():
            return _open_table(app, destination)
        case routes.Keys(on_offer):
            from conquian_game.ui.screens.keys import table_keys

            return table_keys(app, on_offer)
        case routes.Menu():
            from conquian_game.ui.screens.menu import Menu

            return Menu(app, destination)
        case routes.Settings(among_people):
            from conquian_game.ui.screens.settings import SettingsScreen

            return SettingsScreen(app, among_people)
        case routes.ChooseSeat():
            from conquian_game.ui.screens.gallery import Gallery

            return Gallery(app, destination)
        case routes.Finale(match):
            from conquian_game.ui.screens.finale import Finale

            return Finale(app, match)
        case routes.ScoreSheet(match):
            from conquian_game.ui.screens.score_sheet import ScoreSheet

            return ScoreSheet(app, match)
        case routes.HowToPlay(rules):
            from conquian_game.ui.learn.rules_screen import RulesScreen

            return RulesScreen(app, rules)
        case routes.Review(record, playing):
            from conquian_game.ui.review.screen import ReviewScreen

            return ReviewScreen(app, record, playing)
        case routes.Notice(heading, text, confirm):
            from conquian_game.ui.screens.notice import Notice

            return Notice(app, heading, text, confirm)


def _open_page(app: Host, page: Page) -> Screen:
    match page:
        case Page.TITLE:
            from conquian_game.ui.screens.title import Title

            return Title(app)
        case Page.NEW_GAME:
            from conquian_game.ui.screens.new_game import NewGame

            return NewGame(app)
        case Page.SAVED_MATCHES:
            from conquian_game.ui.screens.saved import SavedMatches

            return SavedMatches(app)
        case Page.STATISTICS:
            from conquian_game.ui.screens.statistics import Statistics

            return Statistics(app)
        case Page.CLEAR_RECORD:
            from conquian_game.ui.screens.clear_record import ClearRecord

            return ClearRecord(app)
        case Page.LESSONS:
            from conquian_game.ui.learn.lesson_list import LessonList

            return LessonList(app)
        case Page.REVIEW_KEYS:
            from conquian_game.ui.screens.keys import review_keys

            return review_keys(app)
        case Page.QUICK_GAME:
            return _open_quick_game(app)
        case Page.FIRST_GAME:
            return _open_quick_game(app, "easy")


def _open_quick_game(app: Host, level: str | None = None) -> Screen:
    from conquian_game.ui.screens import quick_game
    from conquian_game.ui.screens.welcome import Welcome

    person = quick_game.usual_person(app)
    with_a_computer = (table for table in family.tables(app.settings) if len(table.people) < len(table.seats))
    match = Match.start(quick_game.setup_for(person, next(with_a_computer, None), level), app.seed)
    table = _open_table(app, routes.Play(match))
    return Welcome(app, match, table) if quick_game.asks_name(app, person) else table


def _open_table(app: Host, destination: routes.Play | routes.TryAgain | routes.Lesson) -> Screen:
    from conquian_game.table.modes.match import MatchMode
    from conquian_game.table.modes.practice import PRACTICE, TRY_AGAIN
    from conquian_game.ui.table.screen import TableScreen

    match destination:
        case routes.Play(match, fresh):
            return TableScreen(app, match, PRACTICE if match.practice else MatchMode(), fresh)
        case routes.TryAgain(match):
            return TableScreen(app, match, TRY_AGAIN, fresh=not match.moves)
        case routes.Lesson(id):
            from conquian_game.table.lessons.course import lesson_called
            from conquian_game.table.modes.lesson import LessonMode

            lesson = lesson_called(id)
            return TableScreen(app, lesson.match(), LessonMode(lesson), fresh=not lesson.played)
