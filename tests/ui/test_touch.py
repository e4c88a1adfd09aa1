"""Fingers."""

import pygame
import pytest
from pygame import FINGERDOWN, FINGERMOTION, FINGERUP

from conquian_game.table.lessons.course import LESSONS
from conquian_game.ui import routes
from tests.ui.tour import ANA, LUPE
from tools.drive.deals import play_until, seeded, setup_for, stacked
from tools.drive.mouse_play import sit_down


@pytest.fixture
def table(game):
    sit_down(game, stacked(setup_for("human normal", cambio=False), [ANA, LUPE], "5b"))
    return game


def test_taps_make_a_meld_and_the_prompt_speaks_of_tapping(table):
    for card in ("3b", "4b", "5b", "12c"):
        table.tap(table.card(card))
    table.tap("discard")
    assert str(table.match.moves[0]) == "take 3b-4b-5b discard 12c"
    table.wait_for(lambda: table.says("Tap to pass."))


def test_a_dragged_card_is_above_the_finger_and_lands_under_it(table):
    start, felt = table.spot(table.card("3b")), table.box("felt")
    end = table.box(table.card("5b")).cx, felt.y + 30  # the card itself is then over the centre
    table.finger(FINGERDOWN, start)
    table.finger(FINGERMOTION, end)
    assert table.table.scene.hold.pose.box.bottom < end[1] - 10
    table.finger(FINGERUP, end)
    assert table.state.draft.table(table.state.draft.melds) == (("3b",),)


def test_a_second_finger_does_no_harm(table):
    start, button, felt = table.spot(table.card("3b")), table.spot("pass"), table.box("felt").centre
    table.finger(FINGERDOWN, start)
    table.finger(FINGERMOTION, felt)
    table.wait(3)
    for kind in (FINGERDOWN, FINGERMOTION, FINGERUP):
        table.finger(kind, button, finger=2)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):  # as SDL also tells of a touch
        table.post(kind, pos=table._pixel(button), button=1, touch=True)
    assert table.state.lifted and not table.match.moves
    table.finger(FINGERUP, felt)
    assert table.state.draft.changed


def test_a_hand_resting_on_the_screen_does_not_block_it(table):
    table.finger(FINGERDOWN, (5, 5), finger=9)
    table.wait(2)
    table.tap(table.card("3b"))
    assert table.state.selected


def test_a_tap_does_what_pointing_does(game):
    match = sit_down(game, play_until(seeded(setup_for("human" + " greedy" * 11, "paco"), 1), laid=40))
    seat = max(range(1, 12), key=match.deal.position.laid_count)
    game.tap(("seat", seat))
    game.wait(1)
    assert game.table.scene.enlarged == seat and game.says("Cards laid")
    game.app.go(routes.NewGame())
    game.frame()
    game.tap(("seat", 1))
    game.tap(("face", "chuy"))
    assert game.says("Tap to choose")
    game.tap(("face", "chuy"))
    assert game.app.screen.form.seats()[1].name == "Chuy"


def test_a_name_is_tapped_in(game):
    game.tap("play")
    game.settle()
    for id in ("play", "name", ("letter", "e"), ("letter", "v"), ("letter", "a"), "done", "start"):
        game.tap(id)
    assert game.match.setup.seats[0].name == "Eva"


def test_a_swipe_scrolls_and_presses_nothing(launch):
    game = launch(text_size="double")
    game.open("learn")
    lessons, (x, y) = game.app.screen, game.spot(("lesson", LESSONS[1].id))
    for kind, up in ((FINGERDOWN, 0), (FINGERMOTION, 20), (FINGERMOTION, 100), (FINGERUP, 100)):
        game.finger(kind, (x, y - up))
    assert game.app.screen is lessons and lessons.scrolled.down == pytest.approx(80, abs=1)
