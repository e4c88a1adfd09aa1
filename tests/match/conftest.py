import pytest

from conquian_game.match.store import Store


@pytest.fixture
def home(tmp_path):
    return tmp_path / "home"


@pytest.fixture
def launch(home):
    """Start a copy of the game's storage. Earlier ones quit first, unless it runs `alongside` them."""
    stores = []

    def start(alongside=False):
        for store in stores:
            store.flush() if alongside else store.close()
        stores.append(Store(home))
        return stores[-1]

    yield start
    for store in stores:
        store.close()
