"""The evening's standings, and who owes whom."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_game.match.evening import LONGEST_BREAK, Debt, after_leaving, carry_into, debts, evening_of
from conquian_game.match.match import Match, Result, Totals
from conquian_game.match.problems import BadFile
from conquian_game.match.saves import dump_match, read_match
from conquian_game.rules.stakes import Ledger
from tests.rules.strategies import seeded
from tools.deals import setup_for

NOW = datetime(2026, 12, 24, tzinfo=UTC)
FAMILY = setup_for("human human human", stakes="pool")


def won_by(seat, setup=FAMILY):
    match = Match.start(setup, 1)
    match.results.append(Result(1, seat, Ledger(tuple(2 if at == seat else -1 for at in range(3)))))
    return match


def played(*matches):
    evening = ()
    for match in matches:
        carry_into(match, evening, NOW)
        evening = after_leaving(match, evening, NOW)
    return evening_of(matches[-1])


def test_it_adds_up_the_same_peoples_matches_in_any_game_and_any_seats():
    moved_round = replace(setup_for("human human human", "navajo"), seats=FAMILY.seats[::-1])
    strangers = setup_for("human easy easy", stakes="pool")
    assert played(won_by(0), won_by(0, strangers), won_by(0, moved_round), won_by(1)) == ((1, 1, 1), (0, 0, 0))


def test_going_back_to_a_match_counts_none_twice():
    first, second = won_by(0), won_by(1)
    assert played(first, second, first, second, won_by(0)).wins == (2, 1, 0)


def test_a_saved_match_brings_its_evening_to_another_day(tmp_path):
    second = won_by(1)
    played(won_by(0), second)
    (path := tmp_path / f"{second.id}.json").write_bytes(dump_match(second, NOW))
    assert played(read_match(path)[0], won_by(0)).wins == (2, 1, 0)
    second.earlier["other"] = Totals((1,), (0,))
    path.write_bytes(dump_match(second, NOW))
    with pytest.raises(BadFile):
        read_match(path)


def test_the_next_day_is_another_evening():
    evening, tomorrow = after_leaving(won_by(0), (), NOW), won_by(1)
    carry_into(tomorrow, evening, NOW + 2 * LONGEST_BREAK)
    assert evening_of(tomorrow).wins == (0, 1, 0)
    assert [played.id for played in after_leaving(tomorrow, evening, NOW + 2 * LONGEST_BREAK)] == [tomorrow.id]


def test_nobody_owes_the_pool():
    match = won_by(0)
    match.results.append(Result(2, None, Ledger((1, -2, -2), pool=3)))
    assert debts(evening_of(match).chips) == [Debt(1, 0, 1), Debt(2, 0, 1)]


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
