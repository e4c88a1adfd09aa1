"""What deals earn, and the files that keep it."""

import errno
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from conquian_game.match.match import Match, Seat
from conquian_game.progress.facts import Fact, Topic
from conquian_game.progress.first_tour import CHALLENGES
from conquian_game.progress.profile import FIRST_PURSE, Profile
from conquian_game.rules.ruleset import Rules
from conquian_game.store import disk
from conquian_game.store.problems import Cause
from tests.match.playing import ANA, BETO, SAMPLES, causes, edit, failing, finish, person_at, profile, won_by
from tools.drive.deals import first_tour_match, visit_to

PATIO = CHALLENGES["patio-1"]


def solve(store, id, seat=ANA):
    store.people.note(person_at(store, seat), [Fact(Topic.PUZZLE, id)])


def file_of(store, home):
    solve(store, "first")
    store.flush()
    return home / "profiles" / f"{ANA.person}.json"


def test_before_ids_a_person_was_a_name_in_any_case_and_if_unnamed_in_any_language(launch):
    store = launch()
    names = ("Ana", "ANA", "Beto", "Player", "Jugador", "Spieler 2", "../con", "李", "王")
    for name in names:
        solve(store, name, Seat(name))
    kept = {person.name: person.profile.puzzles for person in launch().people.everyone()}
    assert kept == {"Ana": names[:2], "Player": names[3:5]} | {name: (name,) for name in (names[2], *names[5:])}


def test_two_copies_add_to_one_profile(launch):
    one, other = launch(), launch(alongside=True)
    for number in range(10):
        solve(one, f"one {number}")
        solve(other, f"other {number}")
    one.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    other.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    both = profile(launch())
    assert (len(both.puzzles), both.purse) == (20, FIRST_PURSE + 2 * PATIO.wager)


def test_a_match_of_the_first_tour_pays_its_wager_and_a_coin_for_each_chip(launch):
    store, challenge = launch(), CHALLENGES["puerto-1"]
    first = won_by(0, replace(first_tour_match("puerto-1", ANA), rules=Rules.preset("paco"), target=2))
    match = finish(Match(first.setup, first.deck, 0, results=list(first.results), id=first.id))
    store.save_match(match)
    assert match.ledger.chips[0] > 0
    assert profile(store).purse == FIRST_PURSE + challenge.wager + match.ledger.chips[0]


def test_a_lost_match_of_the_first_tour_costs_its_wager_but_never_more_than_is_in_the_purse(launch):
    store = launch()
    for _ in range(8):
        store.save_match(won_by(1, first_tour_match("patio-2", ANA)))
    broke = profile(store)
    assert (broke.purse, [result.coins for result in broke.tour]) == (0, [-3] * 6 + [-2, 0])


def test_the_order_of_results_holds_though_the_clock_is_set_back(launch, monkeypatch):
    store = launch()
    store.credit(ANA, [Fact(Topic.COINS, "lost", -100)])
    store.flush()
    monkeypatch.setattr("time.time_ns", lambda: 0)
    store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    assert profile(store).purse == PATIO.wager


def test_practice_and_ordinary_matches_earn_nothing(launch, home):
    store = launch()
    store.save_match(won_by(0, visit_to("corona", ANA), practice=True))
    store.save_match(won_by(0))
    assert profile(store) == Profile()
    store.close()
    for folder in ("profiles", "spare"):
        shutil.rmtree(home / folder)
    assert profile(launch()) == Profile()


@pytest.mark.parametrize(
    "fact",
    [
        {"topic": "hat", "key": "", "at": 0},
        {"topic": "coins", "key": "", "value": "3", "at": 0},
        {"topic": "puzzle", "key": "a", "value": None, "at": 0},
        {"topic": "puzzle", "key": "a"},
        {"topic": "day", "key": "soon/0", "value": {"record": "", "winner": 0}, "at": 0},
        {"topic": "alias", "key": "../../elsewhere", "at": 0},
    ],
)
def test_a_damaged_one_is_set_aside_unchanged_and_its_spare_takes_its_place(launch, home, fact):
    store = launch()
    path = file_of(store, home)
    sound = path.read_bytes()
    solve(store, "his", BETO)
    store.close()
    edit(path, facts=[fact])
    damaged = path.read_bytes()
    store = launch()
    assert (profile(store).puzzles, profile(store, BETO).puzzles) == (("first",), ("his",))
    (problem,) = store.take_problems()
    assert (problem.aside.read_bytes(), problem.mended, path.read_bytes()) == (damaged, True, sound)


def test_one_that_cannot_be_read_for_now_is_not_written_over(launch, home, monkeypatch):
    path, read = file_of(launch(), home), Path.read_bytes
    launch()
    with monkeypatch.context() as held:
        held.setattr(Path, "read_bytes", lambda file: failing(errno.EACCES)() if file.name == path.name else read(file))
        store = launch()
        solve(store, "second")
        assert not store.play_is_saved()
    assert store.play_is_saved() and profile(launch()).puzzles == ("first", "second")


def test_one_from_a_newer_version_is_left_alone_and_its_match_waits_for_that_version(launch, home):
    path = file_of(launch(), home)
    shutil.copy(path, home / "as it was")
    edit(path, version=99)
    before = [file.read_bytes() for file in sorted(home.rglob(path.name))]
    store = launch()
    store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
    assert (profile(store).purse, causes(store)) == (FIRST_PURSE + PATIO.wager, [Cause.NEWER])
    assert not store.people.can_keep(person_at(store))
    store.close()
    assert [file.read_bytes() for file in sorted(home.rglob(path.name))] == before
    shutil.copy(home / "as it was", path)
    assert profile(launch()).purse == FIRST_PURSE + PATIO.wager


def test_a_purse_of_version_1_is_kept_whatever_its_matches_add_up_to(launch, home):
    (home / "profiles").mkdir(parents=True)
    edit(shutil.copyfile(SAMPLES / "profile-1.json", home / "profiles" / "jose.json"), purse=500)
    assert launch().people.player().profile.purse == 500


def test_a_file_that_someone_copied_beside_it_makes_no_second_person(launch, home):
    path = file_of(launch(), home)
    shutil.copy(path, path.with_stem(f"{path.stem} - Copy"))
    assert [person.name for person in launch().people.everyone()] == ["Ana"]


def test_a_full_disk_loses_nothing(launch, monkeypatch):
    store = launch()
    with monkeypatch.context() as full:
        full.setattr(disk, "replace", failing(errno.ENOSPC))
        solve(store, "first")
        store.save_match(won_by(0, first_tour_match("patio-1", ANA)))
        in_memory = profile(store)
        assert (in_memory.puzzles, len(in_memory.tour), store.play_is_saved()) == (("first",), 1, False)
    assert store.play_is_saved() and profile(launch()) == in_memory


def test_a_match_of_a_place_that_this_version_lacks_is_left_alone(launch, home):
    store = launch()
    store.save_match(Match.start(first_tour_match("patio-1", ANA)))
    store.flush()
    (path,) = home.glob("matches/*.json")
    path.write_text(path.read_text("utf-8").replace("patio-1", "luna-1"), "utf-8")
    store = launch()
    assert (store.saved_matches(), causes(store), path.exists()) == ([], [Cause.NEWER], True)


def test_an_id_in_a_record_never_becomes_a_path(launch, home):
    record = json.loads((SAMPLES / "deal-1.json").read_bytes())
    record["setup"]["seats"][0]["person"] = "../../outside"
    (home / "deals").mkdir(parents=True)
    (home / "deals" / "a.json").write_text(json.dumps(record))
    store = launch()
    assert (store.history_count(), store.problems[0].detail) == (0, "setup.seats[0].person")
