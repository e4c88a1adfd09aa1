"""What the menus remember of a family, and the score sheet."""

from dataclasses import replace

from conquian_game import Rules
from conquian_game.match.match import Setup
from conquian_game.progress import household
from conquian_game.ui import routes
from tests.match.playing import won_by
from tools.drive.deals import person_called, seeded, setup_for
from tools.drive.mouse_play import sit_down

PEOPLE = (person_called("Abuela", "guest-1"), person_called("José", "guest-2"), person_called("Jürgen", "luna"))
FAMILY = Setup(Rules.preset("mexican", 3, hand=9, stakes="pool"), PEOPLE, target=2)


def start(game, *ids):
    game.app.go(routes.Page.TITLE)
    game.frame()
    for id in ("new", *ids, "start"):
        game.open(id)
    return game.match.setup


def test_a_two_player_match_forgets_neither_the_family_nor_its_rules(launch):
    start(launch(tables=[FAMILY]), ("game", "anglo"), ("seat", 1), "turn", ("face", "lupe"), "house", ("hand", 8))
    game = launch()
    assert start(game, ("game", "mexican"), ("players", 3)) == FAMILY
    anglo = start(game, ("game", "anglo"))
    assert anglo.rules.hand == 8 and [seat.name for seat in anglo.seats] == ["Abuela", "Lupe"]


def test_one_of_the_family_is_seated_by_name_and_keeps_the_portrait(launch):
    game = launch(tables=[FAMILY])
    for id in ("new", ("name", 1)):
        game.open(id)
    game.type("Rosa")
    game.click("start")
    seats = start(launch(), ("seat", 1), ("face", "family José")).seats
    assert seats == PEOPLE


def test_seats_chosen_by_hand_stay_when_the_number_changes(launch):
    game = launch(tables=[setup_for("human easy"), FAMILY])
    seats = start(game, ("seat", 1), ("face", "cuca"), ("players", 3)).seats
    assert [seat.name for seat in seats] == ["Ana", "Cuca", "Lupe"]


def test_a_new_mexican_table_for_three_suggests_two_rules_and_takes_no_for_an_answer(game):
    rules = start(game, ("players", 3)).rules
    assert rules == Rules.preset("mexican", 3, claims=True, fewest_wins=True)
    assert start(game, ("players", 2)).rules == Rules.preset("mexican")
    start(game, ("players", 3), "fewest_wins")
    assert start(game, ("players", 2), ("players", 3)).rules == Rules.preset("mexican", 3, claims=True)


def test_remembered_teams_do_not_make_a_table_impossible():
    teams = [setup_for("human " * 6, "paco", teams=True)]
    assert [household.house_rules(teams, "paco", players)["teams"] for players in (2, 4, 5, 6)] == [0, 1, 0, 1]


def test_one_table_of_each_kind_is_remembered():
    tables = [setup_for("human human", target=target) for target in (1, 2, 3)] + [setup_for("human easy")]
    assert household.one_of_each_kind(tables) == (tables[0], tables[-1])


def test_another_game_played_alone_can_be_played_again_from_more(launch):
    game = launch(tables=[setup_for("human easy"), FAMILY])
    game.click("more")
    assert game.find("last") is None
    game = launch(tables=[setup_for("human easy"), setup_for("human expert", "anglo")])
    game.open("last")
    assert game.match.rules.game == "anglo" and game.match.setup.seats[1].level == "expert"


def test_the_score_sheet_opens_in_mid_deal_with_the_evening_so_far_though_no_table_was_ever_left(launch):
    launch(tables=[FAMILY]).app.store.save_match(won_by(0, replace(FAMILY, target=1)))
    game = launch()
    game.click("family")
    game.click("start")
    game.click("score")
    assert game.says("No deal is finished yet") and game.says("1 match") and game.says("José owes Abuela")
    sit_down(game, seeded(setup_for("human easy"), 1))
    game.click("menu")
    game.click("score")
    assert game.says("The evening") and not game.says("owes")
