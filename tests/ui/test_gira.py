from statistics import fmean

import pytest

from conquian_game import make_bot
from conquian_game.bots import CHARACTERS
from conquian_game.match.match import Match, Seat
from conquian_game.match.shuffle import deck_of
from conquian_game.progress import tour
from conquian_game.progress.profile import FIRST_PURSE
from conquian_game.ui import routes
from conquian_game.ui.menus.tour.country import CENTRES
from conquian_game.ui.table.paint.places import PLACES as SCENERIES
from tests.match.playing import profile
from tests.ui.learn_tour import settle, use
from tests.ui.progress_tour import ANA, hurry_through, show, win
from tools.art.tour_map import layout
from tools.drive import intent_play


@pytest.mark.long
def test_the_tour_is_played_to_its_end_by_keyboard(launch):
    game = launch(player=ANA, reduced_motion=True, pace="choices", table_talk=False)
    show(game, routes.Page.TITLE)
    use(game, "tour", "keys")
    seen, prizes = set(), []
    for _ in range(100):
        game.key("return")  # to sit down, or for a rematch
        match = game.match
        assert match.deck == deck_of(match.rules, match.number)
        seen.add((game.table.description.place, game.ui.settings.cloth))
        hurry_through(game, "normal")
        assert game.says("In your purse")
        if not game.says("Onward"):
            continue
        game.key("return")
        if champion := game.says("The cup of the feria is yours!"):
            game.key("return")
        if game.find("use"):
            game.key("return")
            prizes.append(getattr(game.app.settings, tour.PLACES[len(prizes)].prize.setting))
        if champion:
            break
    final = profile(launch().app.store, ANA)
    assert prizes == [place.prize.value for place in tour.PLACES] and tour.next_challenge(final) is None
    assert seen == {(place.id, place.cloth) for place in tour.PLACES}
    assert final.purse == FIRST_PURSE + sum(result.coins for result in final.tour)
    assert {result.won for result in final.tour} == {True, False}


def test_each_place_has_its_scenery_its_spot_on_the_map_and_stronger_opponents():
    assert [place.id for place in tour.PLACES] == list(SCENERIES) == list(CENTRES) and CENTRES == layout.CENTRES
    strengths = [
        fmean(
            CHARACTERS.index(challenge.characters[seat - 1])
            for challenge in place.challenges
            for seat in challenge.rules.opponents(0)
        )
        for place in tour.PLACES
    ]
    assert strengths == sorted(set(strengths))


def test_quitting_in_mid_deal_resumes_that_deal_from_the_map_and_it_cannot_be_deleted(launch):
    game = launch(player=ANA)
    win(game.app.store, tour.PLACES[0].challenges)
    show(game, routes.Page.TOUR)
    game.click("keep")
    game.click("start")
    settle(game)
    intent_play.perform(game.table.session, make_bot("easy", 1).choose(game.state.view))
    left = game.match.snapshot()
    assert not game.find("take_back")
    game = launch()
    game.open("saved")
    assert game.says("La gira · The market") and not game.find(("delete", 0))
    for id in ("done", "back", "tour", "start"):
        game.open(id)
    assert (game.match.id, game.match.deck, game.match.moves) == (left.id, left.deck, left.moves)
    assert (game.table.description.place, game.app.settings.cloth) == ("mercado", "green")


def test_anothers_match_is_not_under_continue_and_leads_back_to_their_map(launch):
    game = launch(player=Seat("Beto"))
    game.app.store.save_match(Match.start(tour.CHALLENGES["patio-1"].setup(ANA), 1))
    game = launch()
    assert not game.find("continue")
    for id in ("saved", ("resume", 0), "confirm", "menu", "map"):
        game.open(id)
    assert game.says("Ana") and game.says("Continue")
    game.click("back")
    assert game.says("Ana") and game.find("person") and game.find("continue")


def test_a_place_is_shut_until_the_one_before_is_won(launch):
    game = launch(player=ANA)
    show(game, routes.Page.TOUR)
    game.click(("place", "mercado"))
    assert game.says("Me sirve") and not game.find("start")
    game.click(("place", "patio"))
    assert game.find("start")


def test_prizes_join_the_settings_and_nothing_else_is_locked(launch):
    game = launch(player=ANA)
    show(game, routes.ChangeSettings())
    assert all(map(game.find, [("back", "rosa"), ("cloth", "charcoal")])) and not game.find(("back", "bugambilia"))
    win(game.app.store, tour.PLACES[0].challenges)
    show(game, routes.ChangeSettings())
    game.click(("back", "bugambilia"))
    assert launch().app.settings.back == "bugambilia"


def test_each_person_has_a_tour_of_their_own(launch):
    game = launch(player=ANA)
    game.click("tour")
    win(game.app.store, tour.PLACES[0].challenges[:1])
    for id in ("person", "new"):
        game.open(id)
    game.type("Beto")
    game.key("return")
    assert game.says("Beto") and game.says("20 coins")
    game.click("person")
    game.click(("face", 1))
    assert game.says("Ana") and game.says("22 coins")
    for id in ("back", "play"):
        game.open(id)
    assert game.match.setup.seats[0].name == "Ana" and game.app.screen is game.table
