import os
import random
from functools import partial

import pytest

from conquian_game.phones import addresses
from conquian_game.store.copies import finding
from conquian_game.store.store import Store
from conquian_game.ui.table import tipster
from conquian_game.words.i18n import set_language
from tests.ui.quick_drawing import QuickDriver, draw_quickly
from tools.drive.deals import play_as
from tools.drive.driver import Driver

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def pictures():
    """Has `launch` draw the portraits and props, for a test that looks at pixels. They are otherwise blank."""


@pytest.fixture
def every_frame():
    """Has `launch` draw as the game does, for a test that watches every frame or what is drawn anew."""


@pytest.fixture
def tips():
    """Has `launch` show the tips, which otherwise stay away, as they do from someone who has had them all."""


@pytest.fixture
def launch(tmp_path, monkeypatch, request):
    """Starts the game on this test's data folder, quitting any copy that is running."""
    running, chance = [], random.Random(0)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)  # so that unseeded deals and bots repeat too
    monkeypatch.setattr(addresses, "own_hosts", lambda: ["127.0.0.1"])  # no test listens on a real network
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    monkeypatch.setattr(finding, "places", lambda: [tmp_path])
    if "tips" not in request.fixturenames:
        monkeypatch.setattr(tipster, "tips_for", lambda *_, large: ())
    draw_quickly(monkeypatch, blank="pictures" not in request.fixturenames)
    driver = Driver if "every_frame" in request.fixturenames else partial(QuickDriver, monkeypatch)

    def start(size=(960, 600), player=None, tables=(), **settings):
        while running:
            running.pop().close()
        if player or tables:
            store = Store(tmp_path)
            for table in reversed(tables):
                store.people.set_table(table)
            play_as(store, player or tables[0].seats[tables[0].people[0]])
            store.close()
        running.append(driver(tmp_path, size, **settings))
        return running[0]

    yield start
    while running:
        running.pop().close()
    set_language("en")


@pytest.fixture
def game(launch):
    """Every pass is left to the test."""
    return launch(pace="every")
