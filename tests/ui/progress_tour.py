"""Walks through the tour, the daily deal, the puzzles and a person's record, yielding a name at each screen."""

from datetime import timedelta

from conquian_game import Move, make_bot
from conquian_game.match.match import Match, Result
from conquian_game.progress import daily, tour
from conquian_game.progress.achievements import ACHIEVEMENTS
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import DailyResult, Fact, Topic
from conquian_game.progress.puzzles import Kind, of_kind, puzzles
from conquian_game.rules.stakes import Ledger
from conquian_game.table.intents import Command
from conquian_game.table.stages import Ended
from conquian_game.ui import routes
from tests.ui.learn_tour import settle
from tests.ui.tour import open_tab
from tools.drive import intent_play
from tools.drive.deals import (
    finish_the_day,
    person_called,
    play_as,
    play_out,
    play_until,
    seeded,
    setup_for,
    win_on_tour,
)

ANA = person_called("Ana", "luna")


def show(game, route):
    game.app.go(route)
    game.frame()


def win(store, challenges, person=ANA):
    win_on_tour(store, person, challenges)


def hurry_through(game, level):
    """The match on the table, with no frame drawn until its last deal is over; and then on, with the space bar."""
    session = game.table.session
    while not (session.match.over and isinstance(session.state.stage, Ended)):
        if isinstance(session.state.stage, Ended):
            session.send(Command.NEXT_DEAL)
        elif session.state.deciding:
            intent_play.perform(session, make_bot(level, 1).choose(session.state.view))
        else:
            session.tick(60)
    game.point_at((0, 0))
    game.now += 2  # or the key would count as the end of a flurry
    game.key("space")


def try_move(game, move):
    intent_play.perform(game.table.session, move)
    settle(game)


def gira_tour(game):
    play_as(game.app.store, ANA)
    for place in tour.PLACES:
        show(game, routes.Page.TOUR)
        for challenge in place.challenges:
            game.click(("challenge", challenge.id))
            yield challenge.id
        if place.prize.setting == "cloth":  # no other tour has these cloths
            show(game, routes.Play(play_until(seeded(challenge.setup(ANA), 1), laid=3), fresh=False))
            settle(game)
            yield f"table-{place.id}"
        win(game.app.store, place.challenges)
        show(game, routes.Page.TOUR)
        if game.find("onward"):
            yield "champion"
            game.click("onward")
        yield f"prize-{place.id}"
        game.click("keep")
    game.app.store.credit(ANA, [Fact(Topic.COINS, "spent", -1000)])
    show(game, routes.Page.TOUR)
    game.choose("place", "feria", lambda: game.find(("challenge", "feria-1")))
    yield "empty-purse"
    for winner in (0, 1):
        match = Match.start(tour.CHALLENGES["puerto-2"].setup(ANA), 1)
        match.results += [Result(1, winner, Ledger((12, -12, 12, -12) if winner == 0 else (-12, 12, -12, 12)))] * 2
        show(game, routes.Finale(match))
        yield f"settling-{winner}"


def daily_tour(game):
    play_as(game.app.store, ANA)
    today = daily.today()
    show(game, routes.Daily())
    yield "daily"
    for back in (1, 2, 4):
        day = today - timedelta(days=back)
        game.app.store.credit(ANA, [Fact(Topic.DAY, f"{day}/{at}", DailyResult("gone", 0)) for at in range(3)])
    finish_the_day(game.app.store, today, ANA)
    show(game, routes.Daily())
    game.wait(3)
    yield "daily-played"
    game.click("copy")
    yield "daily-copied"
    earlier = today.replace(day=1) - timedelta(days=1)
    for day in daily.days_of_month(earlier):
        won = DailyResult("gone", day.day % 2)
        game.app.store.credit(ANA, [Fact(Topic.DAY, f"{day}/{at}", won) for at in range(3)])
    show(game, routes.Daily(earlier))
    yield "daily-month-finished"
    game.click("picture")
    yield "daily-picture"
    game.click("done")
    game.click("person")
    yield "who-plays"
    game.open("new")
    yield "someone-new"
    game.app.store.people.set_table(setup_for("human human", "anglo"))
    game.app.store.save_match(seeded(setup_for("human normal"), 1))
    show(game, routes.Page.TITLE)
    yield "title-under-way"
    game.open("statistics")
    game.wait(3)
    yield "record"
    game.app.store.credit(ANA, [Fact(Topic.CARD, id, "earlier") for id in list(ACHIEVEMENTS)[::2]])
    open_tab(game, "loteria")
    yield "loteria"
    show(game, routes.Play(play_out(seeded(setup_for("human normal"), 6)), fresh=False))
    game.app.store.save_match(game.match)
    settle(game)
    yield "earned"


def puzzle_tour(game):
    show(game, routes.Puzzles())
    yield "puzzles"
    for kind in Kind:
        puzzle = puzzles()[of_kind(kind)[20]]
        answer = Move.parse(puzzle.answer)
        show(game, routes.SolvePuzzle(puzzle.id))
        settle(game)
        yield kind
        try_move(game, next(move for move in puzzle.deal.legal_moves() if move != answer))
        yield f"{kind}-wrong"
        game.click("restart")
        settle(game)
        game.click("hint")
        yield f"{kind}-nudge"
        game.click("hint")
        settle(game)
        yield f"{kind}-shown"
        game.open("puzzles")


def people_tour(game):
    store = game.app.store
    store.save_match(play_out(seeded(setup_for("human human"), 1)))
    show(game, routes.Page.TITLE)
    for id, name in (
        ("person", "who-plays-several"),
        (("change", 0), "person"),
        ("join", "join"),
        (("face", 0), "join-asked"),
        ("close", ""),
        ("back", ""),
        ("again", "start-again"),
        (("part", "tour"), "start-again-tour"),
        ("close", ""),
        (("part", "record"), "start-again-record"),
        ("close", ""),
        ("back", ""),
        ("remove", "remove"),
        ("close", ""),
        ("rename", "rename"),
    ):
        game.click(id)
        if name:
            yield name
    game.type("Béto")
    game.key("return")
    yield "same-person"
    show(game, routes.Page.TITLE)
    show(game, routes.Page.SAVE_COPY)
    game.wait_for(lambda: not game.app.screen.busy)
    yield "copy-saved"
    store.people.start_again(store.people.player(), Part.TOUR)
    show(game, routes.Page.FIND_COPY)
    yield "find-copy"
    game.click(("copy", 0))
    game.wait_for(lambda: not game.app.screen.busy)
    yield "copy"
    game.click("load")
    yield "copy-bring-back"


def progress_tour(game):
    for part in (gira_tour, daily_tour, puzzle_tour, people_tour):
        yield from part(game)
