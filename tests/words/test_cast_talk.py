"""Every character has something of their own to say, and it fits a speech bubble."""

import re

import pytest

from conquian_game.match.cast import CAST, character_called
from conquian_game.match.match import Seat
from conquian_game.words.cast import Occasion, about, lines, trait, traits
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


@pytest.mark.parametrize("language", LANGUAGES)
def test_everyone_has_a_short_habit_and_a_tip_of_their_own(language):
    assert set_language(language) is None
    habits, tips = zip(*(trait(character.seat, forcing=True) for character in CAST), strict=True)
    assert len(set(habits)) == len(set(tips)) == len(CAST)
    assert [habit for habit in habits if len(habit) > 24] == [tip for tip in tips if len(tip) > 66] == []


def test_nothing_is_told_of_forcing_in_a_game_without_it():
    told = {character.id: trait(character.seat, forcing=False) for character in CAST}
    assert {id for id in told if not told[id]} == {"chela", "lupe", "pancho"}
    assert [one for one in told.values() if one and re.search("forc|make.* take", " ".join(one).lower())] == []


def test_a_person_or_a_borrowed_face_has_no_habit():
    assert traits([Seat("Lupe"), Seat("Memo", "greedy", "memo")], forcing=True, teams=False) == [None, None]


def test_a_partner_has_a_habit_only_if_some_person_plays_against_them():
    seats = [Seat("Ana"), *(character_called(id).seat for id in ("pancho", "lupe", "nacho"))]
    assert [bool(one) for one in traits(seats, forcing=True, teams=True)] == [False, True, False, True]
    seats[1] = Seat("Rosa")
    assert [bool(one) for one in traits(seats, forcing=True, teams=True)] == [False, False, True, True]
