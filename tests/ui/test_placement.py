"""Where the window opens, and what is remembered of where it was."""

from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from conquian_game.ui.kit import desktop
from conquian_game.ui.kit.geometry import Box
from conquian_game.ui.shell.placement import Placement, fitted, smallest_on
from conquian_game.ui.shell.window import STAYED, WindowTracker

MAIN = Box(0, 0, 1920, 1040)
LEFT = Box(-1280, 0, 1280, 984)
# In points, less the taskbar: 1920x1080 at 150% and 125%, and 1366x768 at 125% and 150%.
LAPTOPS = [Box(0, 0, 1280, 672), Box(0, 0, 1536, 816), Box(0, 0, 1093, 566), Box(0, 0, 911, 464)]


def is_within(place, screen, title_bar):
    (x, y), (width, height) = place.at, place.size
    return screen.x <= x <= screen.right - width and screen.y + title_bar <= y <= screen.bottom - height


@pytest.mark.parametrize("screen", LAPTOPS)
def test_the_first_window_fits_a_scaled_laptop_and_uses_most_of_it(screen):
    place = fitted(Placement(), [screen])
    assert is_within(place, screen, title_bar=32)
    assert place.size[0] > 0.8 * screen.w and place.size[1] > 0.8 * screen.h
    assert all(least <= side for least, side in zip(smallest_on(screen), place.size, strict=True))


def test_on_a_large_screen_it_grows_to_a_limit():
    assert fitted(Placement(), [Box(0, 0, 3840, 2160)]) == Placement((1920, 1080), (960, 556))


@pytest.mark.parametrize("at", [(0, 31), (920, 400), (-1200, 100)])
@pytest.mark.parametrize("maximised", [False, True])
def test_it_opens_as_it_was_left(at, maximised):
    last = Placement((1000, 640), at, maximised)
    assert fitted(last, [MAIN, LEFT]) == last


def test_a_window_whose_screen_is_gone_comes_to_the_middle_of_the_main_one():
    assert fitted(Placement((1000, 640), (-1200, 100), True), [MAIN]) == Placement((1000, 640), (460, 216), True)


def test_one_that_overhangs_is_moved_onto_the_screen_that_has_most_of_it():
    assert fitted(Placement((1000, 640), (-900, 700)), [MAIN, LEFT]).at == (-1008, 336)


anything = st.lists(st.integers(-3000, 3000) | st.integers(-(10**400), 10**400), max_size=3).map(tuple)


@given(anything, anything, st.sampled_from(LAPTOPS))
def test_whatever_a_file_held_the_window_is_on_a_screen(size, at, screen):
    place = fitted(Placement(size, at), [screen, LEFT])
    assert any(is_within(place, one, title_bar=16) for one in (screen, LEFT))
    assert min(place.size) >= 400


@pytest.fixture
def window(monkeypatch):
    window = SimpleNamespace(size=(1000, 640), position=(50, 60), maximised=False, framed=True)
    monkeypatch.setattr(desktop, "is_maximised", lambda window: window.maximised)
    monkeypatch.setattr(desktop, "is_in_a_frame", lambda window: window.framed)
    return window


@pytest.mark.parametrize(("state", "maximised"), [({"maximised": True}, True), ({"framed": False}, False)])
def test_the_place_to_go_back_to_outlasts_maximising_and_full_screen(window, state, maximised):
    whereabouts = WindowTracker(window, Placement(window.size, window.position))
    window.position = (300, 200)
    whereabouts.follow(0)
    whereabouts.follow(STAYED)
    window.size, window.position = (1920, 1009), (0, 31)
    whereabouts.follow(1)
    whereabouts.follow(1.02)  # the desktop has not yet said why
    vars(window).update(state)
    whereabouts.follow(2)
    assert whereabouts.placement() == Placement((1000, 640), (300, 200), maximised)


def test_sdl_tells_the_usable_area_and_the_windows_state(game):
    window = game.app.display.window
    assert desktop.usable_areas() == [Box(0, 0, 1024, 768)]  # the dummy driver's
    assert desktop.is_in_a_frame(window) and not desktop.is_maximised(window)
    window.set_fullscreen(desktop=True)
    assert not desktop.is_in_a_frame(window)
