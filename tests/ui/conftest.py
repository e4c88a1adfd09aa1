import os

import pytest

from conquian_game.ui.i18n import set_language
from tools.driver import Driver

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture
def launch(tmp_path):
    """Starts the game on this test's data folder, quitting any copy that is running."""
    running = []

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
    return launch()
