"""Walks through the shop, yielding a name at each thing that it can say."""

from conquian_game.progress.facts import Fact, Topic
from conquian_game.ui import routes
from tools.drive.deals import person_called, play_as

ANA = person_called("Ana", "luna")


def go_shopping(game, purse):
    store = game.app.store
    play_as(store, ANA)
    store.credit(ANA, [Fact(Topic.COINS, "savings", purse - store.people.player().profile.purse)])
    game.app.go(routes.Page.SHOP)
    game.frame()


def press(game, *ids):
    for id in ids:
        game.now += 2  # or it would count as part of a flurry
        if id[0] == "ware" and game.find("shelves"):  # with large text, a chosen ware hides the others
            game.click("shelves")
        game.click(id)


def buy(game, ware):
    press(game, ("ware", ware), "buy")


def shop_tour(game):
    go_shopping(game, 400)
    yield "shop"
    press(game, ("ware", "tehuana"))
    yield "shop-chosen"
    press(game, "buy")
    yield "shop-bought"
    press(game, ("ware", "cat"))
    yield "shop-too-dear"
    buy(game, "turquoise")
    press(game, ("ware", "tehuana"))
    yield "shop-owned"
    press(game, "done")
