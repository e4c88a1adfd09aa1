"""When frames begin. The clock and the sleeps are made up, so nothing here depends on the machine's speed."""

import pygame
import pytest

from conquian_game.ui.kit import desktop
from conquian_game.ui.shell import pacer
from tools.drive.virtual_pad import VirtualPad


class Time:
    def __init__(self, game, monkeypatch):
        self.now, self.waits_for_input = 0.0, 0
        self.meanwhile = lambda: None
        monkeypatch.setattr(pacer.time, "sleep", self.sleep)
        monkeypatch.setattr(desktop, "wait_for_input", self.wait_for_input)
        self.pacer = pacer.Pacer(game.app.display, game.app.pads, lambda: self.now)

    def sleep(self, seconds):
        self.now += seconds + 0.0005  # a sleep always lasts a little longer
        self.meanwhile()

    def wait_for_input(self, seconds):
        self.waits_for_input += 1
        self.now += seconds


@pytest.mark.parametrize("rate", [60, 75, 144])
def test_frames_keep_to_the_screens_rate(game, monkeypatch, rate):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [rate])
    time = Time(game, monkeypatch)
    for _ in range(rate):
        time.now += 0.003
        time.pacer.wait(busy=True)
    assert time.now == pytest.approx(1, abs=0.002)


def test_a_screen_that_tells_no_rate_is_taken_for_sixty(game, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [0])
    assert desktop.refresh_rate(game.app.display.window) == 60


def test_at_rest_the_game_sleeps_until_there_is_input(game, monkeypatch):
    time = Time(game, monkeypatch)
    time.now = 6
    time.pacer.wait(busy=False)
    assert time.waits_for_input == 1


def test_an_event_ends_the_wait_and_is_left_in_the_queue(game):
    pygame.event.post(pygame.Event(pygame.USEREVENT))
    desktop.wait_for_input(3600)
    assert pygame.event.get(pygame.USEREVENT)


@pytest.mark.parametrize("begins", [6.01, 6.1, 6.19])
def test_a_short_tap_on_a_controller_is_heard_at_rest_within_two_frames(game, monkeypatch, begins):
    pad, time = VirtualPad(game), Time(game, monkeypatch)
    time.now = 6
    time.meanwhile = lambda: pad.hold("A", begins <= time.now < begins + 0.03)
    time.pacer.wait(busy=False)
    assert time.now < begins + 2 / 60 and pygame.event.peek(pygame.CONTROLLERBUTTONDOWN)
