from datetime import datetime

import pytest

from conquian_game.words import i18n
from conquian_game.words.daily import moment_text


@pytest.mark.parametrize(
    ("language", "day"), [("en", "2026-03-04"), ("es", "04/03/2026"), ("fr", "04/03/2026"), ("de", "04.03.2026")]
)
def test_a_moment_is_written_as_its_readers_write_it(language, day):
    i18n.set_language(language)
    assert moment_text(datetime(2026, 3, 4, 17, 5)) == f"{day} 17:05"
