"""The screen for each destination. Each is imported when it is first opened, which keeps the launch quick."""

from datetime import date

from conquian_game.match import daily, family, tour
from conquian_game.match.match import Match
from conquian_game.match.seating import belongs_to
from conquian_game.ui import routes
from conquian_game.ui.routes import Destination, Page
from conquian_game.ui.screen import Host, Screen
from conquian_game.words.games import current_person


def closes_the_rest(destination: Destination) -> bool:
    """If not, it opens over the screens that are there, and Back returns to them."""
    if isinstance(destination, Page):
        return destination in (Page.TITLE, Page.QUICK_GAME, Page.FIRST_GAME, Page.TOUR)
    return isinstance(destination, routes.Play | routes.Resume | routes.Finale | routes.Daily)


def open_screen(app: Host, destination: Destination) -> Screen:
    match destination:
        case Page():
            return _open_page(app, destination)
        case routes.Resume(id):
            saved = app.store.load_match(id)
            return open_screen(app, routes.Play(saved, fresh=False) if saved else Page.TITLE)
        case routes.Play() | routes.TryAgain() | routes.Lesson() | routes.Puzzle():
            return _open_table(app, destination)
        case routes.Puzzles(kind):
            from conquian_game.ui.screens.puzzle_list import PuzzleList

            return PuzzleList(app, kind)
        case routes.Daily(day, play):
            return _open_day(app, day, play)
        case routes.Prize(place):
            from conquian_game.ui.tour.prize import PrizeGiving

            return PrizeGiving(app, tour.place_called(place))
        case routes.AskName(then):
            from conquian_game.ui.screens.who_plays import AskName

            return AskName(app, then)
        case routes.Finale(match) if match.setup.challenge:
            from conquian_game.ui.tour.settling import Settling

            return Settling(app, match)
        case routes.Keys(on_offer):
            from conquian_game.ui.screens.keys import Keys

            return Keys(app, on_offer)
        case routes.Menu():
            from conquian_game.ui.screens.menu import Menu

            return Menu(app, destination)
        case routes.Settings(among_people):
            from conquian_game.ui.screens.settings import SettingsScreen

            return SettingsScreen(app, among_people)
        case routes.ChooseSeat():
            from conquian_game.ui.screens.gallery import Gallery

            return Gallery(app, destination)
        case routes.NewKey(shortcut):
            from conquian_game.ui.access.shortcuts import NewKey

            return NewKey(app, shortcut)
        case routes.Controllers(people):
            from conquian_game.ui.access.controllers import Controllers

            return Controllers(app, people)
        case routes.Letters(field):
            from conquian_game.ui.access.letters import LetterBoard

            return LetterBoard(app, field)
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
            from conquian_game.ui.record.screen import Statistics

            return Statistics(app)
        case Page.CLEAR_RECORD:
            from conquian_game.ui.record.clear_record import ClearRecord

            return ClearRecord(app)
        case Page.LESSONS:
            from conquian_game.ui.learn.lesson_list import LessonList

            return LessonList(app)
        case Page.REVIEW_KEYS:
            from conquian_game.ui.screens.keys import Keys

            return Keys(app, on_offer=None)
        case Page.WHO_PLAYS:
            from conquian_game.ui.screens.who_plays import WhoPlays

            return WhoPlays(app)
        case Page.CHAMPION:
            from conquian_game.ui.tour.champion import Champion

            return Champion(app)
        case Page.ACCESS:
            from conquian_game.ui.access.screen import Access

            return Access(app)
        case Page.SHORTCUTS:
            from conquian_game.ui.access.shortcuts import Shortcuts

            return Shortcuts(app)
        case Page.TOUR:
            return _open_tour(app)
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


def _open_tour(app: Host) -> Screen:
    """A prize waits until it has been handed over, even if the game was closed at the winning card."""
    from conquian_game.ui.tour.screen import TourMap

    won = tour.prize_due(app.store.profile(current_person(app.settings)))
    if won is None:
        return TourMap(app)
    return open_screen(app, Page.CHAMPION if won is tour.PLACES[-1] else routes.Prize(won.id))


def _open_day(app: Host, day: date, play: bool) -> Screen:
    from conquian_game.ui.daily.screen import DailyScreen

    person = current_person(app.settings)
    if not play or day in daily.days_played(app.store.profile(person)):
        return DailyScreen(app, day)
    begun = daily.days_begun(app.store.saved_matches(), person)
    return open_screen(app, routes.Resume(begun[day]) if day in begun else routes.Play(daily.start(day, person)))


def _follow_the_person(app: Host, match: Match) -> None:
    """Whoever resumes a match of the tour or a daily deal, it leads back to its own person's map or calendar."""
    if not (match.practice or belongs_to(match.setup, current_person(app.settings))):
        app.change(**family.with_player(app.settings, match.setup.seats[0]))


def _open_table(app: Host, destination: routes.Play | routes.TryAgain | routes.Lesson | routes.Puzzle) -> Screen:
    from conquian_game.table.modes.choosing import mode_for
    from conquian_game.table.modes.practice import TRY_AGAIN
    from conquian_game.ui.table.screen import TableScreen

    match destination:
        case routes.Play(match, fresh):
            _follow_the_person(app, match)
            return TableScreen(app, match, mode_for(match), fresh)
        case routes.TryAgain(match):
            return TableScreen(app, match, TRY_AGAIN, fresh=not match.moves)
        case routes.Lesson(id):
            from conquian_game.table.lessons.course import lesson_called
            from conquian_game.table.modes.lesson import LessonMode

            lesson = lesson_called(id)
            return TableScreen(app, lesson.match(), LessonMode(lesson), fresh=not lesson.played)
        case routes.Puzzle(id, kind):
            from conquian_game.match.puzzles import next_puzzle, puzzles
            from conquian_game.table.modes.puzzle import PuzzleMode
            from conquian_game.table.puzzles.attempt import Attempt

            person = current_person(app.settings)
            following = next_puzzle(app.store.profile(person).puzzles, kind, after=id)
            puzzle = puzzles()[id]
            return TableScreen(app, puzzle.match(person), PuzzleMode(Attempt(puzzle), kind, following), fresh=False)
