"""The screen for each destination. Each is imported when it is first opened, which keeps the launch quick."""

from datetime import date

from conquian_game.match.match import Match
from conquian_game.progress import daily, household, tour
from conquian_game.progress.puzzles import next_puzzle, opening, puzzles
from conquian_game.ui import routes
from conquian_game.ui.routes import Destination, Page
from conquian_game.ui.screen import Host, Screen


def closes_the_rest(destination: Destination) -> bool:
    """Returns whether the other screens close. If not, this one opens over them, and Back returns to them."""
    if isinstance(destination, Page):
        return destination in (Page.TITLE, Page.QUICK_GAME, Page.FIRST_GAME, Page.TOUR)
    return isinstance(destination, routes.Play | routes.Resume | routes.Finale | routes.Daily | routes.LoadCopy)


def open_screen(app: Host, destination: Destination) -> Screen:
    match destination:
        case Page():
            return _open_page(app, destination)
        case routes.Resume(id):
            saved = app.store.load_match(id)
            return open_screen(app, routes.Play(saved, fresh=False) if saved else Page.TITLE)
        case routes.Play() | routes.TryAgain() | routes.TakeLesson() | routes.SolvePuzzle():
            return _open_table(app, destination)
        case routes.Puzzles(kind):
            from conquian_game.ui.menus.learn.puzzle_list import PuzzleList

            return PuzzleList(app, kind)
        case routes.Daily(day, play):
            return _open_day(app, day, play)
        case routes.GivePrize(place):
            from conquian_game.ui.menus.tour.prize import PrizeGiving

            return PrizeGiving(app, tour.place_called(place))
        case routes.ChangePerson() | routes.Name() | routes.Join() | routes.StartAgain():
            return _open_person(app, destination)
        case routes.OpenCopy() | routes.ShowCopy() | routes.LoadCopy():
            return _open_copy(app, destination)
        case routes.Finale(match) if match.setup.challenge:
            from conquian_game.ui.menus.tour.settling import Settling

            return Settling(app, match)
        case routes.Keys(on_offer):
            from conquian_game.ui.menus.settings.keys import KeysMenu

            return KeysMenu(app, on_offer)
        case routes.Pause():
            from conquian_game.ui.menus.match.pause import PauseMenu

            return PauseMenu(app, destination)
        case routes.ChangeSettings(among_people):
            from conquian_game.ui.menus.settings.general import SettingsMenu

            return SettingsMenu(app, among_people)
        case routes.NewGame(table):
            from conquian_game.ui.menus.seating.new_game import NewGameMenu

            return NewGameMenu(app, table)
        case routes.ChooseSeat():
            from conquian_game.ui.menus.seating.gallery import Gallery

            return Gallery(app, destination)
        case routes.NewKey(shortcut):
            from conquian_game.ui.menus.settings.shortcuts import NewKeyMenu

            return NewKeyMenu(app, shortcut)
        case routes.Controllers(people):
            from conquian_game.ui.menus.settings.controllers import ControllersMenu

            return ControllersMenu(app, people)
        case routes.Letters(field):
            from conquian_game.ui.menus.settings.letters import LetterBoard

            return LetterBoard(app, field)
        case routes.Finale(match):
            from conquian_game.ui.menus.match.finale import FinaleMenu

            return FinaleMenu(app, match)
        case routes.ScoreSheet(match):
            from conquian_game.ui.menus.match.score_sheet import ScoreSheetMenu

            return ScoreSheetMenu(app, match)
        case routes.HowToPlay(rules):
            from conquian_game.ui.menus.learn.rules_book import RulesMenu

            return RulesMenu(app, rules)
        case routes.Review(record, playing):
            from conquian_game.ui.menus.review.screen import ReviewScreen

            return ReviewScreen(app, record, playing)
        case routes.Notice() | routes.Question():
            from conquian_game.ui.menus.notice import NoticeMenu

            return NoticeMenu(app, destination)


def _open_page(app: Host, page: Page) -> Screen:
    match page:
        case Page.TITLE:
            from conquian_game.ui.menus.home.title import Title

            return Title(app)
        case Page.MORE:
            from conquian_game.ui.menus.home.more import More

            return More(app)
        case Page.FAMILY:
            from conquian_game.ui.menus.seating.family import Family

            return Family(app)
        case Page.SAVED_MATCHES:
            from conquian_game.ui.menus.home.saved import SavedMatches

            return SavedMatches(app)
        case Page.STATISTICS:
            from conquian_game.ui.menus.record.screen import Statistics

            return Statistics(app)
        case Page.SAVE_COPY:
            from conquian_game.ui.menus.copies.steps import saving

            return saving(app)
        case Page.FIND_COPY:
            from conquian_game.ui.menus.copies.finder import Finder

            return Finder(app)
        case Page.LESSONS:
            from conquian_game.ui.menus.learn.lesson_list import LessonList

            return LessonList(app)
        case Page.REVIEW_KEYS:
            from conquian_game.ui.menus.settings.keys import KeysMenu

            return KeysMenu(app, on_offer=None)
        case Page.WHO_PLAYS | Page.NAMES:
            from conquian_game.ui.menus.people.who_plays import WhoPlays

            return WhoPlays(app, to_change=page is Page.NAMES)
        case Page.CHAMPION:
            from conquian_game.ui.menus.tour.champion import Champion

            return Champion(app)
        case Page.ACCESS:
            from conquian_game.ui.menus.settings.access import Access

            return Access(app)
        case Page.SHORTCUTS:
            from conquian_game.ui.menus.settings.shortcuts import Shortcuts

            return Shortcuts(app)
        case Page.TOUR:
            return _open_tour(app)
        case Page.QUICK_GAME:
            return _open_quick_game(app)
        case Page.FIRST_GAME:
            return _open_quick_game(app, "easy")


def _open_person(app: Host, destination: routes.ChangePerson | routes.Name | routes.Join | routes.StartAgain) -> Screen:
    from conquian_game.ui.menus.people import joining, naming, person_page, starting_again

    match destination:
        case routes.ChangePerson(person):
            return person_page.PersonPage(app, person)
        case routes.Name():
            return naming.Naming(app, destination)
        case routes.Join(person):
            return joining.Joining(app, person)
        case routes.StartAgain(person):
            return starting_again.StartingAgain(app, person)


def _open_copy(app: Host, destination: routes.OpenCopy | routes.ShowCopy | routes.LoadCopy) -> Screen:
    from conquian_game.ui.menus.copies import preview, steps

    match destination:
        case routes.OpenCopy(path):
            return steps.checking(app, path)
        case routes.ShowCopy(copy):
            return preview.Preview(app, copy)
        case routes.LoadCopy():
            return steps.Loading(app, destination)


def _open_quick_game(app: Host, level: str | None = None) -> Screen:
    from conquian_game.ui.menus.people.welcome import Welcome

    person = app.store.people.player()
    match = Match.start(household.quick_table(person.seat, app.store.people.tables(), level), app.seed)
    table = _open_table(app, routes.Play(match))
    return Welcome(app, match, table) if person.unnamed and not app.settings.name_asked else table


def _open_tour(app: Host) -> Screen:
    """Opens the map, or first any prize that is due, even if the game was closed at the winning card."""
    from conquian_game.ui.menus.tour.screen import TourMap

    won = tour.prize_due(app.store.people.player().profile)
    if won is None:
        return TourMap(app)
    return open_screen(app, Page.CHAMPION if won is tour.PLACES[-1] else routes.GivePrize(won.id))


def _open_day(app: Host, day: date | None, play: bool) -> Screen:
    from conquian_game.ui.menus.daily.screen import DailyMenu

    match, new = app.store.daily_match(day or daily.today(), app.store.people.player()) if play else (None, False)
    return _open_table(app, routes.Play(match, fresh=new)) if match else DailyMenu(app, day)


def _open_table(
    app: Host, destination: routes.Play | routes.TryAgain | routes.TakeLesson | routes.SolvePuzzle
) -> Screen:
    from conquian_game.table.modes.choosing import mode_for
    from conquian_game.table.modes.practice import TRY_AGAIN
    from conquian_game.ui.table.screen import TableScreen

    match destination:
        case routes.Play(match, fresh):
            return TableScreen(app, match, mode_for(match), fresh)
        case routes.TryAgain(match):
            return TableScreen(app, match, TRY_AGAIN, fresh=not match.moves)
        case routes.TakeLesson(id):
            from conquian_game.table.lessons.course import lesson_called
            from conquian_game.table.modes.lesson import LessonMode

            lesson = lesson_called(id)
            return TableScreen(app, lesson.match(), LessonMode(lesson), fresh=not lesson.played)
        case routes.SolvePuzzle(id, kind):
            from conquian_game.table.modes.puzzle import PuzzleMode
            from conquian_game.table.puzzles.attempt import Attempt

            person = app.store.people.player()
            app.store.people.note(person, opening(id, kind))
            following = next_puzzle(person.profile.puzzles, kind, after=id)
            puzzle = puzzles()[id]
            return TableScreen(
                app, puzzle.match(person.seat), PuzzleMode(Attempt(puzzle), kind, following), fresh=False
            )
