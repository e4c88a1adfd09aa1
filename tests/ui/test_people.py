"""Who is playing: adding, renaming, joining, starting again, removing, and whose a typed name is."""

import pygame
import pytest

from conquian_game.match.match import Seat
from conquian_game.progress.puzzles import Kind, of_kind
from conquian_game.rules.cards import by_rank, by_suit
from conquian_game.table.effects import PuzzleSolved
from conquian_game.table.intents import Sort
from conquian_game.ui import routes
from conquian_game.ui.routes import Page
from tests.match.playing import ANA, BETO, edit, profile, setup_of, won_by
from tests.ui.progress_tour import show
from tools.drive.deals import first_tour_match, person_called, seeded, setup_for
from tools.drive.mouse_play import sit_down

JOSE = person_called("José", "guest-2")


def click(game, *ids):
    for id in ids:
        game.open(id)


def purses(game):
    return {person.name: person.profile.purse for person in game.app.store.people.everyone()}


def with_a_win(game, *seats):
    for seat in seats or [game.app.store.people.player().seat]:
        game.app.store.save_match(won_by(0, first_tour_match("patio-1", seat)))
    show(game, routes.Page.TITLE)
    return game


def type_in_seat(game, at, name):
    click(game, "new", ("name", at))
    game.type(name)
    game.click("start")


def test_a_new_name_shows_in_the_old_deals(launch):
    game = with_a_win(launch(player=ANA))
    click(game, "person", ("change", 0), "rename", ("portrait", "guest-5"), "name")
    game.key("a", mod=pygame.KMOD_LCTRL)
    game.type("Doña Ana")
    game.key("return")
    game = launch()
    click(game, "statistics", ("tab", "deals"))
    assert game.says("Doña Ana, Memo") and game.app.person.portrait == "guest-5"


@pytest.mark.parametrize(
    ("typed", "same", "expected"),
    [
        ("Jose", True, {"José": 22}),
        ("Jose", False, {"Jose": 20, "José": 22}),
        ("josé", False, {"José": 22, "josé 2": 20}),
    ],
)
@pytest.mark.parametrize("where", ["who is playing", "first deal"])
def test_a_name_like_that_of_someone_here_is_asked_about(launch, where, typed, same, expected):
    game = with_a_win(launch(player=Seat("Player")), JOSE)
    if where == "who is playing":
        click(game, "person", "new")
    else:
        show(game, Page.QUICK_GAME)
    game.type(typed)
    game.key("return")
    assert game.says("Is this José?")
    game.click(("answer", int(not same)))
    assert {name: coins for name, coins in purses(game).items() if name != "Player"} == expected
    assert game.app.person.profile.purse == (22 if same else 20)


@pytest.mark.parametrize("same", [True, False])
def test_jose_typed_at_a_new_table_is_asked_about(launch, same):
    game = with_a_win(launch(player=ANA), JOSE)
    type_in_seat(game, 0, "Jose")
    game.click(("answer", int(not same)))
    assert (game.match.setup.seats[0] == JOSE, len(purses(game))) == (same, 3 - same)


def test_one_who_played_unnamed_and_then_types_a_name_keeps_everything(game):
    type_in_seat(with_a_win(game), 0, "Rosa")
    assert game.says("Has Rosa played here before?")
    game.click(("answer", 0))
    assert purses(game) == {"Rosa": 22} and game.match.setup.seats[0].person == game.app.person.id
    assert [(row.player, row.won) for row in game.app.store.statistics()] == [("Rosa", 1)]


@pytest.mark.parametrize("owner", ["Player", "Ana"])
def test_a_visitor_in_the_first_seat_gets_nothing_and_the_next_game_seats_the_owner(launch, owner):
    game = with_a_win(launch(player=Seat(owner)))
    type_in_seat(game, 0, "Visita")
    if owner == "Player":
        game.key("return")
    assert game.match.setup.seats[0].name == "Visita" and purses(game) == {owner: 22, "Visita": 20}
    game = launch()
    assert game.says("Visita and Lupe")  # under Continue
    click(game, "new", "start")
    assert game.match.setup.seats[0] == game.app.store.people.player().seat and game.app.person.name == owner


def test_a_newcomer_who_types_a_name_is_asked_nothing(game):
    type_in_seat(game, 0, "Rosa")
    assert game.app.screen is game.table and purses(game) == {"Rosa": 20}
    assert game.app.store.people.player().name == "Rosa"


def test_the_unnamed_player_is_the_same_person_in_company(game):
    click(with_a_win(game), "new", ("seat", 1), "turn", ("face", "luna"), "start")
    assert game.match.setup.seats[0].person == game.app.store.people.player().id
    assert purses(game) == {"Player": 22, "Player 2": 20}


def test_joining_says_what_it_does_and_warns_of_two_who_sat_together(launch):
    game = with_a_win(launch(player=ANA), ANA, BETO)
    game.app.store.save_match(won_by(0, setup_of(ANA, BETO)))
    click(game, "person", ("change", 0), "join", ("face", 0))
    assert game.says("the name Beto leaves the list") and game.says("they have played a deal together")
    game.key("return")
    assert purses(game) == {"Ana": 22, "Beto": 22}
    click(game, ("face", 0), "confirm")
    assert purses(game) == {"Ana": 24} and game.says("24 coins")


@pytest.mark.parametrize(
    ("way", "loss", "left"),
    [
        (["again", ("part", "tour")], "0 places won, 22 coins", ({"Ana": 20, "Beto": 22}, 2)),
        (["again", ("part", "record")], "discarded: 1 deal", ({"Ana": 22, "Beto": 22}, 1)),
        (["remove"], "discarded: 1 deal, 22 coins and", ({"Beto": 22}, 1)),
    ],
)
def test_whatever_discards_says_what_and_no_repeated_press_does_it(launch, way, loss, left):
    game = with_a_win(launch(player=ANA), ANA, BETO)
    click(game, "person", ("change", 0), *way[:-1])
    asking = game.seen(way[-1])
    game.click(way[-1])
    both = game.box("confirm").clipped(asking)
    game.key("escape")
    for _ in range(3):  # slowly, and where the answer comes up under the mouse if it does anywhere
        game.wait(1.25)
        game.press(spot := both.centre if both.h else asking.centre)
        game.release(spot)
    assert game.says(loss)
    game.key("return")
    assert (purses(game), game.app.store.history_count()) == ({"Ana": 22, "Beto": 22}, 2)
    click(game, way[-1], "confirm")
    assert (purses(game), game.app.store.history_count()) == left


def test_text_size_and_cards_follow_the_person_and_a_visitors_table(launch):
    game = with_a_win(launch(player=ANA), BETO)
    click(game, "settings", ("back", "rosa"))
    assert game.says("are kept for Ana")
    click(game, ("text_size", "large"), "done", "back", "person", ("face", 1))
    assert (game.app.settings.text_size, game.app.settings.back, game.ui.zoom) == ("normal", "talavera", 1)
    sit_down(game, seeded(setup_for("human easy"), 1))
    assert (game.ui.settings.text_size, game.ui.settings.back) == ("large", "rosa")
    show(game, routes.Page.TITLE)
    assert game.app.settings.text_size == "normal"


def test_at_a_shared_table_each_hand_is_dealt_in_its_owners_order(launch):
    game = with_a_win(launch(player=ANA), BETO)
    sit_down(game, seeded(setup_of(BETO, Seat("Lupe", "easy")), 1))
    game.table.send(Sort("rank"))
    match = sit_down(game, seeded(setup_for("human human"), 3))
    for seat, order, other in ((0, by_suit, by_rank), (1, by_rank, by_suit)):
        hand = list(match.orders[seat])
        assert hand == sorted(hand, key=order) != sorted(hand, key=other)


def test_a_profile_from_a_newer_version_is_spoken_of_once_before_play(launch, tmp_path):
    launch(player=ANA)
    launch()
    for path in tmp_path.glob("**/profiles/*.json"):
        edit(path, version=99)
    game = launch()
    click(game, "close", "puzzles", "start")
    assert game.says("This cannot be kept") and game.says("newer version")
    game.click("confirm")
    assert game.app.screen is game.table
    show(game, routes.TakeLesson("melds"))
    assert game.app.screen is game.table


def test_the_puzzle_that_was_left_is_the_next_one(launch):
    thirtieth, following = of_kind(Kind.ENDGAME)[29:31]
    click(launch(player=ANA), "puzzles", ("kind", "endgame"), ("page", 1), ("page", 1), ("puzzle", thirtieth))
    game = launch()
    click(game, "puzzles", "start")
    assert game.state.mode.attempt.puzzle.id == thirtieth
    game.table._carry_out([PuzzleSolved(thirtieth)])
    game = launch()
    click(game, "puzzles", "start")
    assert game.state.mode.attempt.puzzle.id == following and profile(game.app.store).puzzles == (thirtieth,)


def test_of_two_who_are_joined_the_name_that_has_played_stays(launch):
    game = with_a_win(launch(player=Seat("Jose")), JOSE)
    click(game, "person", ("change", 0), "join", ("face", 0), "confirm")
    assert purses(game) == {"José": 22}


def test_a_name_too_long_for_its_field_still_seats_its_person(launch):
    game = launch(player=person_called("María Guadalupe de la Concepción"))
    click(game, "new", "start")
    assert list(purses(game)) == [game.match.setup.seats[0].name]


def test_a_join_that_leaves_fewer_coins_says_so(launch):
    game = with_a_win(launch(player=ANA))
    game.app.store.save_match(won_by(1, first_tour_match("patio-2", BETO)))
    click(game, "person", ("change", 0), "join", ("face", 0))
    assert game.says("the purse will have 19 coins.")
    game.click("confirm")
    assert purses(game) == {"Ana": 19}


def test_one_who_has_played_is_not_taken_for_a_newcomer_though_the_settings_are_new(launch):
    game = launch(player=ANA)
    assert game.find("person") and not game.says("New to Conquian?")
