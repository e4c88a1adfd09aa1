import shutil

import pytest

from conquian_game import bots
from conquian_game.bots import BOTS, LEVELS
from conquian_game.match.cast import CAST, PEOPLES_PORTRAITS, bot_of, character_for, portraits_of
from conquian_game.match.match import Seat
from conquian_game.progress.household import seats_for
from tests.match.playing import RELEASES

CHARACTERS = {character.id: character for character in CAST}


def test_the_levels_rise_with_the_ladder():
    levels = [CHARACTERS[id].level for id in bots.CHARACTERS]
    assert levels == sorted(levels, key=LEVELS.index) and len(levels) == len(CAST)


@pytest.mark.parametrize(
    ("seat", "bot"),
    [
        (CHARACTERS["chela"].seat, "chela"),
        (Seat("Chela 2", "easy", "chela"), "chela"),
        (Seat("Chela", "expert", "chela"), "expert"),
        (Seat("Chela", "easy"), "easy"),
        (Seat("Chela", None, "chela"), None),
    ],
)
def test_a_seat_plays_in_style_only_with_its_characters_portrait_and_level(seat, bot):
    assert bot_of(seat) == bot


def test_a_level_that_has_run_out_borrows_from_the_nearest():
    experts = [character.id for character in CAST if character.level == "expert"]
    assert character_for("expert").level == "expert" and character_for("expert", experts).level == "normal"


@pytest.mark.parametrize("level", BOTS)
@pytest.mark.parametrize("people", [0, 1])
def test_a_full_table_of_one_level_keeps_that_level(level, people):
    computers = seats_for([None] * people + [level] * (12 - people))[people:]
    assert {seat.level for seat in computers} == {level}
    assert len({seat.portrait for seat in computers}) == len(computers)
    assert all(CHARACTERS[seat.portrait].name == seat.name for seat in computers)


def test_each_level_is_played_by_one_of_its_own():
    assert [seat.name for seat in seats_for([None, "expert", "easy", "normal"])] == [
        "Player",
        "Toña",
        "Beto",
        "Lupe",
    ]


def test_people_keep_their_names_and_portraits_and_meet_no_namesake():
    lupe = Seat("lupe", None, "guest-3")
    assert seats_for(["normal", None, None], [lupe]) == (Seat("Chuy", "normal", "chuy"), lupe, Seat("Player 3"))


@pytest.mark.parametrize(
    ("seats", "portraits"),
    [
        ([Seat("Ana"), Seat("Lupe", "expert")], ("sol", "lupe")),
        ([Seat("Lupe"), Seat("El Tío", "easy")], ("sol", "beto")),
        ([Seat("Ana"), Seat("Luis", None, "sol")], ("luna", "sol")),
        ([Seat("Ana", None, "nopal"), Seat("Luis", None, "nopal")], ("nopal", "sol")),
        ([Seat("Robot", "normal"), Seat("Lupe", "easy")], ("chuy", "lupe")),
        ([Seat("Lupe", "normal"), Seat("Lupe 2", "normal", "lupe")], ("chuy", "lupe")),
        ([Seat("Ana", None, "lupe"), Seat("Robot", "expert", "sol")], ("sol", "tona")),
        ([Seat("Ana", None, "../later"), Seat("Cuca", "easy", "later")], ("sol", "cuca")),
    ],
)
def test_a_seat_gets_its_own_portrait_or_its_namesakes_or_one_that_fits(seats, portraits):
    assert portraits_of(seats) == portraits


def test_twelve_people_have_twelve_portraits():
    assert portraits_of([Seat("Ana")] * 12) == PEOPLES_PORTRAITS


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)
def test_every_seat_of_a_released_folder_has_a_fitting_portrait(launch, home, release):
    shutil.copytree(release / "home", home)
    store = launch()
    setups = [*store.people.tables(), *(saved.setup for saved in store.saved_matches())]
    assert any(seat.level for setup in setups for seat in setup.seats)
    for setup in setups:
        portraits = portraits_of(setup.seats)
        assert len(set(portraits)) == len(setup.seats)
        for seat, portrait in zip(setup.seats, portraits, strict=True):
            assert portrait in (CHARACTERS if seat.level else PEOPLES_PORTRAITS)
            if seat.level and any(character.name == seat.name for character in CAST):
                assert CHARACTERS[portrait].name == seat.name
