"""Every character has something of their own to say, and it fits a speech bubble."""

import pytest

from conquian_game.match.cast import CAST
from conquian_game.words.cast import Occasion, about, lines
from conquian_game.words.i18n import LANGUAGES, _, set_language

FEWEST = dict.fromkeys(Occasion, 2) | {
    Occasion.WON: 3,
    Occasion.LOST: 3,
    Occasion.CORTE: 1,
    Occasion.THREATENED: 1,
    Occasion.TABLAS: 1,
}


def all_lines(character_id):
    return [line for occasion in Occasion for line in lines(character_id, occasion)]


@pytest.mark.parametrize("character", CAST, ids=lambda character: character.id)
def test_everyone_has_lines_for_every_occasion(character):
    assert [occasion for occasion in Occasion if len(lines(character.id, occasion)) < FEWEST[occasion]] == []


def test_the_usual_opponent_has_half_as_many_again():
    most = max(len(all_lines(character.id)) for character in CAST if character.id != "lupe")
    assert len(all_lines("lupe")) >= 1.5 * most


@pytest.mark.parametrize("language", LANGUAGES)
def test_lines_are_short_and_no_two_are_alike(language):
    assert set_language(language) is None
    said = [_(line) for character in CAST for line in all_lines(character.id)]
    assert [line for line in said if len(line) > 52 or said.count(line) > 1] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyone_is_introduced_briefly(language):
    assert set_language(language) is None
    introductions = {about(character.id) for character in CAST}
    assert len(introductions) == len(CAST)
    assert [text for text in introductions if len(text) > 85] == []


def test_lines_stay_english_until_they_are_said():
    english = lines("tona", Occasion.FORCING)
    set_language("es")
    assert lines("tona", Occasion.FORCING) == english
    assert _(english[0]) == "Ten."
