import dataclasses
import json

import pytest

from conquian_game.settings import CHOICES, Settings
from conquian_game.store.problems import Cause
from tests.match.playing import causes, edit

CHOSEN = Settings(
    **{field.name: not field.default for field in dataclasses.fields(Settings) if field.type is bool},
    **{name: choices[-1] for name, choices in CHOICES.items()},
    window=(1000, 700),
)


@pytest.fixture
def path(launch, home):
    launch().change_settings(**dataclasses.asdict(CHOSEN))
    launch()
    return home / "settings.json"


def test_every_setting_persists(launch, path):
    assert launch().settings == CHOSEN


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("volume", value) for value in (11, "3", True, 2.5, None, float("nan"))),
        ("muted", 1),
        ("language", "tlh"),
        ("cloth", ["green"]),
        ("window", "wide"),
        ("shortcuts", [1]),
    ],
)
@pytest.mark.parametrize("spare", [True, False])
def test_one_bad_setting_comes_from_the_spare_or_resets_only_itself(launch, home, path, name, value, spare):
    edit(path, **{name: value})
    if not spare:
        (home / "spare" / path.name).unlink()
    spoilt, store = path.read_bytes(), launch()
    expected = CHOSEN if spare else dataclasses.replace(CHOSEN, **{name: getattr(Settings(), name)})
    assert store.settings == expected
    (problem,) = store.problems
    assert (problem.cause, problem.detail, problem.aside.read_bytes()) == (Cause.BAD_SETTING, name, spoilt)
    store = launch()
    assert (store.settings, store.problems) == (expected, [])


def test_missing_settings_take_their_defaults_and_unknown_ones_are_kept(launch, path):
    path.write_text('{"format": "conquian-settings", "version": 1, "volume": 2, "from_the_future": [1]}')
    store = launch()
    assert store.settings == Settings(volume=2)
    store.change_settings(volume=3)
    assert causes(store) == []
    assert json.loads(path.read_bytes())["from_the_future"] == [1]
