import errno
import json
import shutil
from functools import partial

import pytest

from conquian_game.match import disk, tour
from conquian_game.match.folder import Folder
from conquian_game.match.match import Match, Seat
from conquian_game.match.problems import Cause
from conquian_game.match.profile import FIRST_PURSE, Profile, TourResult
from tests.match.playing import ANA, BETO, causes, edit, failing, won_by

PATIO = tour.CHALLENGES["patio-1"]


def solve(store, id, person=ANA):
    store.change_profile(person, partial(Profile.with_puzzle, id=id))


def file_of(store, home):
    solve(store, "first")
    store.flush()
    (path,) = home.glob("profiles/*.json")
    return path


def test_a_person_is_known_by_name_in_any_case_and_if_unnamed_in_any_language(launch):
    store = launch()
    names = ("Ana", "ANA", "Beto", "Player", "Jugador", "Spieler 2", "../con", "李", "王")
    for name in names:
        solve(store, name, Seat(name))
    kept = {profile.name: profile.puzzles for profile in launch().profiles()}
    assert kept == {"Ana": names[:2], "Player": names[3:5]} | {name: (name,) for name in (names[2], *names[5:])}


def test_two_copies_add_to_one_profile(launch):
    one, other = launch(), launch(alongside=True)
    for number in range(10):
        solve(one, f"one {number}")
        solve(other, f"other {number}")
    one.save_match(won_by(0, PATIO.setup(ANA)))
    other.save_match(won_by(0, PATIO.setup(ANA)))
    profile = launch().profile(ANA)
    assert (len(profile.puzzles), profile.purse) == (20, FIRST_PURSE + 2 * PATIO.wager)


@pytest.mark.parametrize("files_written", [1, 2, 3])
def test_a_match_is_paid_once_wherever_a_kill_falls(launch, home, monkeypatch, files_written):
    write, allowed = Folder.write, iter(range(files_written))
    with monkeypatch.context() as killed:
        killed.setattr(Folder, "write", lambda *args: next(allowed, None) is None or write(*args))
        killed.setattr(Folder, "remove", lambda *args: None)
        launch().save_match(won_by(0, PATIO.setup(ANA)))
        store = launch()
    assert len(list(home.glob("*/*.json"))) == files_written
    assert (store.profile(ANA).purse, len(launch().profile(ANA).tour)) == (FIRST_PURSE + PATIO.wager, 1)
    assert not list(home.glob("matches/*.json"))


@pytest.mark.parametrize(
    "fields",
    [{"purse": -1}, {"purse": "3"}, {"name": None}, {"tour": [1]}, {"days": {"soon": []}}, {"format": "conquian-deal"}],
)
def test_a_damaged_one_is_set_aside_unchanged_and_the_others_stay(launch, home, fields):
    store = launch()
    path = file_of(store, home)
    solve(store, "his", BETO)
    edit(path, **fields)
    damaged = path.read_bytes()
    store = launch()
    assert (store.profile(ANA), store.profile(BETO).puzzles) == (Profile("Ana"), ("his",))
    (problem,) = store.problems
    assert problem.aside.read_bytes() == damaged


def test_one_from_a_newer_version_is_left_alone_and_its_match_waits_for_that_version(launch, home):
    path = file_of(launch(), home)
    shutil.copy(path, home / "as it was")
    edit(path, version=99)
    newer = path.read_bytes()
    store = launch()
    store.save_match(won_by(0, PATIO.setup(ANA)))
    assert (store.profile(ANA).purse, causes(store)) == (FIRST_PURSE + PATIO.wager, [Cause.NEWER])
    store.close()
    assert path.read_bytes() == newer
    shutil.copy(home / "as it was", path)
    assert launch().profile(ANA).purse == FIRST_PURSE + PATIO.wager


def test_an_unknown_field_is_kept(launch, home):
    store = launch()
    path = file_of(store, home)
    edit(path, hat="sombrero")
    solve(store, "second")
    store.flush()
    assert json.loads(path.read_bytes())["hat"] == "sombrero" and store.profile(ANA).puzzles == ("first", "second")


def test_a_full_disk_loses_nothing(launch, monkeypatch):
    store = launch()
    with monkeypatch.context() as full:
        full.setattr(disk, "replace", failing(errno.ENOSPC))
        solve(store, "first")
        store.save_match(won_by(0, PATIO.setup(ANA)))
        in_memory = store.profile(ANA)
        assert (in_memory.puzzles, len(in_memory.tour), store.play_is_saved()) == (("first",), 1, False)
    assert store.play_is_saved() and launch().profile(ANA) == in_memory


def test_a_match_of_a_place_that_this_version_lacks_is_left_alone(launch, home):
    store = launch()
    store.save_match(Match.start(PATIO.setup(ANA)))
    store.flush()
    (path,) = home.glob("matches/*.json")
    path.write_text(path.read_text("utf-8").replace("patio-1", "luna-1"), "utf-8")
    store = launch()
    assert (store.saved_matches(), causes(store), path.exists()) == ([], [Cause.NEWER], True)


def test_an_empty_purse_pays_nothing_and_bars_no_match():
    profile = Profile("Ana", purse=1)
    for match in "ab":
        profile = profile.with_tour_result(TourResult(match, PATIO.id, False, -PATIO.wager))
    assert (profile.purse, [result.coins for result in profile.tour]) == (0, [-1, 0])
    assert tour.is_open(profile, PATIO) and tour.next_challenge(profile) == PATIO


def test_practice_earns_nothing(launch):
    store = launch()
    store.save_match(won_by(0, PATIO.setup(ANA), practice=True))
    assert store.profiles() == []
