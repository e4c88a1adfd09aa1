"""Drawing only what changed, resting when nothing does, and the keyboard's reach."""

import pygame
import pytest

from conquian_game.ui.display import paint
from conquian_game.ui.kit.controls import Key, neighbour
from conquian_game.ui.kit.theme import INK
from tests.ui.review_tour import review_tour
from tests.ui.tour import menus_tour, table_tour
from tools.mouse_play import decisions, seeded, setup_for, sit_down


def test_repainting_what_changed_gives_the_whole_picture(game, monkeypatch):
    whole, frame, frames = game.picture().copy(), game.app.frame, []

    def compared():
        frame()
        paint(whole, game.ui.layers, whole.get_rect())
        frames.append(whole.get_buffer().raw == game.picture().get_buffer().raw)

    monkeypatch.setattr(game.app, "frame", compared)
    sit_down(game, seeded(setup_for("human greedy"), 2))
    list(decisions(game))
    game.key("escape")
    assert all(frames) and len(frames) > 100


@pytest.mark.parametrize("tour", [menus_tour, table_tour])
def test_every_screen_comes_to_rest(launch, tour):
    game = launch(speed="fast")
    for name in tour(game):
        game.wait(5)
        assert not game.app.frame(), name


@pytest.mark.parametrize("tour", [menus_tour, table_tour, review_tour])
def test_tab_reaches_every_stop_with_a_visible_focus(launch, tour):
    game = launch(speed="fast", reduced_motion=True)
    for name in tour(game):
        controls, at, reached = game.ui.controls, None, set()
        for _ in controls:
            at = neighbour(controls, at, Key("tab"))
            reached.add(at.id)
        assert reached == {control.id for control in controls if control.focusable}, name
    game.key("tab")
    ring = game.find(game.app.screen.focus).box.inset(-3)
    x, y = game.ui.px(ring.cx), game.ui.px(ring.y)
    assert {"#ffffffff", f"{INK}ff"} <= {game.picture().get_at((x, y + down)).hex for down in range(-3, 4)}


def test_from_the_title_to_a_deal_by_keyboard_alone(game):
    game.key("down", "return")
    assert game.says("New game")
    game.key("return")
    game.settle()
    game.key("right", "return", "space")
    assert game.table.match.deal.view(0).gave


def test_the_picture_is_stretched_while_the_edge_moves_and_sharp_afterwards(game):
    for width in (1000, 1100, 1200):
        game.resize((width, 700))
        game.frame(0.05)
        assert game.ui.pixels == (960, 600) and game.picture().get_at((width - 20, 400)) != pygame.Color("black")
    game.wait(0.25)
    assert game.ui.pixels == (1200, 700)


def test_with_reduced_motion_nothing_glides(launch):
    game = launch(reduced_motion=True)
    game.click("play")
    while not game.table.director.waiting:
        game.frame(0.1)
        assert not game.table.scene.motion.moving
