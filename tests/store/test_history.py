import copy
import errno
import random
import shutil

import pytest

from conquian_game.match.match import Seat
from conquian_game.progress.changes import Part
from conquian_game.progress.statistics import Statistic
from conquian_game.store import disk, history
from conquian_game.store.problems import Cause
from tests.match.playing import (
    ANA,
    BETO,
    CHELA,
    SAMPLES,
    begun,
    causes,
    edit,
    failing,
    finish,
    person_at,
    setup_of,
    won_by,
)


def rows(launch, *matches):
    """The statistics, which must be the same after a restart."""
    store = launch()
    for match in matches:
        store.save_match(match)
    found = store.statistics()
    assert launch().statistics() == found
    return found


def clear(store, seat):
    store.people.start_again(person_at(store, seat), Part.RECORD)


def counts(store):
    return [len(store.people.deals_of(person)) for person in store.people.everyone()]


def test_a_draw_neither_extends_nor_breaks_a_streak(launch):
    winners = 0, 0, None, 0, 1, None, 0, None
    assert rows(launch, *map(won_by, winners)) == [Statistic("Ana", "mexican", "normal", False, 4, 1, 3, 1, 3)]


def test_helped_deals_count_apart_and_practice_not_at_all(launch):
    assert rows(launch, won_by(0), won_by(1, helped=True), won_by(1, practice=True)) == [
        Statistic("Ana", "mexican", "normal", False, 1, 0, 0, 1, 1),
        Statistic("Ana", "mexican", "normal", True, 0, 1, 0, 0, 0),
    ]
    assert launch().history_count() == 3


def test_rows_go_by_person_game_and_strongest_opponent(launch):
    tables = setup_of(ANA, Seat("X", "expert"), Seat("Y", "easy")), setup_of(BETO, ANA), setup_of(game="anglo")
    assert [row[:6] for row in rows(launch, *(won_by(0, setup) for setup in tables))] == [
        ("Ana", "anglo", "normal", False, 1, 0),
        ("Ana", "mexican", None, False, 0, 1),
        ("Ana", "mexican", "expert", False, 1, 0),
        ("Beto", "mexican", None, False, 1, 0),
    ]


def test_a_partner_shares_his_win_and_is_no_opponent(launch):
    setup = setup_of(ANA, BETO, Seat("X", "expert"), CHELA, game="paco", teams=True)
    assert [row[:6] for row in rows(launch, won_by(2, setup))] == [
        ("Ana", "paco", "normal", False, 1, 0),
        ("Beto", "paco", "expert", False, 0, 1),
    ]


def test_history_is_paged_newest_first(launch):
    store, matches = launch(), [won_by(winner) for winner in (0, None, 1)]
    for count, match in enumerate(matches, 1):
        store.save_match(match)
        assert store.history_count() == count
    assert [entry.winner for entry in store.history(0, 2)] == [1, None]
    (oldest,) = store.history(2, 5)
    record = store.load_record(oldest.id)
    assert (record.history(), record.finished_at) == (matches[0].history(), oldest.finished_at)


def test_a_deal_counts_once_however_often_it_is_saved(launch):
    match = won_by(0)
    launch().save_match(match)
    first = launch().history(0, 9)
    store = launch()
    store.save_match(store.load_match(match.id))
    assert store.history(0, 9) == first != []


def test_a_match_restored_from_a_backup_loses_no_deal(launch):
    store, match = launch(), begun(moves=0)
    backup = copy.deepcopy(match)
    store.save_match(finish(match))
    store.save_match(finish(backup, random.Random(1)))
    assert store.history_count() == 2


def test_statistics_open_no_record(launch, monkeypatch):
    launch().save_match(won_by(0))
    store = launch()
    monkeypatch.setattr(history, "read_record", None)
    assert store.statistics()[0].won == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda index: b"",
        lambda index: index[:-9],
        lambda index: index * 2,
        lambda index: b"\xff\0\n{}\n7\n" + b"[" * 9999,
        lambda index: index.replace(b'"normal"', b'"unheard of"'),
        lambda index: index.replace(b'"mexican"', b"[]"),
        lambda index: index.replace(b", 0, false", b", 7, false"),
        lambda index: index.replace(b"[2,", b"[3,").replace(b"Ana", b"Eva"),
    ],
)
def test_a_spoilt_index_mends_itself(launch, home, monkeypatch, spoil):
    before, index = rows(launch, won_by(0, ended=True), won_by(1, ended=True)), home / "deals-index.jsonl"
    index.write_bytes(spoil(index.read_bytes()))
    store = launch()
    assert (store.statistics(), store.problems) == (before, [])
    monkeypatch.setattr(history, "read_record", None)
    assert launch().statistics() == before


@pytest.mark.parametrize("name", ["deals-index.jsonl", "studies.jsonl"])
@pytest.mark.parametrize("excess", ["bytes", "lines"])
def test_a_cache_past_its_limit_is_dropped_unread_and_made_again(launch, home, name, excess):
    before = rows(launch, won_by(0, ended=True))
    with (home / name).open("ab") as cache:
        cache.truncate(2**26) if excess == "bytes" else cache.write(b"\n" * 200_000)
    store = launch()
    assert (store.statistics(), store.studies.get("none", 0), store.problems) == (before, None, [])
    assert sum(path.stat().st_size for path in home.glob("*.jsonl")) in range(100, 1000)


def test_a_damaged_record_is_set_aside_and_leaves_the_count(launch, home):
    store = launch()
    store.save_match(won_by(0, ended=True))
    (entry,) = store.history(0, 9)
    (home / "deals" / f"{entry.id}.json").write_text("{")
    assert store.load_record(entry.id) is None
    assert (store.history_count(), causes(store)) == (0, [Cause.NOT_JSON])


@pytest.mark.parametrize("movable", [True, False])
@pytest.mark.parametrize("winner", [1, None])
def test_a_record_that_its_moves_contradict_is_never_counted(launch, home, winner, movable):
    (home / "deals").mkdir(parents=True)
    edit(shutil.copyfile(SAMPLES / "deal-1.json", home / "deals" / "a.json"), winner=winner)
    if not movable:
        (home / "set-aside").touch()
    store = launch()
    assert (store.statistics(), store.history_count()) == ([], 0)
    assert [problem.detail for problem in store.problems] == ["winner"]


def test_an_index_that_is_wrong_about_a_deal_is_corrected_when_the_deal_is_opened(launch, home):
    right = rows(launch, won_by(0, ended=True))
    index = home / "deals-index.jsonl"
    index.write_bytes(index.read_bytes().replace(b", 0, false", b", 1, false"))
    store = launch()
    assert store.statistics() != right
    store.load_record(store.history(0, 1)[0].id)
    assert store.statistics() == launch().statistics() == right


def test_a_lost_index_is_made_again_a_record_at_a_time(launch, home):
    before = rows(launch, *(won_by(0, ended=True) for _ in range(4)))
    (home / "deals-index.jsonl").unlink()
    assert next(launch().counting()) == 1 / 4
    store = launch()
    assert list(store.counting()) == [1 / 3, 2 / 3, 1]
    assert store.statistics() == before


def test_clearing_a_record_leaves_everyone_elses(launch):
    together = setup_of(ANA, BETO)
    before = rows(launch, won_by(0), won_by(0, practice=True), won_by(1, together), won_by(0, setup_of(BETO, CHELA)))
    store = launch()
    assert counts(store) == [3, 2]
    clear(store, ANA)
    assert counts(store) == [0, 2]
    store = launch()
    assert store.statistics() == [row for row in before if row.player == "Beto"]
    assert [entry.names for entry in store.history(0, 9)] == [("Beto", "Chela"), ("Ana", "Beto")]
    clear(store, BETO)
    assert (store.history_count(), len(store.saved_matches())) == (0, 3)


def test_deals_after_a_clearing_count_whatever_the_clock_says(launch, home):
    store = launch()
    store.save_match(won_by(1, setup_of(Seat("José Ñúñez"), CHELA)))
    clear(store, Seat("José Ñúñez"))
    shutil.copy(SAMPLES / "deal-1.json", home / "deals")
    edit(home / "deals" / "deal-1.json", finished_at="2001-01-01T00:00+00:00")
    assert [(row.won, row.lost) for row in launch().statistics()] == [(1, 0)]


def test_two_copies_each_clear_a_record_one_of_them_on_a_full_disk(launch, monkeypatch):
    rows(launch, won_by(0, setup_of(ANA, BETO)))
    first = launch()
    second = launch(alongside=True)
    assert counts(first) == counts(second)
    with monkeypatch.context() as full:
        full.setattr(disk, "replace", failing(errno.ENOSPC))
        clear(first, ANA)
        assert counts(first) == [0, 1]
    clear(second, BETO)
    second.flush()
    assert launch().statistics() == []
