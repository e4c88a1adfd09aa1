"""Walks through every screen and every kind of prompt, yielding a name at each."""

from conquian_game.match.cast import CAST
from conquian_game.match.match import Result
from conquian_game.rules.cards import PACK
from conquian_game.rules.stakes import Ledger
from conquian_game.ui import routes
from conquian_game.ui.kit.field import Field
from conquian_game.ui.shell import notices
from tools.drive.deals import play_until, seeded, setup_for, stacked
from tools.drive.mouse_play import free_felt, go_on, look, sit_down

ANA = "3b 4b 12c 1o 10e 2o 6c 7e"
LUPE = "5o 6o 1e 2c 11c 12e 3e 10b"
FITS_ANA = ["take 3b-4b-5b discard 12c", "pass"]  # and the next seat turns the 6 of bastos


def finished(setup, seed, drawn=False):
    match = seeded(setup, seed)
    while match.deal.to_move is not None:
        match.play(match.deal.legal_moves()[-1 if drawn else 0])
    return match


def ended(setup, winners):
    """A match whose deals these seats have won, each for a chip from every other seat. None is tablas."""
    match, chips = seeded(setup, 1), [0] * setup.rules.players
    for winner in winners:
        if winner is not None:
            chips = [held + len(chips) * (seat == winner) - 1 for seat, held in enumerate(chips)]
        match.results.append(Result(1, winner, Ledger(tuple(chips))))
    return match


ENDINGS = {
    "won": ended(setup_for("human normal", target=3), [0, 1, None, 0, 0]),
    "lost": ended(setup_for("human normal easy", stakes="pool", target=10), [1] * 10),
    "level": ended(setup_for("human normal easy"), [0, 1]),
    "twelve": ended(setup_for("human" + " easy" * 11, "paco", target=10), [0] * 10),
}


def open_tab(game, tab):
    game.choose("tab", tab, lambda: game.app.screen._tab == tab)


def menus_tour(game):
    game.frame()
    yield "title"
    game.click("more")
    yield "more"
    for id in ("settings", "statistics"):
        game.open(id)
        yield id
        game.key("escape")
    game.key("f1")
    yield "keys"
    game.key("escape")
    yield from access_tour(game)
    game.open("new")
    yield "new-game"
    game.click(("players", 3))
    game.click(("seat", 1))
    for character in CAST:
        game.point_at(game.spot(("face", character.id)))
        game.frame()
        yield f"gallery-{character.id}"
    game.click("turn")
    yield "gallery-of-portraits"
    game.click(("face", "luna"))
    for seat, name in enumerate(("\U00017000", "María Guadalupe de la Concepción")):
        game.click(("name", seat))
        game.type(name)
    yield "name-remarks"
    abuela = game.app.store.people.add("Abuela", "guest-1")
    game.click(("seat", 0))
    yield "gallery-of-the-family"
    game.click("back")
    game.app.store.people.remove(abuela)
    for id in (("game", "paco"), ("players", 11), "teams", "house", ("target", "left")):
        game.click(id)
    yield "house-rules"
    for id in (("seat", 10), "turn", ("face", "nopal")):
        game.click(id)
    yield "person-in-a-crowd"
    game.choose("stakes", "none", lambda: game.app.screen.form.options["stakes"] == "none")
    yield "impossible"
    for setup, drawn in (
        (setup_for("human expert", "anglo"), True),
        (setup_for("human human human", stakes="pool"), True),
        (setup_for("human normal", "anglo", target=3), False),
        (setup_for("human" + " easy" * 11, "paco", teams=True), False),
    ):
        match = sit_down(game, finished(setup, 1, drawn))
        yield f"end-{setup.rules.game}-{'tablas' if drawn else 'won'}"
    game.click("menu")
    yield "menu"
    game.app.go(routes.Finale(match))
    game.frame()
    yield "finale-teams"
    game.click("sheet")
    yield "score-sheet"
    for name, ending in ENDINGS.items():
        game.app.go(routes.Finale(ending))
        game.frame()
        yield f"finale-{name}"
    game.click("title")
    game.app.store.people.choose(game.app.store.people.add("Player", "sol"))
    game.app.go(routes.Page.QUICK_GAME)
    game.frame()
    yield "welcome"
    game.click("start")
    game.app.store.people.set_table(setup_for("human human", "anglo"))
    game.app.go(routes.Page.TITLE)
    game.frame()
    yield "title-continue"
    game.click("more")
    yield "more-full"
    game.open("saved")
    yield "saved"
    game.click(("delete", 0))
    yield "delete"
    game.key("escape", "escape")
    game.open("statistics")
    open_tab(game, "players")
    yield "statistics-full"
    open_tab(game, "deals")
    yield "history"
    game.app.go(notices.before_quitting_unsaved(game.app.store))
    game.frame()
    yield "quit-unsaved"


def family_menus_tour(game):
    game.click("family")
    yield "family-empty"
    for name in ("Abuela", "Ximena", "Maximiliano José"):
        game.open("new")
        game.type(name)
        game.key("return")
    yield "family-three"
    for number in range(11):
        game.app.store.people.add(f"Primo {number}", "")
    game.app.store.people.set_table(setup_for("human human normal human", "navajo"))
    game.key("escape")
    yield "title-family"
    game.click("family")
    yield "family-crowd"
    game.click("change")
    yield "family-changing"


def access_tour(game):
    game.app.go(routes.Page.ACCESS)
    game.frame()
    yield "access"
    game.click("shortcuts")
    yield "shortcuts"
    game.click(("shortcut", "TURN_STOCK"))
    game.key("space")
    yield "key-in-use"
    for name, route in (("controllers", routes.Controllers(("Ana", "Beto"))), ("letters", routes.Letters(Field(24)))):
        game.app.go(route)
        game.frame()
        yield name
    game.key(*["escape"] * 5)


def family_tour(game):
    family = setup_for("human human human human", "navajo", hand=8)
    many_wanted = "3b 4b 6o 7o 2c 3c 10e 11e"
    sit_down(game, stacked(family, ["", "", many_wanted, "6b 7b 1o"], "5b 12o", ["pass", "pass"]))
    yield "me-sirve"
    game.key("return")
    yield "press-again"
    game.click("pause")
    yield "paused"
    game.click(("call", 2))
    game.click("uncover")
    game.settle()
    yield "looking"
    game.click("pass")
    game.click(("want", PACK.index("2b")))
    yield "list"
    game.click("done")
    game.frame(0.25)
    yield "you-may-look"
    sit_down(game, stacked(setup_for("human human", cambio=False), [ANA, LUPE], "5b 6b", FITS_ANA))
    yield "force-in-the-open"
    game.click(("force", 0))
    game.settle()
    yield "forced-at-a-shared-table"
    nearly_out = ["1b 2b 3b 4b 5c 6c 12o 12c", LUPE]
    sit_down(game, stacked(setup_for("human human", cambio=False), nearly_out, "7c 11o"))
    go_on(game)
    look(game, 0)
    game.click("take")
    game.click(game.card("1b"), times=2)
    game.settle()
    yield "discard-and-list"
    game.click("undo")
    game.click("put_back")
    game.click("pass")
    game.click("done")
    game.settle()
    yield "turn"


def table_tour(game):
    plain, ready = setup_for("human expert", cambio=False), ["pass", "take 5o-6o-7o discard 12e", "pass"]
    sit_down(game, stacked(setup_for("human normal"), [ANA, LUPE], "5b"))
    yield "cambio"
    game.click(game.card("12c"))
    game.settle()
    yield "cambio-picked"
    game.click("give")
    game.settle()
    yield "received"
    game.click("hint")
    game.frame()
    yield "hint"
    game.drag(game.card("5b"), free_felt(game))
    yield "unfinished"
    game.click("stock")
    yield "refused"
    game.click("take" if game.find("take") else "put_back")
    game.key("t")
    game.click(game.card("10e"))
    game.settle()
    yield "discard"
    sit_down(game, stacked(plain, ["4c 6c 7c 5b 5e 12o 1b 11b", ""], "5c"))
    game.key("t")
    yield "choices"
    sit_down(game, stacked(plain, [ANA, LUPE], "7o 10o", ready))
    yield "force"
    game.click(("force", 1))
    game.frame(0.25)
    yield "forzada"
    sit_down(game, stacked(plain, [ANA, LUPE], "7o 10o", [*ready, "pass", "pass"]))
    yield "ask"
    sit_down(game, stacked(plain, [ANA, LUPE], "5b 6b", ["take 3b-4b-5b discard 12c", "pass", "force 0"]))
    yield "forced"
    empty = ["pass", "take 1o-2o-3o-4o-5o-6o-7o-10o discard 12e", "pass"]
    sit_down(game, stacked(plain, ["", "1o 2o 3o 4o 5o 6o 7o 12e"], "10o 11o", empty))
    game.click(("force", 1))
    yield "warning"
    sit_down(game, stacked(plain, ["1b 2b 3b 4b 5b 6b 7b 10b", ""], "11b"))
    game.click("pass")
    yield "passing-a-win"
    game.key("escape", "t")
    game.settle()
    yield "story"
    game.click("turn_stock")
    game.settle()
    yield "stock-turned"
    yield from family_tour(game)
    crowd = seeded(setup_for("human" + " normal" * 11, "paco", teams=True, target=10), 2)
    play_until(crowd, laid=55)
    sit_down(game, crowd)
    yield "twelve"
    game.app.change(show_log=True, show_dead=True)
    game.point_at(game.table.scene.zones.seats[2].panel.centre)
    game.wait(1)
    yield "twelve-side"
    game.app.change(show_log=False, show_dead=False)
