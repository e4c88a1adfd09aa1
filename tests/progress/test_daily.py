import random
from datetime import date, timedelta

import pytest

from conquian_game.match.match import Seat
from conquian_game.match.shuffle import deck_of
from conquian_game.progress import daily
from tests.match.playing import ANA, BETO, finish, profile
from tools.drive.deals import finish_the_day, play_out

DAY = date(2026, 12, 27)
NUMBERS = [747291036785, 493945180168, 113721646181]  # they may never change


def numbers(match, play):
    found = [play(match).number]
    while not match.over:
        match.next_deal()
        found.append(play(match).number)
    return found


def test_a_day_has_the_same_three_deals_for_everyone_however_they_play():
    match = daily.start(DAY, ANA)
    assert (match.setup.seats[1].name, match.bot_seed, match.deck[:4]) == (
        "Meche",
        4672377491866637,
        ("7b", "3o", "4o", "11o"),
    )
    assert numbers(match, play_out) == NUMBERS
    assert numbers(daily.start(DAY, BETO), lambda match: finish(match, random.Random(1))) == NUMBERS
    assert set(numbers(daily.start(DAY + timedelta(days=1), ANA), play_out)).isdisjoint(NUMBERS)


def test_expert_gets_the_same_cards_seat_and_opponent(launch):
    store = launch()
    finish_the_day(store, DAY, ANA)
    mine = [store.load_record(result.record) for result in profile(store, ANA).days[DAY.isoformat()]]
    experts = daily.played_by_expert(DAY, Seat("Expert"))
    for own, his in zip(mine, experts, strict=True):
        assert (his.deck, his.dealer, his.setup.seats[1]) == (own.deck, own.dealer, own.setup.seats[1])
        assert his.deck == deck_of(his.setup.rules, his.number) and his.setup.seats[0].level == "expert"
    assert [record.moves for record in daily.played_by_expert(DAY, Seat("Expert"))] == [his.moves for his in experts]


def test_only_the_first_try_counts(launch):
    store = launch()
    finish_the_day(store, DAY, ANA)
    first = profile(store, ANA).days
    finish_the_day(store, DAY, ANA, "normal")
    assert profile(store, ANA).days == first and daily.days_played(profile(store, ANA)) == {DAY}
    assert profile(store, BETO).days == {} and store.saved_matches() == []


def test_a_day_is_played_only_when_all_three_are(launch):
    store = launch()
    match = play_out(daily.start(DAY, ANA))
    store.save_match(match)
    store = launch()
    assert daily.days_played(profile(store, ANA)) == set()
    assert (
        daily.days_begun(store.saved_matches(), ANA.person),
        daily.days_begun(store.saved_matches(), BETO.person),
    ) == (
        {DAY: match.id},
        {},
    )


@pytest.mark.parametrize(
    ("days_ago", "streak"),
    [
        ([], 0),
        ([0], 1),
        ([1, 2], 2),  # today is still to be played
        ([2, 3], 0),
        ([0, 1, 3, 4], 2),
        ([0, 1, 2, 3, 4], 5),  # the missed day was played later
        ([-1, 0, 1], 3),  # flown west
        ([-400], 0),  # the clock was far ahead
        ([-400, -401], 0),
        ([-400, 0, 1], 2),  # it was once set far ahead
    ],
)
def test_the_streak(days_ago, streak):
    assert daily.streak({DAY - timedelta(days=ago) for ago in days_ago}, DAY) == streak


@pytest.mark.parametrize(
    ("won", "by_experts_wins"),
    [
        (0, "clay clay clay clay"),
        (1, "gold silver bronze bronze"),
        (2, "gold gold silver bronze"),
        (3, "gold gold gold gold"),
    ],
)
def test_the_medal(won, by_experts_wins):
    assert [daily.medal_for(won, expert) for expert in range(4)] == by_experts_wins.split()
    assert daily.certain_medal(won) == {0: "clay", 3: "gold"}.get(won)


@pytest.mark.long
def test_expert_wins_what_it_always_has():
    """No medal is stored, so a change to Expert or to a host would change those that people have already won."""
    assert [daily.experts_wins(date(2026, 1, day)) for day in range(1, 6)] == [1, 2, 3, 1, 1]
