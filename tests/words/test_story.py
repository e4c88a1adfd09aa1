"""Every rival and place of the tour has its part of the story, short enough to read in a few seconds."""

import pytest

from conquian_game.progress.road import PLACES, RIVALS
from conquian_game.words import story
from conquian_game.words.i18n import LANGUAGES, set_language
from conquian_game.words.story.chayo import POSTCARDS
from conquian_game.words.story.rivals import LINES

REMARK, PAGE = 140, 220  # the most characters, in English
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def remarks():
    return [say(picture) for picture in RIVALS for say in (story.before, story.not_yet)]


def pages():
    postcards = [story.postcard(place.id) for place in PLACES]
    return [story.prologue(), *map(story.after, RIVALS), *postcards, *story.ending(), story.full_board()]


def test_the_story_is_of_exactly_the_tours_rivals_and_places():
    assert set(LINES) == set(RIVALS)
    assert set(POSTCARDS) == {place.id for place in PLACES}
    assert len(story.ending()) in (2, 3)


def test_every_text_is_short_and_no_two_are_alike():
    assert [text for text in remarks() if not 0 < len(text) <= REMARK] == []
    assert [text for text in pages() if not 0 < len(text) <= PAGE] == []
    texts = remarks() + pages()
    assert len(set(texts)) == len(texts)


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_text_is_translated_and_at_most_a_quarter_longer(language):
    english = remarks() + pages()
    set_language(language)
    pairs = zip(english, remarks() + pages(), strict=True)
    assert [text for source, text in pairs if text == source or len(text) > 1.25 * len(source)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rivals_call_her_by_the_name_in_the_heading(language):
    set_language(language)
    name = story.grandmother().split()[-1]
    assert name in story.before("corona") and name in story.ending()[0]
