"""Every control on every screen can be reached by Tab, named by speech and hit by a finger."""

import pygame
import pytest

from conquian_game.ui.kit.controls import FINGER, Key, neighbour
from conquian_game.ui.kit.reading import label_of
from conquian_game.ui.kit.theme import INK
from conquian_game.words.devices import Device
from tests.ui.phones_tour import phones_tour
from tests.ui.progress_tour import progress_tour
from tests.ui.review_tour import review_tour
from tests.ui.shop_tour import shop_tour
from tests.ui.tour import family_menus_tour, menus_tour, table_tour

TOURS = (menus_tour, family_menus_tour, table_tour, review_tour, progress_tour, phones_tour, shop_tour)


def out_of_tabs_reach(game):
    controls, at, reached = game.ui.controls, None, set()
    for _ in controls:
        at = neighbour(controls, at, Key("tab"))
        reached.add(at.id)
    return {control.id for control in controls if control.focusable and control.by_tab} - reached


def nameless(game):
    return {control.id for control in game.ui.controls if control.focusable and not label_of(control, game.ui).strip()}


def too_small_for_a_finger(game):
    take_up(game, Device.TOUCH)
    controls = game.ui.controls
    sizes = {control.id: uncovered(control, controls)[2:] for control in controls if control.act or control.drag}
    take_up(game, Device.MOUSE)
    return {id: size for id, size in sizes.items() if min(size) * game.ui.zoom < FINGER - 0.5}


def take_up(game, device):
    game.app.inputs.device = device
    game.post(pygame.USEREVENT)


def uncovered(control, controls):
    """A card's box, less what the next card hides."""
    box = control.box
    later = [other.box for other in controls[controls.index(control) + 1 :] if other.id[0] == control.id[0] == "card"]
    edges = [other.x for other in later if other.overlap(box) > box.w * box.h / 20 and other.x > box.x]
    return box._replace(w=min([*edges, box.right]) - box.x)


@pytest.mark.parametrize("tour", TOURS)
def test_as_the_screens_usually_are(launch, tour):
    game = launch((1280, 720), speed="fast", reduced_motion=True, pace="every")
    for name in tour(game):
        assert not out_of_tabs_reach(game) and not too_small_for_a_finger(game), name


@pytest.mark.long
@pytest.mark.parametrize("tour", TOURS)
def test_and_with_large_text_and_speech(launch, tour):
    game = launch((1280, 720), speed="fast", reduced_motion=True, pace="every", speech=True, text_size="large")
    for name in tour(game):
        assert not out_of_tabs_reach(game) and not nameless(game), name
        assert not too_small_for_a_finger(game), name


@pytest.mark.usefixtures("pictures")
def test_the_focus_ring_is_white_within_dark(game):
    game.key("tab")
    ring = game.find(game.app.screen.focus).box.inset(-3)
    x, y = game.ui.px(ring.cx), game.ui.px(ring.y)
    assert {"#ffffffff", f"{INK}ff"} <= {game.picture().get_at((x, y + down)).hex for down in range(-3, 4)}
