"""The games that start with one click, and the name that is asked once."""

import pytest

from conquian_game import Rules
from conquian_game.match.match import Seat, Setup
from conquian_game.match.seating import is_default_name
from conquian_game.progress.household import seats_for
from conquian_game.ui.menus.people.welcome import Welcome
from conquian_game.ui.routes import Page
from conquian_game.words.i18n import LANGUAGES
from conquian_game.words.people import shown_names
from tests.ui.tour import finished

LUPE = Seat("Lupe", "normal", "lupe")


def play(game):
    game.app.go(Page.QUICK_GAME)
    game.frame()
    return game


def asks(game):
    return isinstance(game.app.screen, Welcome)


def test_the_name_and_portrait_are_asked_once_and_kept(launch):
    game = play(launch())
    game.click(("portrait", "guest-4"))
    game.type(" Inés ")
    game.key("return")
    wanted = Setup(Rules.preset("mexican"), (Seat("Inés", None, "guest-4", game.app.person.id), LUPE), target=3)
    assert game.match.setup == wanted
    game = launch()
    assert [saved.setup for saved in game.app.store.saved_matches()] == [wanted]
    assert play(game).match.setup == wanted


def test_the_cards_are_dealt_behind_the_question_and_are_the_ones_played(game):
    play(game).wait(20)
    assert asks(game) and not game.app.frame() and not game.find("hint")
    behind = game.app.screen.table.session
    assert not behind.description.busy
    game.click("start")
    assert game.match.deal == behind.match.deal


@pytest.mark.parametrize("key", ["return", "escape", None])
def test_no_name_is_needed_and_the_question_never_comes_again(launch, key):
    game = play(launch())
    if key:
        game.key(key)
        assert game.match.setup.seats[0].name == "Player"
    assert play(launch(language="es")).match.setup.seats[0].name == "Player"


def test_the_portrait_is_chosen_by_keyboard(game):
    play(game).key("tab", "right", "right", "left", "return")
    assert game.match.setup.seats[0].portrait == "luna"


def test_someone_with_a_name_is_not_asked_and_meets_the_opponent_last_chosen(launch):
    last = Setup(Rules.preset("paco", 3), (Seat("Lupe", "expert"), Seat("Abuela"), Seat("Beto", "easy", "beto")))
    game = play(launch(tables=[last]))
    assert [seat[:2] for seat in game.match.setup.seats] == [("Abuela", None), ("Lupe", "expert")]
    assert [table.rules for table in game.app.store.people.tables()] == [last.rules]


def test_the_answer_changes_nothing_else_in_the_stored_setup(launch):
    last = Setup(Rules.preset("navajo", 3), (Seat("Joueur 1"), Seat("Ana"), Seat("Cuca", "expert", "cuca")), target=7)
    play(game := launch(tables=[last])).type("Luis")
    game.key("return")
    (table,) = launch().app.store.people.tables()
    assert ([seat.name for seat in table.seats], table.target) == (["Luis", "Ana", "Cuca"], 7)


@pytest.mark.parametrize("setup_is_stored", [False, True])
def test_statistics_under_a_default_name_stay_together(launch, setup_is_stored):
    before = Setup(Rules.preset("mexican"), (Seat("Jugador"), Seat("Lupe", "normal")))
    store = launch(tables=[before] * setup_is_stored).app.store
    store.save_match(finished(next(iter(store.people.tables()), before), 1))
    game = play(launch())
    game.key("return")
    assert [person.name for person in game.app.store.people.everyone()] == ["Jugador"]
    assert game.match.setup.seats[0].person == game.app.person.id and game.table.description.players[0].name == "Player"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_default_names_are_known_in_every_language(launch, language):
    launch(language=language)
    names = shown_names((*seats_for([None]), *seats_for([None] * 12)))
    assert all(map(is_default_name, names)) and (names[0] == "Player") == (language == "en")
    assert not is_default_name("Player One")


def test_a_person_called_lupe_meets_someone_else(game):
    play(game).type("Lupe")
    game.key("return")
    assert [seat.name for seat in game.match.setup.seats] == ["Lupe", "Chuy"]
    assert game.app.store.people.tables() == [game.match.setup]


def test_the_first_game_after_the_lessons_asks_too_and_is_an_easy_one(launch):
    game = launch()
    game.app.go(Page.FIRST_GAME)
    game.type("Ana")
    game.key("return")
    assert [seat[:2] for seat in game.match.setup.seats] == [("Ana", None), ("Beto", "easy")]
    assert game.match.setup.target == 3
    assert play(launch()).match.setup.seats == (
        Seat("Ana", None, "sol", game.app.person.id),
        Seat("Beto", "easy", "beto"),
    )
