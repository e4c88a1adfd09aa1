"""Whole matches of every game, from the new-game screen to the finale."""

import pytest

from conquian_game.rules.melds import broken
from conquian_game.rules.ruleset import GAMES
from conquian_game.ui import routes
from conquian_game.ui.menus.match.finale import FinaleMenu
from tools.drive.deals import play_until, seeded, setup_for
from tools.drive.mouse_play import decisions, sit_down

TABLES = sorted({(name, players) for name, game in GAMES.items() for players in (game.players[0], game.players[-1])})


@pytest.mark.long
@pytest.mark.parametrize(("name", "players"), TABLES)
def test_a_whole_match(launch, name, players):
    game = launch(speed="fast", reduced_motion=True)
    game.app.seed = 5
    game.open("new")
    game.click(("game", name))
    game.click(("players", players))
    if players > 2:
        for id in (("seat", 2), "turn", ("face", "luna")):
            game.open(id)
    game.click("house")
    game.click(("target", "right"))
    game.click("start")
    match = game.match
    assert (match.rules.game, match.rules.players, match.setup.target) == (name, players, 1)
    while not isinstance(game.app.screen, FinaleMenu):
        list(decisions(game, "greedy"))
        assert sum(match.ledger.chips) + match.ledger.pool == 0
        game.click("next")
    winner = match.deal.winner
    assert game.says("You win" if match.setup.people == [winner] else f"{match.setup.seats[winner].name} wins")
    assert game.app.store.saved_matches() == [] and game.app.store.history_count() == len(match.results)


@pytest.mark.parametrize(("seats", "seed"), [("human random", 213), ("human human human", 190)])
def test_two_deals_by_mouse_alone_with_every_kind_of_move(game, seats, seed):
    match, seen = sit_down(game, seeded(setup_for(seats), seed)), set()
    for _ in range(2):
        wanted = {}
        for move in decisions(game, "random"):
            view = match.deal.view(match.deal.to_move)
            corte = move.kind == "take" and broken(view.table, move.melds)
            seen.add(f"{view.position.phase.value} {'corte' if corte else move.kind}")
            wanted[len(match.moves)] = move
        assert all(match.moves[at] == move for at, move in wanted.items())
        seen.add("tablas" if game.says("the stock ran out") else "win" if game.says("win") else "")
        game.click("next")
    assert seen >= {"cambio cambio", "offer corte", "offer force", "ask force", "forced take", "win", "tablas"}


def test_the_cut_is_shown_and_the_lower_card_deals(game):
    match = seeded(setup_for("human greedy", "anglo"), 1)
    game.app.go(routes.Play(match))
    game.wait_for(lambda: game.state.tableau.aside)
    tableau = game.state.tableau
    assert tableau.cards(tableau.aside.values()) == match.cuts[0] and game.says("Cutting")


def test_an_open_ended_match_is_ended_from_the_menu(game):
    match = sit_down(game, seeded(setup_for("human greedy", stakes="pool"), 2))
    list(decisions(game))
    game.click("next")
    game.key("escape")
    game.click("end")
    game.click("confirm")
    assert isinstance(game.app.screen, FinaleMenu) and game.app.store.saved_matches() == []
    game.click("again")
    assert game.match.setup == match.setup and not game.match.results


@pytest.mark.parametrize(("name", "next_is_right"), [("mexican", True), ("navajo", False)])
def test_the_direction_of_play(game, name, next_is_right):
    sit_down(game, seeded(setup_for("human greedy greedy", name), 1))
    seats = game.table.scene.zones.seats
    assert (seats[1].bust.x > seats[2].bust.x) == next_is_right


def test_pointing_at_a_seat_of_a_crowded_table_enlarges_it(launch):
    game = launch((1280, 720))
    match = sit_down(game, play_until(seeded(setup_for("human" + " greedy" * 11, "paco", teams=True), 1), laid=40))
    seat = max(range(1, 12), key=match.deal.position.laid_count)
    token = game.state.tableau.tables[seat][0][0]
    before = game.table.scene.layout.poses[token].h
    game.point_at(game.table.scene.zones.seats[seat].panel.centre)
    assert game.table.scene.layout.poses[token].h > 1.5 * before >= 70
