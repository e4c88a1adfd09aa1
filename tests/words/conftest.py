import pytest

from conquian_game.words import i18n


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    i18n.set_language("en")
