"""Going down a version and up again loses nothing."""

import json
import shutil

import pytest

from conquian_game.match import migrations
from conquian_game.match.problems import Cause
from conquian_game.match.settings import Settings
from tests.match.playing import SAMPLES, causes, edit, won_by

MATCH = "0123456789abcdef"
DEAL = f"{MATCH}-0001-12345678"
NEWER_SETTINGS = migrations.newest("settings") + 1


def put(path, kind, **fields):
    path.parent.mkdir(parents=True, exist_ok=True)
    edit(shutil.copyfile(SAMPLES / f"{kind}-1.json", path), **fields)
    return path


def go_up(monkeypatch):
    for kind, steps in migrations.STEPS.items():
        monkeypatch.setitem(migrations.STEPS, kind, [*steps, dict])


def test_newer_files_get_one_notice_and_stay_untouched(launch, home, monkeypatch):
    paths = [put(home / "deals" / f"{number}.json", "deal", version=2) for number in range(200)]
    paths.append(put(home / "matches" / "a.json", "match", version=2))
    paths.append(put(home / "settings.json", "settings", version=NEWER_SETTINGS))
    paths.append(put(home / "cleared.json", "cleared", version=2))
    before = [(path.read_bytes(), path.stat().st_mtime_ns) for path in paths]
    store = launch()
    assert (store.load_settings(), store.saved_matches(), store.statistics()) == (Settings(), [], [])
    store.save_settings(Settings(volume=1))
    store.save_match(won_by(0, ended=True))
    assert store.history_count() == 1
    store.clear_record("Beto")
    assert causes(store) == [Cause.NEWER]
    assert [(path.read_bytes(), path.stat().st_mtime_ns) for path in paths] == before

    go_up(monkeypatch)
    store = launch()
    assert (store.load_settings().volume, len(store.saved_matches()), store.history_count()) == (3, 1, 201)


@pytest.mark.parametrize("while_playing", [False, True])
def test_settings_are_kept_beside_those_of_a_newer_version(launch, home, while_playing):
    path = put(home / "settings.json", "settings", version=1 if while_playing else NEWER_SETTINGS)
    store = launch()
    store.load_settings()
    edit(path, version=NEWER_SETTINGS)
    newer = path.read_bytes()
    store.save_settings(Settings(volume=1))
    assert (launch().load_settings(), path.read_bytes()) == (Settings(volume=1), newer)


def test_a_newer_deal_that_is_in_the_index_says_so_when_it_is_opened(launch, home):
    put(home / "matches" / "a.json", "match", version=2)
    store = launch()
    store.save_match(won_by(0, ended=True))
    (entry,) = store.history(0, 9)
    edit(home / "deals" / f"{entry.id}.json", version=2)
    assert (store.load_record(entry.id), causes(store)) == (None, [Cause.NEWER] * 2)
    assert store.history_count() == 0


@pytest.mark.parametrize("on", [False, True])
def test_a_rule_of_a_newer_version_matters_only_if_it_is_on(launch, home, on):
    setup = json.loads((SAMPLES / "deal-1.json").read_bytes())["setup"]
    setup["rules"]["jokers"] = on
    paths = put(home / "deals" / "a.json", "deal", setup=setup), put(home / "settings.json", "settings", setup=setup)
    store = launch()
    assert (store.load_settings().setup is None, store.history_count()) == (on, not on)
    store.save_settings(Settings(volume=1, setup=store.load_settings().setup))
    assert causes(store) == [Cause.NEWER] * on
    assert all(b"jokers" in path.read_bytes() for path in paths)


@pytest.mark.parametrize("gone_up", [False, True])
def test_what_1_0_0_set_aside_for_being_newer_comes_back(launch, home, monkeypatch, gone_up):
    aside = home / "set-aside"
    deal = put(aside / f"{DEAL}.json", "deal", version=2).read_bytes()
    put(aside / f"{MATCH}.json", "match", version=2, seed=1)
    later = put(aside / f"{MATCH}-2.json", "match", version=2, seed=2).read_bytes()
    put(aside / "damaged.json", "deal", winner=1)
    (aside / "empty.json").touch()
    if gone_up:
        go_up(monkeypatch)
    assert launch().history_count() == gone_up
    assert (home / "deals" / f"{DEAL}.json").read_bytes() == deal
    assert (home / "matches" / f"{MATCH}.json").read_bytes() == later
    assert sorted(path.stem for path in aside.iterdir()) == [MATCH, "damaged", "empty"]


@pytest.mark.parametrize("place_taken", [False, True])
def test_settings_come_back_unless_others_have_taken_their_place(launch, home, place_taken):
    newer = put(home / "set-aside" / "settings.json", "settings", version=NEWER_SETTINGS).read_bytes()
    expected = put(home / "settings.json", "settings").read_bytes() if place_taken else newer
    launch()
    assert (home / "settings.json").read_bytes() == expected
    assert (home / "set-aside" / "settings.json").exists() == place_taken


def test_a_damaged_file_of_this_version_stays_aside(launch, home, monkeypatch):
    go_up(monkeypatch)
    path = put(home / "set-aside" / f"{DEAL}.json", "deal", version=2, winner=1)
    store = launch()
    assert (store.history_count(), store.problems, path.exists()) == (0, [], True)
