"""Walks through the tour, the daily deal, the puzzles and a person's record, yielding a name at each screen."""

from datetime import timedelta

from conquian_game import Move, make_bot
from conquian_game.progress import daily, tour, vuelta
from conquian_game.progress.changes import Part
from conquian_game.progress.facts import DailyResult, Fact, Topic
from conquian_game.progress.puzzles import Kind, of_kind, puzzles
from conquian_game.progress.road import PLACES, RIVALS, ROAD
from conquian_game.table.intents import Command
from conquian_game.table.stages import Ended
from conquian_game.ui import routes
from conquian_game.words import story
from tests.ui.learn_tour import settle
from tools.drive import intent_play
from tools.drive.deals import (
    finish_the_day,
    first_tour_match,
    go_round,
    person_called,
    play_as,
    play_out,
    play_until,
    read_the_story,
    scored,
    seeded,
    setup_for,
    visit_to,
    win_on_tour,
)

ANA = person_called("Ana", "luna")


def show(game, route):
    game.app.go(route)
    game.frame()


def win(store, rivals, person=ANA):
    win_on_tour(store, person, rivals)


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


def end_a_visit(game, picture, *points):
    store = game.app.store
    setup = tour.visit_to(store.people.player().profile, RIVALS[picture], ANA, [picture])
    show(game, routes.Finale(scored(store, seeded(setup, 1), *points)))


def gira_tour(game):
    store = game.app.store
    play_as(store, ANA)
    show(game, routes.Page.NOTE)
    yield "note"
    read_the_story(store, ANA)
    show(game, routes.Page.TOUR)
    yield "map"
    game.click("start")
    yield "sitting-first"
    end_a_visit(game, "corona", 30, 0, 60)
    yield "not-yet"
    end_a_visit(game, "corona", 10, 10, RIVALS["corona"].target)
    yield "picture-won"
    end_a_visit(game, "sandia", 0, 0, 30)
    end_a_visit(game, "sandia", RIVALS["sandia"].target - 30)
    yield "won-without-a-star"
    show(game, routes.SitDown(RIVALS["alacran"]))
    yield "sitting-gloss"
    show(game, routes.Page.TOUR)
    yield "map-stars"
    for place in PLACES:
        show(game, routes.Page.TOUR)
        game.click(("place", place.id))
        game.click(("rival", place.host.picture))
        yield f"town-{place.id}"
        if place.id in ("mercado", "puerto", "mesas"):  # no other tour has these cloths
            show(game, routes.Play(play_until(seeded(visit_to(place.host.picture, ANA), 1), laid=3), fresh=False))
            settle(game)
            yield f"table-{place.id}"
        win(store, place.rivals[:-1])
        if place is ROAD[-1]:
            yield from _last_visit(game, place.host)
        win(store, place.rivals)
        show(game, routes.Page.TOUR)
        yield f"postcard-{place.id}"
        game.click("onward")
    for page in range(len(story.ending()) + 1):
        yield f"ending-{page}"
        game.click("onward")
    yield "full-board"
    game.click("onward")
    game.click("board")
    yield "board"
    yield from _vuelta_tour(game)
    match = play_out(seeded(first_tour_match("puerto-1", ANA), 1))
    show(game, routes.Finale(match))
    yield "wager"


def _last_visit(game, host):
    show(game, routes.SitDown(host))
    game.click(("brought", 0))
    yield "swap"
    game.click(game.app.screen.focus)
    yield "sitting-own"
    show(game, routes.SitAtAStop(vuelta.Vuelta("run", 7, (900, 1100), ("sol", "mano")), "paraguas"))
    yield "sitting-picked"
    show(game, routes.Page.BOARD)
    game.click(("square", host.picture))
    yield "board-missing"
    end_a_visit(game, host.picture, host.target)
    yield "last-picture"


def _vuelta_tour(game):
    store = game.app.store
    show(game, routes.Page.VUELTA)
    yield "vuelta"
    game.click("number")
    yield "vuelta-number"
    go_round(store, ANA, 1914, len(vuelta.STOPS))
    show(game, routes.Page.VUELTA)
    yield "vuelta-finished"
    go_round(store, ANA, 99_999, len(vuelta.STOPS) - 1)
    show(game, routes.Page.VUELTA)
    yield "vuelta-last-stop"
    game.click("start")
    yield "vuelta-sitting"
    run = vuelta.under_way(store.people.player().profile)
    match = run.next_match(ANA, run.offer()[0], run.pictures[:3])
    store.save_match(match)
    show(game, routes.Page.SAVED_MATCHES)
    yield "saved-visits"
    show(game, routes.Page.VUELTA)
    yield "vuelta-begun"
    store.delete_match(match.id)
    show(game, routes.Finale(scored(store, match, 30, 60, 0)))
    yield "vuelta-missed"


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
