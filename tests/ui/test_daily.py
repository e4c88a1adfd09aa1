import re
from datetime import date, timedelta

import pygame
import pytest

from conquian_game.match import daily
from conquian_game.match.match import Seat
from conquian_game.ui import routes
from tests.ui.learn_tour import settle, use
from tests.ui.progress_tour import ANA, hurry_through, show
from tools.deals import finish_the_day

DAY = date(2026, 12, 27)


@pytest.fixture
def set_clock(monkeypatch):
    def to(days):
        monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(days=days))

    to(0)
    return to


def test_a_day_by_keyboard_through_midnight_to_a_line_that_names_no_card(launch, set_clock):
    game = launch(player=ANA, reduced_motion=True)
    show(game, routes.Page.TITLE)
    use(game, "daily", "keys")
    game.key("return")
    settle(game)
    assert not (game.find("hint") or game.find("take_back"))
    set_clock(1)
    hurry_through(game, "easy")
    game.wait(3)
    assert game.says("27 December 2026") and game.says("Streak: 1 day")
    game.key("return")
    line = r"Conquian, 27 December 2026 · I won \d of 3, Expert \d · Accuracy: \d+%"
    assert re.fullmatch(line, pygame.scrap.get_text())
    game.key("escape")
    assert game.says("Ready to play\nStreak: 1 day")


def test_a_clock_set_back_hides_neither_the_days_played_nor_the_one_begun(launch, set_clock):
    game = launch(player=ANA)
    for days in (2, 1):
        finish_the_day(game.app.store, DAY - timedelta(days=days), ANA)
    show(game, routes.Daily(DAY, play=True))
    begun = game.match.id
    set_clock(-10)
    game = launch()
    game.click("daily")
    assert game.says("Streak: 2 days") and not game.find(("day", 28))
    game.click(("day", 27))
    game.click("start")
    assert game.match.id == begun


def test_the_history_warns_before_it_shows_a_day_that_one_has_yet_to_play(launch):
    game = launch(player=Seat("Beto"))
    finish_the_day(game.app.store, DAY, ANA)
    for id in ("statistics", ("tab", "deals")):
        game.click(id)
    assert game.says("The daily deal")
    game.click(("review", 0))
    assert game.says("Beto has not finished that daily deal")


def test_a_missed_day_is_played_later_but_a_finished_one_only_for_practice(launch, set_clock):
    game = launch(player=ANA)
    finish_the_day(game.app.store, DAY, ANA)
    first = game.app.store.profile(ANA).days[DAY.isoformat()]
    show(game, routes.Daily(DAY, play=True))
    game.wait(3)
    game.click(("again", 1))
    assert game.match.practice and game.match.deck == game.app.store.load_record(first[1].record).deck
    hurry_through(game, "normal")
    assert game.app.store.profile(ANA).days == {DAY.isoformat(): first}
    game.click(("watch", 2))
    assert game.app.screen.playback.record.setup.seats[0].level == "expert"
    for id in ("back", ("month", -1), "start"):
        game.click(id)
    assert game.match.setup.day == "2026-11-30"
