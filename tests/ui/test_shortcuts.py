"""Changing the keys."""

import pytest

from conquian_game.settings import Rebound
from conquian_game.table.keymap import CHANGEABLE, USUAL_KEYS, keymap_of
from conquian_game.table.shortcuts import Shortcut
from conquian_game.ui import routes
from tests.ui.review_tour import open_review, recorded, stand_ins
from tests.ui.tour import ANA, LUPE
from tools.drive.deals import setup_for, stacked
from tools.drive.mouse_play import sit_down


def change(game, shortcut, key):
    game.app.go(routes.Page.SHORTCUTS)
    game.frame()
    game.click(("shortcut", shortcut))
    game.key(key)


def test_the_usual_keys_do_not_clash():
    assert [one for one in CHANGEABLE for key in USUAL_KEYS.of(one) if USUAL_KEYS.clash(one, key)] == []


def test_a_new_key_is_kept_works_and_is_named_in_the_prompt(launch):
    change(launch(pace="every"), "ONWARD", "n")
    game = launch()
    match = sit_down(game, stacked(setup_for("human normal", cambio=False), [ANA, LUPE], "12o"))
    game.key("space")
    assert not match.moves and game.says("Pass, with a click or N.")
    game.key("n")
    assert match.moves


def test_a_reviews_key_is_changed_too(game):
    change(game, "SHOW_HANDS", "o")
    with stand_ins():
        review = open_review(game, recorded())
        game.key("h")
        assert not review.open_hands
        game.key("o")
        assert review.open_hands


@pytest.mark.parametrize(("key", "words"), [("t", "T is already for “Take the centre"), ("tab", "Tab is needed")])
def test_a_key_in_use_is_refused(game, key, words):
    change(game, "HINT", key)
    assert game.says(words) and game.app.settings.shortcuts == ()
    game.key("left shift", "m")  # which only a review uses
    assert game.app.settings.shortcuts == (Rebound("HINT", "m"),)


def test_going_back_to_a_usual_key_that_another_has_taken_is_refused_and_reset_mends_all(game):
    change(game, "HINT", "x")
    change(game, "FORCE", "h")
    change(game, "HINT", "h")
    assert game.says("H is already for “Force”")
    game.key("escape")
    game.click("reset")
    game.click("confirm")
    assert keymap_of(game.app.store.settings.shortcuts) == USUAL_KEYS


def test_impossible_changes_in_a_file_are_left_out():
    changes = [("HINT", "t"), ("LOG", "tab"), ("CANCEL", "x"), ("GONE", "y"), ("FORCE", ""), ("UNDO", "z")]
    keymap = keymap_of(tuple(Rebound(*change) for change in changes))
    assert keymap.keys == {**USUAL_KEYS.keys, Shortcut.UNDO: ("z",)}


def test_a_key_that_no_keyboard_has_can_still_be_listed(launch):
    game = launch(shortcuts=(Rebound("HINT", "ctrl+"),))
    game.key("f1")
    assert game.says("Hint; again to play it")
