"""Speakers that come and go while the game runs."""

import pygame
import pytest

from conquian_game.ui.kit.sound import TRY_AGAIN_AFTER, Sound


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()


def is_heard(game):
    game.app.sound(Sound.WIN)
    return bool(pygame.mixer.get_init() and pygame.mixer.get_busy())


def test_speakers_that_are_plugged_in_late_are_found(game, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert not is_heard(game)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert not is_heard(game)  # looking is slow, so not at every card
    game.now += TRY_AGAIN_AFTER
    assert is_heard(game)


def test_when_they_are_unplugged_the_next_sound_finds_others(game):
    assert is_heard(game)
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
    game.frame()
    assert not pygame.mixer.get_init()
    assert is_heard(game)
