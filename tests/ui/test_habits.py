"""A character's habit is shown where opponents are chosen, and at their seat."""

from dataclasses import replace
from itertools import product

import pytest

from conquian_game.match.cast import CAST, character_called
from conquian_game.rules.ruleset import Rules
from conquian_game.table.description import Sheets
from conquian_game.table.narration import readouts
from conquian_game.ui import routes
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.table.layout.window import zones_for
from conquian_game.ui.table.paint import seats, speech
from conquian_game.words.cast import trait
from conquian_game.words.i18n import LANGUAGES, set_language
from tools.drive.deals import person_called, read_the_story, setup_for, stacked
from tools.drive.mouse_play import sit_down

LUPE = trait(character_called("lupe").seat, forcing=True)


def against(*ids, **options):
    setup = setup_for("human" + " easy" * len(ids), "mexican" if len(ids) < 3 else "paco", cambio=False, **options)
    return replace(setup, seats=(setup.seats[0], *(character_called(id).seat for id in ids)))


def sit(game, setup):
    sit_down(game, stacked(setup, [""] * len(setup.seats), ""))
    while game.find("tip"):  # at a large size, a slip takes room from the seats
        game.click("tip")
        game.frame()


def test_the_habit_is_always_shown_and_a_tap_tells_how_to_use_it(game):
    sit(game, against("lupe"))
    assert game.says(LUPE.habit) and not game.says(LUPE.tip)
    game.tap(("seat", 1))
    game.wait(1)
    assert game.says(LUPE.tip) and game.says("Cards laid: 0 of 9")
    assert readouts.seat(game.table.description, 1).endswith(f"{LUPE.habit}. {LUPE.tip}")


def test_without_forcing_a_habit_of_forcing_is_shown_nowhere(game):
    setup = against("lupe", "memo", forcing=False)
    game.app.go(routes.NewGame(setup))
    game.frame()
    assert game.says("Keeps picture cards") and not game.says(LUPE.habit)
    game.click(("seat", 1))
    assert game.says("Keeps picture cards") and not game.says("orces")
    sit(game, setup)
    assert game.says("Keeps picture cards") and not game.says(LUPE.habit)


def test_a_scripted_opponent_has_no_habit(game):
    game.app.go(routes.TakeLesson("corte"))
    game.frame()
    assert [player.habit for player in game.table.description.players] == ["", ""]


def test_new_game_the_family_and_the_tour_tell_the_habit_and_its_use(game):
    setup = against("memo", "lupe")
    game.app.store.people.set_table(replace(setup, seats=(setup.seats[0], person_called("Rosa"), setup.seats[2])))
    read_the_story(game.app.store, game.app.store.people.player().seat)
    memo = trait(character_called("memo").seat, forcing=True)
    for route, told in ((routes.NewGame(setup), LUPE), (routes.Page.FAMILY, LUPE), (routes.Page.TOUR, memo)):
        game.app.go(route)
        game.frame()
        assert game.says(told.habit) and game.says(told.tip), route


@pytest.mark.parametrize("window", [(1280, 720), (1280, 960), (1720, 720), (880, 1040), (880, 1564)])
@pytest.mark.parametrize("bottom", [0, None])
def test_a_tag_covers_no_card_name_or_counter(window, bottom):
    for players in range(2, 13):
        zones = zones_for(Box(0, 0, *window), Rules.preset("paco", players), bottom, Sheets())
        chairs = zones.seats.values()
        others = [box for one in chairs for box in (one.cloth, one.hand.box, one.name, one.beans, one.winnings)]
        tags = [chair.tag for chair in chairs if chair.tag]
        assert not any(tag.overlap(box) > 1 for tag in tags for box in others), players
        assert bottom is None or players > 4 or len(tags) == players - 1


@pytest.mark.long
@pytest.mark.parametrize(
    ("window", "size", "most_tagged"),
    [((1280, 720), "normal", 3), ((1280, 720), "double", 2), ((960, 1400), "normal", 3)],
)
def test_every_habit_and_tip_is_whole_at_every_seat_of_a_small_table(launch, window, size, most_tagged):
    game = launch(window, text_size=size, reduced_motion=True)
    ui, faults = game.ui, []
    for count in (1, 2, 3):
        sit(game, against(*("memo", "lupe", "meche")[:count]))
        scene = game.table.scene
        for language, character, seat in product(LANGUAGES, CAST, scene.zones.seats):
            set_language(language)
            players = list(scene.description.players)
            players[seat] = players[seat]._replace(**trait(character.seat, forcing=True)._asdict())
            pointed = replace(
                scene, description=replace(scene.description, players=tuple(players)), pointed=("seat", seat)
            )
            with ui.shrinking():
                speech.paint_pointed_seat(ui, pointed)
                tagged = seats.tag_of(ui, scene.zones.seats[seat], players[seat])
            if ui.texts[-1].cut or players[seat].tip not in ui.texts[-1].text or (count <= most_tagged and not tagged):
                faults.append((count, seat, players[seat].habit))
    assert faults == []
