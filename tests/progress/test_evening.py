"""The evening's standings, and who owes whom."""

from dataclasses import replace
from datetime import datetime

from hypothesis import given
from hypothesis import strategies as st

from conquian_game.match.cast import character_called
from conquian_game.match.match import Match, Result
from conquian_game.progress.evening import LONGEST_BREAK, Debt, debts
from conquian_game.rules.stakes import Ledger
from tests.match.playing import ANA, edit, person_at, setup_of, won_by
from tests.rules.strategies import seeded
from tools.drive.deals import first_tour_match, person_called, setup_for

FAMILY = setup_for("human human human", stakes="pool")


def evening(store, *matches):
    for match in matches:
        store.save_match(match)
    return store.evening(matches[-1])


def move_to_yesterday(home):
    for path in home.glob("deals/*.json"):
        edit(path, finished_at=(datetime.now().astimezone() - 2 * LONGEST_BREAK).isoformat())
    (home / "deals-index.jsonl").unlink()


def test_it_adds_up_the_same_peoples_matches_in_any_game_and_any_seats(launch):
    moved_round = replace(setup_for("human human human", "navajo", stakes="pool"), seats=FAMILY.seats[::-1])
    strangers = setup_for("human easy easy", stakes="pool")
    matches = won_by(0, FAMILY), won_by(0, strangers), won_by(0, moved_round), won_by(1, FAMILY)
    assert evening(launch(), *matches) == (3, (1, 1, 1), (0, 0, 0))


def test_going_back_to_a_match_counts_none_twice(launch):
    first, second = won_by(0, FAMILY), won_by(1, FAMILY)
    assert evening(launch(), first, second, first, second, won_by(0, FAMILY)).wins == (2, 1, 0)


def test_a_match_that_ended_with_a_kill_is_in_it_under_a_new_name_too(launch):
    launch().save_match(won_by(0, replace(FAMILY, target=1)))
    store = launch()
    store.people.rename(person_at(store), "Anita", "sol")
    assert store.evening(Match.start(FAMILY)) == (1, (1, 0, 0), (2, -1, -1))


def test_neither_practice_nor_the_tour_nor_a_characters_namesake_is_part_of_it(launch):
    memo = character_called("memo").seat
    others = (
        won_by(0, setup_of(ANA, memo), practice=True),
        won_by(0, first_tour_match("patio-1", ANA)),
        won_by(0, setup_of(ANA, person_called("Memo"))),
    )
    assert evening(launch(), *others, won_by(1, setup_of(ANA, memo))).wins == (0, 1)


def test_the_next_day_is_another_evening_unless_a_saved_match_brings_its_own_along(launch, home):
    second = won_by(1, FAMILY)
    evening(launch(), won_by(0, FAMILY), second)
    launch()
    move_to_yesterday(home)
    store = launch()
    assert evening(store, won_by(2, FAMILY)).wins == (0, 0, 1)
    assert store.evening(store.load_match(second.id)).wins == (1, 1, 1)


def test_nobody_owes_the_pool(launch):
    match = won_by(0, FAMILY)
    match.results.append(Result(2, None, Ledger((1, -2, -2), pool=3)))
    assert debts(launch().evening(match).chips) == [Debt(1, 0, 1), Debt(2, 0, 1)]


@seeded(40)
@given(st.lists(st.integers(-60, 60), min_size=1, max_size=11))
def test_the_debts_square_everyone_in_fewer_payments_than_players(some):
    chips = [*some, -sum(some)]
    payments = debts(chips)
    assert len(payments) < len(chips) and all(chips[debt.debtor] < 0 < chips[debt.creditor] for debt in payments)
    for debt in payments:
        chips[debt.debtor] += debt.chips
        chips[debt.creditor] -= debt.chips
    assert not any(chips)
