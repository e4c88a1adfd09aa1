import os
import random

import pytest

from conquian_game.words.i18n import set_language
from tools.driver import Driver

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Starts the game on this test's data folder, quitting any copy that is running."""
    running, chance = [], random.Random(0)
    monkeypatch.setattr(random, "SystemRandom", lambda: chance)  # so that unseeded deals and bots repeat too

    def start(size=(960, 600), **settings):
        while running:
            running.pop().close()
        running.append(Driver(tmp_path, size, **settings))
        return running[0]

    yield start
    while running:
        running.pop().close()
    set_language("en")


@pytest.fixture
def game(launch):
    """Every pass is left to the test."""
    return launch(pace="every")
