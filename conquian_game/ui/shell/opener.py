"""The screen for each destination. Each is imported when it is first opened, which keeps the launch quick."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import cast

from conquian_game.match.match import Match
from conquian_game.progress import daily, household, road, tour
from conquian_game.progress.puzzles import next_puzzle, opening, puzzles
from conquian_game.ui import routes
from conquian_game.ui.routes import Destination, Page
from conquian_game.ui.screen import Host, Screen

# Where each menu is, under `ui/menus`. It is made from the application and the fields of its route.
MENUS: dict[object, str] = {
    Page.TITLE: "home.title:Title",
    Page.MORE: "home.more:More",
    Page.SAVED_MATCHES: "home.saved:SavedMatches",
    Page.FAMILY: "seating.family:Family",
    routes.NewGame: "seating.new_game:NewGameMenu",
    routes.ChooseSeat: "seating.gallery:Gallery",
    routes.UsePhones: "phones.code:PhoneCode",
    Page.PHONE_HELP: "phones.help:PhoneHelp",
    routes.Pause: "match.pause:PauseMenu",
    routes.ScoreSheet: "match.score_sheet:ScoreSheetMenu",
    routes.Finale: "match.finale:FinaleMenu",
    routes.Review: "review.screen:ReviewScreen",
    Page.STATISTICS: "record.screen:Statistics",
    Page.LESSONS: "learn.lesson_list:LessonList",
    routes.Puzzles: "learn.puzzle_list:PuzzleList",
    routes.MonthPicture: "daily.month_picture:WholePicture",
    routes.HowToPlay: "learn.rules_book:RulesMenu",
    Page.TOUR: "tour.screen:TourMap",
    routes.SitDown: "tour.sitting:SittingDown",
    routes.SitAtAStop: "tour.sitting:SittingAtAStop",
    routes.Swap: "tour.bringing:Swapping",
    Page.BOARD: "tour.board:Board",
    Page.NOTE: "tour.reading:HerNote",
    routes.Postcard: "tour.postcard:PostcardMenu",
    Page.ENDING: "tour.ending:TourEnding",
    Page.FULL_BOARD: "tour.reading:FullBoard",
    Page.VUELTA: "tour.vuelta:VueltaMenu",
    routes.VueltaNumber: "tour.vuelta:NumberForm",
    Page.SHOP: "tour.shop:Shop",
    routes.WhoPlays: "people.who_plays:WhoPlaysMenu",
    routes.ChangePerson: "people.person_page:PersonPage",
    routes.Name: "people.naming:Naming",
    routes.Join: "people.joining:Joining",
    routes.StartAgain: "people.starting_again:StartingAgain",
    routes.ChangeSettings: "settings.general:SettingsMenu",
    Page.ACCESS: "settings.access:Access",
    routes.Keys: "settings.keys:KeysMenu",
    Page.SHORTCUTS: "settings.shortcuts:Shortcuts",
    routes.NewKey: "settings.shortcuts:NewKeyMenu",
    routes.Controllers: "settings.controllers:ControllersMenu",
    routes.Letters: "settings.letters:LetterBoard",
    Page.SAVE_COPY: "copies.steps:saving",
    Page.FIND_COPY: "copies.finder:Finder",
    routes.OpenCopy: "copies.steps:checking",
    routes.ShowCopy: "copies.preview:Preview",
    routes.LoadCopy: "copies.steps:Loading",
    routes.Notice: "notice:NoticeMenu",
    routes.Question: "notice:NoticeMenu",
}


def closes_the_rest(destination: Destination) -> bool:
    """Returns whether the other screens close. If not, this one opens over them, and Back returns to them."""
    if isinstance(destination, Page):
        return destination in (Page.TITLE, Page.QUICK_GAME, Page.FIRST_GAME, Page.TOUR)
    return isinstance(destination, routes.Play | routes.Resume | routes.Finale | routes.Daily | routes.LoadCopy)


def open_screen(app: Host, destination: Destination) -> Screen:
    match destination:
        case routes.Resume(id):
            saved = app.store.load_match(id)
            return open_screen(app, routes.Play(saved, fresh=False) if saved else Page.TITLE)
        case routes.Play() | routes.TryAgain() | routes.TakeLesson() | routes.SolvePuzzle():
            return _open_table(app, destination)
        case Page.QUICK_GAME | Page.FIRST_GAME:
            return _open_quick_game(app, "easy" if destination is Page.FIRST_GAME else None)
        case Page.TOUR if due := tour.story_due(app.store.people.player()):
            # A piece of the story waits until it has been read, even if the game was closed at the winning card.
            pages = {tour.NOTE_READ: Page.NOTE, tour.FULL_BOARD: Page.FULL_BOARD}
            return open_screen(app, pages.get(due.key) or routes.Postcard(road.place_called(due.key)))
        case routes.Daily(day, play):
            match, new = (
                app.store.daily_match(day or daily.today(), app.store.people.player()) if play else (None, False)
            )
            return _open_table(app, routes.Play(match, new)) if match else _menu("daily.screen:DailyMenu")(app, day)
        case routes.Finale(match) if match.setup.challenge == road.VUELTA:
            return _menu(MENUS[Page.VUELTA])(app, match)
        case routes.Finale(match) if match.setup.challenge:
            return _menu("tour.after:AfterAVisit" if match.setup.visit else "tour.earlier:WagerSettled")(app, match)
        case (
            routes.Pause()
            | routes.UsePhones()
            | routes.ChooseSeat()
            | routes.Swap()
            | routes.VueltaNumber()
            | routes.Name()
            | routes.LoadCopy()
            | routes.Notice()
            | routes.Question()
        ):
            return _menu(MENUS[type(destination)])(app, destination)  # these keep the route whole
        case Page():
            return _menu(MENUS[destination])(app)
        case _:
            return _menu(MENUS[type(destination)])(app, *destination)


def _menu(name: str) -> Callable[..., Screen]:
    return cast(Callable[..., Screen], resolve_name(f"conquian_game.ui.menus.{name}"))


def _open_quick_game(app: Host, level: str | None = None) -> Screen:
    from conquian_game.table.modes.match import MatchMode
    from conquian_game.ui.menus.people.welcome import Welcome
    from conquian_game.ui.table.screen import TableScreen

    person = app.store.people.player()
    match = Match.start(household.quick_table(person.seat, app.store.people.tables(), level), app.seed)
    asks_the_name = person.unnamed and not app.settings.name_asked
    table = TableScreen(app, match, MatchMode(), fresh=True, tips=not asks_the_name)
    return Welcome(app, match, table) if asks_the_name else table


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
        case routes.TakeLesson(id, offered):
            from conquian_game.table.lessons.course import lesson_called
            from conquian_game.table.modes.lesson import LessonMode

            lesson = lesson_called(id)
            match = lesson.match([app.store.people.player().seat])
            return TableScreen(app, match, LessonMode(lesson, offered), fresh=not lesson.played)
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
