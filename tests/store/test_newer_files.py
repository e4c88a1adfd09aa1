"""Going down a version and up again loses nothing."""

import json
import shutil

import pytest

from conquian_game.settings import Settings
from conquian_game.store import migrations
from conquian_game.store.problems import Cause
from tests.match.playing import SAMPLES, causes, edit, won_by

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
    assert (store.settings, store.saved_matches(), store.statistics()) == (Settings(), [], [])
    store.change_settings(volume=1)
    store.save_match(won_by(0, ended=True))
    assert store.history_count() == 1
    assert causes(store) == [Cause.NEWER]
    assert [(path.read_bytes(), path.stat().st_mtime_ns) for path in paths] == before

    go_up(monkeypatch)
    store = launch()
    assert (store.settings.volume, len(store.saved_matches()), store.history_count()) == (3, 1, 201)


@pytest.mark.parametrize("while_playing", [False, True])
def test_settings_of_a_newer_version_are_left_alone_and_changes_hold_for_the_run(launch, home, while_playing):
    path = put(home / "settings.json", "settings", version=1 if while_playing else NEWER_SETTINGS)
    store = launch()
    edit(path, version=NEWER_SETTINGS)
    before = {file: file.read_bytes() for file in home.rglob("settings*.json")}
    store.change_settings(volume=1)
    store.close()
    assert (store.settings.volume, launch().settings) == (1, Settings())
    assert {file: file.read_bytes() for file in home.rglob("settings*.json")} == before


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
    (home / "household.json").parent.mkdir()
    (home / "household.json").write_text(json.dumps({"format": "conquian-household", "version": 1, "tables": [setup]}))
    put(home / "deals" / "a.json", "deal", setup=setup)
    store = launch()
    assert (len(store.people.tables()), store.history_count()) == (not on, not on)
    store.people.add("Eva", "sol")
    assert causes(store) == [Cause.NEWER] * on
    assert all(b"jokers" in (home / name).read_bytes() for name in ("household.json", "deals/a.json"))
