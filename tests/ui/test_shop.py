"""La tiendita, and its wares in Settings and on the table."""

import pygame
import pytest

from conquian_game.progress import shop
from conquian_game.ui import routes
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.kit.theme import CLOTHS
from conquian_game.ui.table.layout.wide import empty_table
from conquian_game.ui.table.paint.hem import HEMMED, paint_hem
from conquian_game.ui.table.paint.keepsakes import standing
from conquian_game.words.tour import earning_text
from tests.ui.shop_tour import ANA, buy, go_shopping, press
from tools.drive.deals import play_until, seeded, setup_for, visit_to


def purse(game):
    return game.app.store.people.player().profile.purse


def show(game, route):
    game.app.go(route)
    game.frame()


def test_choosing_costs_nothing_and_a_double_click_buys_once(launch):
    game = launch()
    go_shopping(game, 100)
    assert not game.find("buy")
    game.click(("ware", "pan"), times=2)
    assert (purse(game), game.app.settings.keepsake) == (100, "jarrito") and game.says("Buy for 40 coins")
    game.now += 2
    game.click("buy", times=2)
    assert game.says("In your purse: 60 coins") and game.says("In use")
    press(game, ("ware", "candle"))
    assert game.says("You need 10 more coins") and not game.find("buy")
    game = launch()
    assert (purse(game), game.app.settings.keepsake) == (60, "pan")


@pytest.mark.parametrize("text_size", ["normal", "double"])
def test_done_stays_put_and_giving_back_is_never_where_buying_was(launch, text_size):
    game = launch((1280, 720), text_size=text_size, language="de")
    go_shopping(game, 400)
    done = game.box("done")
    assert game.says(earning_text())
    press(game, ("ware", "tehuana"))
    buying = game.box("buy")
    assert game.box("done") == done and not game.ui.scroller.most
    press(game, "buy")
    assert game.box("done") == done and not game.box("give_back").overlap(buying) and not game.find("back")
    game.now += 2
    game.click("give_back", times=2)
    assert purse(game) == 400 and game.box("buy") == buying
    buy(game, "pan")
    assert purse(game) == 360


@pytest.mark.parametrize("order", [("clay", "turquoise"), ("turquoise", "clay")])
def test_giving_back_leaves_all_as_it_was(launch, order):
    game = launch(cloth="wine")
    go_shopping(game, 140)
    buy(game, "clay")
    buy(game, "turquoise")
    assert purse(game) == 0
    press(game, ("ware", order[0]), "give_back")
    assert game.app.settings.cloth == order[1]
    press(game, ("ware", order[1]), "give_back")
    game = launch()
    assert (purse(game), game.app.settings.cloth) == (140, "wine")
    assert shop.for_sale(game.app.store.people.everyone(), game.app.settings) == list(shop.WARES)


def test_what_is_owned_is_used_for_nothing_and_is_not_given_back_later(game):
    go_shopping(game, 200)
    buy(game, "bugambilia")
    buy(game, "mariposa")
    press(game, "done")
    show(game, routes.Page.SHOP)
    press(game, ("ware", "bugambilia"), "use")
    assert (purse(game), game.app.settings.back) == (60, "bugambilia") and not game.find("give_back")


def test_settings_offer_what_is_owned_and_lead_to_the_rest(game):
    go_shopping(game, 320)
    press(game, "done")
    show(game, routes.ChangeSettings())
    assert game.says("15 more things are in La tiendita") and not game.find(("keepsake", "cat"))
    press(game, "shop")
    buy(game, "cat")
    press(game, "done", ("keepsake", "jarrito"))
    assert game.says("14 more things") and game.app.settings.keepsake == "jarrito"
    press(game, ("keepsake", "cat"))
    assert game.app.settings.keepsake == "cat"


@pytest.mark.parametrize(("chosen", "seen"), [("wine", "turquoise"), ("olive", "olive")])
def test_only_a_cloth_from_the_shop_replaces_a_towns_own(launch, chosen, seen):
    game = launch(cloth=chosen, player=ANA)
    show(game, routes.Play(seeded(visit_to("tijeras", ANA), 1), fresh=False))
    assert game.ui.settings.cloth == seen


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "text_size"), [((1280, 720), "normal"), ((1280, 720), "double"), ((960, 1660), "normal")]
)
def test_the_thing_on_the_table_is_seen_and_is_clear_of_cards_words_and_buttons(launch, size, text_size):
    game = launch(size, text_size=text_size, keepsake="cat", pace="every", reduced_motion=True)
    for setup in (setup_for("human normal"), setup_for("human easy easy"), visit_to("corona", ANA)):
        show(game, routes.Play(play_until(seeded(setup, 1), laid=3), fresh=False))
        scene = game.table.scene
        cat = dict(standing(scene, "cat"))["shop/cat"]
        cards = [pose.box for pose in scene.layout.poses.values()]
        others = [*cards, *(text.box for text in game.ui.texts), *(box for _offer, box in scene.buttons)]
        assert not [box for box in others if box.overlap(cat)]


def test_every_cloth_of_the_shop_has_a_hem_and_a_bare_middle():
    assert set(HEMMED.values()) == {ware.id for ware in shop.WARES if ware.setting == "cloth"}
    furniture = empty_table(Box(0, 0, 1280, 720))
    for name, colour in CLOTHS.items():
        hem = pygame.Surface((640, 360), pygame.SRCALPHA)
        paint_hem(hem, 0.5, colour, furniture)
        assert bool(hem.get_bounding_rect()) == (name in HEMMED.values())
        assert not hem.subsurface((70, furniture.wall / 2 + 35, 500, 200)).get_bounding_rect()
