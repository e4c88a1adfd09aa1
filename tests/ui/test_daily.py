import re
import shutil
import sys
from datetime import date, timedelta

import pygame
import pytest

from conquian_game.bots.mistakes import Study
from conquian_game.match.match import Match, Seat
from conquian_game.progress import daily
from conquian_game.progress.facts import DailyResult, Fact, Topic
from conquian_game.progress.puzzles import of_kind
from conquian_game.ui import routes
from tests.match.playing import RELEASES, profile
from tests.ui.learn_tour import settle, use
from tests.ui.progress_tour import ANA, hurry_through, show
from tools.drive.deals import finish_the_day, play_as, read_the_story, visit_to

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
    use(game, "copy", "keys")
    line = r"Conquian, 27 December 2026 · (\w+ medal|Clay token) · I won \d of 3, Expert \d · Accuracy: \d+%"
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
    assert [day for day in range(17, 32) if game.find(("day", day))] == [17, 25, 26, 27] and not game.says("Streak")
    game.click(("day", 27))
    game.click("start")
    assert game.match.id == begun


def test_the_history_warns_before_it_shows_a_day_that_one_has_yet_to_play(launch):
    game = launch(player=Seat("Beto"))
    finish_the_day(game.app.store, DAY, ANA)
    for id in ("statistics", ("tab", "deals")):
        game.open(id)
    assert game.says("The daily deal")
    game.click(("review", 0))
    assert game.says("Beto has not finished that daily deal")


def test_a_missed_day_is_played_later_but_a_finished_one_only_for_practice(launch, set_clock):
    game = launch(player=ANA)
    finish_the_day(game.app.store, DAY, ANA)
    first = profile(game.app.store, ANA).days[DAY.isoformat()]
    show(game, routes.Daily(DAY, play=True))
    game.wait(3)
    game.click(("again", 1))
    assert game.match.practice and game.match.deck == game.app.store.load_record(first[1].record).deck
    hurry_through(game, "normal")
    assert profile(game.app.store, ANA).days == {DAY.isoformat(): first}
    game.click(("watch", 2))
    assert game.app.screen.playback.record.setup.seats[0].level == "expert"
    for id in ("back", ("month", -1), "start"):
        game.open(id)
    assert game.match.setup.day == "2026-11-30"


def test_a_day_played_with_the_clock_far_ahead_opens_no_other_and_is_no_streak(launch, set_clock):
    game = launch(player=ANA)
    finish_the_day(game.app.store, DAY + timedelta(days=400), ANA)
    game.click("daily")
    assert not game.says("Streak") and not game.find(("day", 28))
    game.click(("month", 1))
    assert game.says("31 January 2028") and [day for day in range(1, 32) if game.find(("day", day))] == [31]
    assert not game.find(("month", 1))
    game.click(("month", -1))
    assert game.says("27 December 2026")


def test_past_midnight_the_title_and_the_calendar_offer_the_new_day(launch, set_clock):
    finish_the_day(launch(player=ANA).app.store, DAY, ANA)
    game = launch()
    assert game.says("Played")
    set_clock(1)
    game.frame()
    assert game.says("Ready to play")
    game.click("daily")
    set_clock(2)
    game.frame()
    assert game.says("29 December 2026")
    game.press(spot := game.spot("start"))
    set_clock(3)
    game.release(spot)
    assert game.match.setup.day == "2026-12-30"


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems have settings of their own")
@pytest.mark.parametrize(
    ("locale", "first"), [("es_MX.UTF-8", 6), ("en_US", 6), ("es_ES.UTF-8", 7), ("de_DE@euro", 7), ("C", 7)]
)
def test_the_week_begins_as_the_region_has_it(launch, set_clock, monkeypatch, locale, first):
    monkeypatch.setenv("LC_ALL", locale)
    game = launch(player=ANA)
    game.click("daily")
    leftmost = min(range(6, 13), key=lambda day: game.box(("day", day)).x)
    heading = next(text.text for text in game.ui.texts if text.text in ("Sun", "Mon"))
    assert (leftmost, heading) == (first, {6: "Sun", 7: "Mon"}[first])  # 6 December 2026 is a Sunday


@pytest.mark.parametrize("pastime", ["daily", "tour"])
def test_practice_never_stands_in_for_the_real_match(launch, set_clock, pastime):
    game = launch(player=ANA)
    real = daily.start(DAY, ANA) if pastime == "daily" else Match.start(visit_to("corona", ANA), 1)
    read_the_story(game.app.store, ANA)
    show(game, routes.Play(real))
    show(game, routes.TryAgain(game.table.session.same_cards()))
    game.app.screens[0].leave = lambda: None  # as if killed, so that the practice is the last to be saved
    for way in (["continue"], [pastime, "start"]):
        game = launch()
        for id in way:
            game.open(id)
        assert game.match.id == real.id
        game.app.store.save_match(game.table.session.same_cards())
        game.table.leave = lambda: None


def test_anothers_daily_deal_is_opened_only_after_a_question(launch, set_clock):
    launch(player=Seat("Beto")).app.store.save_match(daily.start(DAY, ANA))
    game = launch()
    for id in ("saved", ("resume", 0)):
        game.open(id)
    assert game.says("This match belongs to Ana") and game.says("shows that day's cards")
    game.key("return")
    assert game.says("Saved matches") and game.app.store.people.player().name == "Beto"
    for id in (("resume", 0), "confirm"):
        game.open(id)
    assert game.match.setup.day == DAY.isoformat() and game.app.store.people.player().name == "Ana"


def credit(game, day, winner):
    game.app.store.credit(ANA, [Fact(Topic.DAY, f"{day}/{at}", DailyResult("gone", winner)) for at in range(3)])


def test_days_played_in_an_earlier_release_get_their_medals_and_nothing_is_rewritten(launch, set_clock, tmp_path):
    (release,) = (path for path in RELEASES if path.name == "1.1.0-used")
    shutil.copytree(release / "home", tmp_path, dirs_exist_ok=True)
    set_clock(2)
    game = launch()
    play_as(game.app.store, max(game.app.store.people.everyone(), key=lambda one: len(one.profile.days)).seat)
    before = game.app.person.facts
    show(game, routes.Daily())
    game.wait(4)
    spoken = {day: game.find(("day", day)).label for day in range(1, 29)}
    medals = {day: label.split()[-2] for day, label in spoken.items() if "medal" in label}
    # She won 1, 3, 2, 2, 2 and 2 deals, and Expert 2, 3, 1, 2, 3 and 1.
    assert medals == {19: "Bronze", 24: "Gold", 25: "Gold", 26: "Silver", 27: "Bronze", 28: "Gold"}
    assert game.says("The posada: 6 of 31 days") and game.app.person.facts == before


@pytest.mark.long
def test_a_finished_day_leads_to_its_costliest_deal_and_then_to_a_puzzle(launch, set_clock):
    game = launch(player=ANA)
    store = game.app.store
    finish_the_day(store, DAY, ANA)
    ids = [result.record for result in profile(store, ANA).days[DAY.isoformat()]]
    # The first is the least accurate, but the second lost more over its many choices.
    for id, study in zip(ids, (Study(1, 40, ("took",)), Study(6, 70, ("took",)), Study(9, 75, ())), strict=True):
        store.studies.add(id, 0, study)
    show(game, routes.Daily())
    game.wait(1)
    game.click("start")
    assert game.app.screen.playback.record == store.load_record(ids[1])
    game.key("escape")
    game.click("start")
    assert game.state.mode.attempt.puzzle.id == of_kind(None)[0]


@pytest.mark.usefixtures("pictures")
def test_each_day_uncovers_its_piece_and_the_last_finishes_the_picture(launch, set_clock):
    game = launch(player=ANA)
    first, *rest = daily.days_of_month(date(2026, 11, 1))
    for day in rest:
        credit(game, day, day.day % 2)

    def is_covered(day):
        corner = game.box(("day", day)).inset(4)
        return min(game.picture().get_at((game.ui.px(corner.x), game.ui.px(corner.y)))[:3]) > 160

    show(game, routes.Daily(rest[-1]))
    assert is_covered(1) and not is_covered(2) and not game.find("picture")
    assert game.find(("day", 2)).label.endswith("Gold medal") and game.find(("day", 3)).label.endswith("Clay token")
    credit(game, first, 0)
    show(game, routes.Daily(rest[-1]))
    assert not is_covered(1)
    game.click("picture")
    assert game.says("The ofrenda") and game.says("November 2026: every day played")
