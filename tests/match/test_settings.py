import dataclasses
import json

import pytest

from conquian_game.match.problems import Cause
from conquian_game.match.settings import CHOICES, Settings
from tests.match.playing import causes, edit, setup_of

CHOSEN = Settings(
    **{field.name: not field.default for field in dataclasses.fields(Settings) if field.type is bool},
    **{name: choices[-1] for name, choices in CHOICES.items()},
    lessons_done=("cambio", "corte"),
    setup=setup_of(game="paco", target=3),
)


@pytest.fixture
def path(launch, home):
    launch().save_settings(CHOSEN)
    launch()
    return home / "settings.json"


def test_every_setting_persists(launch, path):
    assert launch().load_settings() == CHOSEN


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("volume", value) for value in (11, "3", True, 2.5, None, float("nan"))),
        ("muted", 1),
        ("language", "tlh"),
        ("cloth", ["green"]),
        ("lessons_done", "cambio"),
        ("lessons_done", [1]),
        ("setup", {"rules": {}}),
    ],
)
def test_one_bad_setting_resets_only_itself(launch, path, name, value):
    edit(path, **{name: value})
    spoilt, store = path.read_bytes(), launch()
    expected = dataclasses.replace(CHOSEN, **{name: getattr(Settings(), name)})
    assert store.load_settings() == expected
    (problem,) = store.problems
    assert (problem.cause, problem.detail, problem.aside.read_bytes()) == (Cause.BAD_SETTING, name, spoilt)
    store = launch()
    assert (store.load_settings(), store.problems) == (expected, [])


def test_missing_settings_take_their_defaults_and_unknown_ones_are_kept(launch, path):
    path.write_text('{"format": "conquian-settings", "version": 1, "volume": 2, "from_the_future": [1]}')
    store = launch()
    assert store.load_settings() == Settings(volume=2)
    store.save_settings(Settings(volume=3))
    assert causes(store) == []
    assert json.loads(path.read_bytes())["from_the_future"] == [1]
